"""Cuts a long message into overlapping parts, since one telling sentence is lost among many ordinary ones."""

import re

from tokenizers import Tokenizer

from smartstress.mindcare.understanding.inputs import token_ids

WHOLE_UP_TO = 64
_WINDOW = 48
_SENTENCE = re.compile(r"[^.!?\n\u3002\uff01\uff1f]*[.!?\n\u3002\uff01\uff1f]*")
# For a sentence that runs on: a few words at a time, or a few characters where there are no spaces.
_RUN = re.compile(r"\s*(?:(?:[^\s\u2e80-\u9fff]{1,20}\s*){1,8}|[\u2e80-\u9fff]\S{0,15})")


def windows(tokenizer: Tokenizer, text: str) -> list[str]:
    """The first is how the message begins. Each ends at a sentence's end if it can, so that no "not" is cut off."""

    def size(part: str) -> int:
        return len(token_ids(tokenizer, part))

    if size(text) <= WHOLE_UP_TO:
        return [text]
    pieces = [
        piece
        for sentence in filter(str.strip, _SENTENCE.findall(text))
        for piece in ([sentence] if size(sentence) <= _WINDOW else _RUN.findall(sentence))
    ]
    sizes = list(map(size, pieces))
    found = []
    start = 0
    while True:
        end = start + 1
        while end < len(pieces) and sum(sizes[start : end + 1]) <= _WINDOW:
            end += 1
        found.append("".join(pieces[start:end]).strip())
        if end >= len(pieces):
            return list(dict.fromkeys(found))
        start += max(1, (end - start + 1) // 2)
