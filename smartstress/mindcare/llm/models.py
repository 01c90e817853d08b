"""Builds the chat model that the settings name."""

from functools import cache
from typing import Any
from urllib.parse import urlsplit

from langchain_core.language_models import BaseChatModel

from smartstress.care.tables import Patient
from smartstress.errors import UnavailableError
from smartstress.settings import Settings

_USUAL_ADDRESSES = {
    "openai": "https://api.openai.com/v1",
    "ollama": "http://localhost:11434/v1",
    "anthropic": "https://api.anthropic.com",
    "gemini": "https://generativelanguage.googleapis.com",
}
_MOST_TOKENS = 2048  # room for a model that thinks first; replies are cut by sentences


def destination(settings: Settings) -> str | None:
    """What a patient consents to. If the operator changes it, they are asked afresh."""
    if settings.llm is None:
        return None
    address = urlsplit(_address(settings))
    return f"{settings.llm.partition(':')[0]} at {address.netloc.rpartition('@')[2]}"


def is_allowed(settings: Settings, patient: Patient) -> bool:
    return settings.llm is not None and patient.language_model_consent == destination(settings)


def chat_model(settings: Settings) -> BaseChatModel:
    provider, _, name = (settings.llm or "").partition(":")
    key = settings.llm_key or "none"
    timeout = settings.llm_timeout_seconds
    model: BaseChatModel = _build(provider, name, _address(settings), key, timeout)
    return model


def _address(settings: Settings) -> str:
    return settings.llm_url or _USUAL_ADDRESSES[(settings.llm or "").partition(":")[0]]


@cache
def _build(provider: str, name: str, address: str, key: str, timeout: float) -> Any:
    """Address and key are always given, so that no library's own variables can send messages elsewhere."""
    options = {"model": name, "base_url": address, "api_key": key, "timeout": timeout, "max_tokens": _MOST_TOKENS}
    try:
        if provider == "anthropic":
            from langchain_anthropic import ChatAnthropic

            return ChatAnthropic.model_validate(options | {"max_retries": 0})
        if provider == "gemini":
            from langchain_google_genai import ChatGoogleGenerativeAI

            # This library counts attempts, not retries.
            return ChatGoogleGenerativeAI(**options, max_retries=1, vertexai=False)
        from langchain_openai import ChatOpenAI

        return ChatOpenAI.model_validate(options | {"max_retries": 0, "use_responses_api": False})
    except ImportError:
        extra = provider.replace("ollama", "openai")
        raise UnavailableError(f'SMARTSTRESS_LLM needs an extra: pip install ".[{extra}]"') from None
