"""A language model server that says what a test has scripted, in OpenAI's, Anthropic's or Gemini's stream format."""

import json
from typing import NamedTuple

from tests.support.servers import Server


class Call(NamedTuple):
    name: str
    arguments: dict | str


class FakeLanguageModel(Server):
    """Each round of the script is a list of text, `Call`s, and functions to run at that point of the stream."""

    def __init__(self, provider="openai"):
        super().__init__()
        self.provider, self.rounds = provider, []

    @property
    def settings(self):
        return {"llm": f"{self.provider}:scripted", "llm_url": self.url, "llm_key": "key"}

    @property
    def prompts(self):
        return [json.loads(request.body) for request in self.requests]

    def says(self, *rounds):
        self.rounds = [parts if isinstance(parts, list) else [parts] for parts in rounds]

    def answer(self, request):
        if not self.rounds:
            return 500, {}, b"{}"
        events = {"openai": _openai, "anthropic": _anthropic, "gemini": _gemini}[self.provider](
            _run(self.rounds.pop(0))
        )
        return 200, {"Content-Type": "text/event-stream"}, (_frame(event) for event in events)


def _run(parts):
    for part in parts:
        if callable(part):
            part()
        elif isinstance(part, Call):
            yield part
        else:
            yield from (part[at : at + 7] for at in range(0, len(part), 7))


def _frame(event):
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n".encode()


def _openai(parts):
    def chunk(delta, finish=None):
        choice = {"index": 0, "delta": {"role": "assistant", **delta}, "finish_reason": finish}
        return {"id": "1", "object": "chat.completion.chunk", "created": 0, "model": "scripted", "choices": [choice]}

    for index, part in enumerate(parts):
        if isinstance(part, Call):
            arguments = part.arguments if isinstance(part.arguments, str) else json.dumps(part.arguments)
            function = {"name": part.name, "arguments": arguments}
            yield chunk(
                {"tool_calls": [{"index": index, "id": f"call{index}", "type": "function", "function": function}]}
            )
        else:
            yield chunk({"content": part})
    yield chunk({}, "stop")


def _anthropic(parts):
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": "1", "type": "message", "role": "assistant", "model": "scripted", "content": [], "usage": usage}
    yield {"type": "message_start", "message": message}
    for index, part in enumerate(parts):
        if isinstance(part, Call):
            block = {"type": "tool_use", "id": f"call{index}", "name": part.name, "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(part.arguments)}
        else:
            block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": part}
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    yield {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": None}, "usage": usage}
    yield {"type": "message_stop"}


def _gemini(parts):
    for part in parts:
        content = (
            {"functionCall": {"name": part.name, "args": part.arguments}} if isinstance(part, Call) else {"text": part}
        )
        yield {"candidates": [{"content": {"role": "model", "parts": [content]}}]}
    yield {"candidates": [{"content": {"role": "model", "parts": [{"text": ""}]}, "finishReason": "STOP"}]}
