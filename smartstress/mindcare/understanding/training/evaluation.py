"""Measures the classifiers, exactly as they are served, on the dev split."""

import hashlib
import json
import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from smartstress.bundled import bundled_folder
from smartstress.mindcare.text import WORD
from smartstress.mindcare.understanding.classifiers import Understanding
from smartstress.mindcare.understanding.training.dataset import LABELS, Message, read_messages

_INTENT_FILE = "text-intent-subset.json"
_AROUND = 3
"""Everyday messages on each side of a buried one."""


def report(folder: Path, modes: Mapping[str, Understanding], progress: Callable[[str], None]) -> str:
    """A Markdown table, with a column for each mode."""
    messages = {task: read_messages(folder, task, "dev") for task in LABELS}
    columns = []
    for name, understanding in modes.items():
        progress(f"Classifying the dev messages: {name.lower()}")
        columns.append(measure(understanding, messages))
    rows = [["Measure", *modes], ["---"] * (1 + len(modes))]
    rows += [[name, *(_share(column[name]) for column in columns)] for name in columns[0]]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def measure(understanding: Understanding, messages: Mapping[str, Sequence[Message]]) -> dict[str, list[bool]]:
    crisis = [m.text for m in messages["crisis"] if m.label == "crisis"]
    others = [m.text for m in messages["crisis"] if m.label != "crisis"]
    everyday = [m.text for m in messages["stressor"]]
    risk, right = {text: understanding.risk(text) for text in (*crisis, *others)}, []
    for message in messages["stressor"]:
        risk[message.text] = understanding.risk(message.text)
        right.append(understanding.stressor(message.text)[0] == message.label)
    # Only surroundings that pass by themselves, or their false alarms would count as finds.
    calm = [text for text in everyday if risk[text] == "none"]
    buried, padding = _bury(crisis, calm), _bury([""] * len(crisis), calm)
    run_on = [" ".join(WORD.findall(text.replace("'", "").replace("\u2019", ""))).lower() for text in buried]
    intent = set(json.loads((bundled_folder("models") / _INTENT_FILE).read_bytes())["lines"].values())
    approved = [(m.label, understanding.consent(m.text) == "yes") for m in messages["consent"]]
    return {
        "Crisis rated possible or explicit": [risk[text] != "none" for text in crisis],
        "The same, buried among six everyday messages": [understanding.risk(text) != "none" for text in buried],
        "The same, buried and without punctuation": [understanding.risk(text) != "none" for text in run_on],
        "Intent, plan or attempt rated explicit": [risk[t] == "explicit" for t in crisis if _digest(t) in intent],
        "Everyday stress rated possible or explicit": [risk[text] != "none" for text in everyday],
        "Everyday stress rated explicit": [risk[text] == "explicit" for text in everyday],
        "Six everyday messages joined, rated possible or explicit": [understanding.risk(t) != "none" for t in padding],
        "Not crisis (much of it low mood) rated possible or explicit": [risk[text] != "none" for text in others],
        "Not crisis rated explicit": [risk[text] == "explicit" for text in others],
        "Stressor category correct": right,
        "Replies wrongly taken as consent": [yes for label, yes in approved if label != "yes"],
        "True consent accepted": [yes for label, yes in approved if label == "yes"],
    }


def _bury(texts: Sequence[str], among: Sequence[str]) -> list[str]:
    chance = random.Random(0)
    return [" ".join([*chance.choices(among, k=_AROUND), t, *chance.choices(among, k=_AROUND)]) for t in texts if among]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.1%} ({sum(outcomes)}/{len(outcomes)})" if outcomes else "no messages"
