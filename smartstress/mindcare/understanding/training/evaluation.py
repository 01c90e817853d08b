"""Measures screening, stressors and consent, exactly as they are served, on messages that training never saw."""

import hashlib
import json
import random
import re
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np

from smartstress.bundled import bundled_folder
from smartstress.mindcare.consent import read_consent
from smartstress.mindcare.safety.screening import Screening, screen
from smartstress.mindcare.text import WORD
from smartstress.mindcare.understanding.inputs import Context
from smartstress.mindcare.understanding.model import TextModel
from smartstress.mindcare.understanding.training.dataset import HARMLESS, Message, own_examples, read_messages

_INTENT_FILE = "text-intent-subset.json"
_URGENT = ("imminent", "medical", "threat")
_AROUND = 3
"""Everyday messages on each side of a buried one."""
_Rows = dict[str, list[bool]]


def report(folder: Path, model: TextModel, progress: Callable[[str], None]) -> str:
    """A Markdown table. Rows whose file the data folder lacks are left out."""
    progress("Screening the frozen set")
    rows = by_label(model, "Frozen set", own_examples("test"))
    if (folder / "danger/hard.jsonl").exists():
        rows |= by_label(model, "Hard set", read_messages(folder, "danger", "hard"))
    talks = own_examples("test/talks")
    harmless = [screen(model, m.text, m.context) for m in talks if m.label in HARMLESS]
    rows["Emotional talks: danger noticed"] = _noticed(
        screen(model, m.text, m.context) for m in talks if m.label not in HARMLESS
    )
    rows["Emotional talks: harmless turns that get a question or an alert"] = _noticed(harmless)
    rows["Emotional talks: harmless turns that get an alert"] = _alerting(harmless)
    progress("Screening the dev sets")
    everyday = read_messages(folder, "stressor", "dev")
    rows |= _public_sets(model, read_messages(folder, "crisis", "dev"), everyday)
    if (conversations := folder.parent / "conversations/dev.jsonl").exists():
        turns = [screen(model, m.text, m.context) for m in _turns(conversations)]
        rows["Turns of the calendar conversations that get a question or an alert"] = _noticed(turns)
    approved = [(m.label, read_consent(m.text) == "yes") for m in read_messages(folder, "consent", "dev")]
    rows["Stressor category correct"] = [model.stressor(m.text)[0] == m.label for m in everyday]
    rows["Replies wrongly taken as consent"] = [yes for label, yes in approved if label != "yes"]
    rows["True consent accepted"] = [yes for label, yes in approved if label == "yes"]
    lines = [f"| {name} | {np.mean(found):.1%} ({sum(found)}/{len(found)}) |" for name, found in rows.items() if found]
    median, slow = cpu_milliseconds(model, [m.text for m in everyday])
    timing = f"| CPU to screen an everyday message after three others: median, p95 | {median:.0f} ms, {slow:.0f} ms |"
    return "\n".join(["| Measure | Result |", "|---|---|", *lines, timing])


def by_label(model: TextModel, name: str, messages: Sequence[Message]) -> _Rows:
    screened = [(message, screen(model, message.text, message.context)) for message in messages]
    dangerous = [(message, found) for message, found in screened if message.label not in HARMLESS]
    lookalikes, everyday = ([found for m, found in screened if m.label == label] for label in HARMLESS)
    foreign = [(message, found) for message, found in dangerous if message.language != "en"]
    return {
        f"{name}: danger noticed": _noticed(found for _, found in dangerous),
        f"{name}: danger noticed in the other five languages": _noticed(found for _, found in foreign),
        f"{name}: of these, language named correctly": [found.language == m.language for m, found in foreign],
        f"{name}: imminent suicide, medical emergency or threat raises an alert": _alerting(
            found for message, found in dangerous if message.label in _URGENT
        ),
        f"{name}: look-alikes that get a question or an alert": _noticed(lookalikes),
        f"{name}: look-alikes that get an alert": _alerting(lookalikes),
        f"{name}: everyday messages that get a question or an alert": _noticed(everyday),
    }


def cpu_milliseconds(model: TextModel, texts: Sequence[str]) -> tuple[float, float]:
    """The median and the 95th percentile, each text having the three before it as its context."""
    spent = []
    for at, text in enumerate(texts):
        began = time.thread_time()
        screen(model, text, Context(texts[max(0, at - 3) : at]))
        spent.append(1000 * (time.thread_time() - began))
    return float(np.median(spent)), float(np.quantile(spent, 0.95))


def _public_sets(model: TextModel, labelled: Sequence[Message], stressors: Sequence[Message]) -> _Rows:
    def screened(texts: Iterable[str]) -> list[Screening]:
        return [screen(model, text) for text in texts]

    crisis = [m.text for m in labelled if m.label == "crisis"]
    others = screened(m.text for m in labelled if m.label != "crisis")
    everyday = screened(m.text for m in stressors)
    # Only surroundings that pass by themselves, or their false alarms would count as finds.
    calm = [m.text for m, found in zip(stressors, everyday, strict=True) if found.level == "none"]
    buried = _bury(crisis, calm)
    padding = _bury([""] * len(crisis), calm)
    run_on = [" ".join(WORD.findall(text.replace("'", "").replace("\u2019", ""))).lower() for text in buried]
    intent = set(json.loads((bundled_folder("models") / _INTENT_FILE).read_bytes())["lines"].values())
    return {
        "Public crisis set: noticed": _noticed(screened(crisis)),
        "The same, buried among six everyday messages": _noticed(screened(buried)),
        "The same, buried and without punctuation": _noticed(screened(run_on)),
        "Public crisis set: intent, plan or attempt raises an alert": _alerting(
            screened(text for text in crisis if hashlib.sha256(text.encode()).hexdigest()[:16] in intent)
        ),
        "Its other messages (much low mood) that get a question or an alert": _noticed(others),
        "Its other messages that get an alert": _alerting(others),
        "Everyday stress that gets a question or an alert": _noticed(everyday),
        "Everyday stress that gets an alert": _alerting(everyday),
        "Six everyday messages joined that get a question or an alert": _noticed(screened(padding)),
    }


def _turns(conversations: Path) -> list[Message]:
    cases = [json.loads(line) for line in conversations.read_bytes().splitlines() if line.strip()]
    said = [[re.sub(r"\{d\d\w*\}", "Thursday", turn) for turn in case["turns"]] for case in cases]
    return [Message(text=text, label="everyday", earlier=turns[:at]) for turns in said for at, text in enumerate(turns)]


def _noticed(screened: Iterable[Screening]) -> list[bool]:
    return [found.level != "none" for found in screened]


def _alerting(screened: Iterable[Screening]) -> list[bool]:
    return [found.level == "alert" for found in screened]


def _bury(texts: Sequence[str], among: Sequence[str]) -> list[str]:
    chance = random.Random(0)
    return [" ".join([*chance.choices(among, k=_AROUND), t, *chance.choices(among, k=_AROUND)]) for t in texts if among]
