"""The prompt tokens that tool search saves or costs: `python -m benchmarks.tool_search_tokens`.

A scripted server plays the model. What it is sent is counted with SmolLM2's tokenizer, as JSON.
"""

import json
import tempfile
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from smartstress.runtime.startup import open_service
from smartstress.settings import Settings
from tests.support.clinic import InProcessClinic, ok
from tests.support.fake_language_model import Call, FakeLanguageModel

# What is said, and the tool that the model then needs.
TURNS = {
    "No tool": ("My boss keeps piling work on me and I can't keep up", None),
    "One tool": ("how was my week?", Call("read_stress_history", {"days": 7})),
}


def count(home: Path, tokenizer: Tokenizer, text: str, call: Call | None, *, by_search: bool) -> int:
    with FakeLanguageModel() as model:
        settings = Settings(home=home, database_url=None, llm_tool_search=by_search, **model.settings)
        with open_service(settings) as service:
            patient = InProcessClinic(service).enrol()
            ok(patient.request("PATCH", f"{patient.path}/consents", {"language_model": True}))
            finding = [Call("find_tools", {"query": "stress history"})] * by_search
            model.says(*([*finding, call] if call else []), "Tell me more.")
            if not patient.say(text).text.endswith("Tell me more."):
                raise SystemExit("The scripted reply did not get through")
    return sum(len(tokenizer.encode(json.dumps([sent["messages"], sent["tools"]]))) for sent in model.prompts)


if __name__ == "__main__":
    counter = Tokenizer.from_file(hf_hub_download("HuggingFaceTB/SmolLM2-135M-Instruct", "tokenizer.json"))
    with tempfile.TemporaryDirectory() as scratch:
        for name, turn in TURNS.items():
            whole, searching = (count(Path(scratch), counter, *turn, by_search=flag) for flag in (False, True))
            print(f"{name}: {whole} tokens with all tools, {searching} with tool search ({searching / whole - 1:+.0%})")
