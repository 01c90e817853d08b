"""Cuts written replies into pieces to speak, and respells what a synthesiser would read badly."""

import re

_SENTENCE_END = re.compile(r"[.!?][”\"')]*\s+(?=[^a-z])")
_CLAUSE_END = re.compile(r"[,:;]\s+")
_QUICK = 45
_SHORTEST = 12
_LONGEST = 220


def pieces(text: str, *, quick_start: bool) -> list[str]:
    """They add up to the text. With `quick_start` the first is short, as nothing is heard until it is synthesised."""
    found: list[str] = []
    while text:
        sentence = _SENTENCE_END.search(text)
        end = sentence.end() if sentence else len(text)
        if end > (_QUICK if quick_start and not found else _LONGEST):
            clause = _CLAUSE_END.search(text, _SHORTEST, min(end, _LONGEST))
            end = clause.end() if clause else end if end <= _LONGEST else text.rfind(" ", 0, _LONGEST) + 1 or _LONGEST
        found.append(text[:end])
        text = text[end:]
    return found


def aloud(text: str) -> str:
    text = re.sub(r"the \.ics file from /v1/\S+", "the calendar file from the page", text)
    text = re.sub(r"(?:https?://|www\.)\S+", "a link", text)
    # "Nine hundred and eighty-eight" is no number to dial.
    dialled = (
        r"(?<![\d,.:])(?!20\d\d\b)\d{2,}(?: \d{2,})+\b|(?<![\d,.:])(?!20\d\d\b)\d{3,}\b(?![ -](?:min|hour|day|,\d))"
    )
    text = re.sub(dialled, lambda number: ", ".join(" ".join(group) for group in number[0].split()), text)
    text = re.sub(r"\b([01]\d|2[0-3]):([0-5]\d)\b", _clock_time, text)
    return re.sub("[“”]", "", text).replace("MindCare", "Mind Care").replace("SmartStress", "Smart Stress").strip()


def _clock_time(time: re.Match[str]) -> str:
    hour = int(time[1])
    minute = int(time[2])
    minutes = f" {'oh ' * (minute < 10)}{minute}" if minute else ""
    return f"{hour % 12 or 12}{minutes} {'AM' if hour < 12 else 'PM'}"
