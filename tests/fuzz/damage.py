"""Good input with a little damage, which gets much further into a parser than random bytes do."""

import re

from hypothesis import strategies as st

_FIELD = re.compile(rb"[A-Za-z]+|\d+")
_AWKWARD = [
    *(b"0", b"-1", b"1e999", b"1e-999", b"nan", b"inf", b"null", b"true", b"[]", b"{}", b"0000", b"9999", b"9" * 20),
    *(character.encode() for character in "\u00b2\u0663\u0130"),
    *(bytes([byte]) for byte in b'\x00\xff\n\r\t ",;:=.-+/\\<>&[{'),
    b"",
    b"\\ud800",
    b"9" * 5000,
]


def damaged(*samples, words=()):
    """`words` are the format's own, which may turn up anywhere."""
    fillings = st.sampled_from([*_AWKWARD, *(word.encode() for word in words)]) | st.binary(max_size=4)
    edit = st.tuples(st.sampled_from(_EDITS), st.integers(0, 2**16), fillings)
    return st.builds(_apply, st.sampled_from(samples), st.lists(edit, min_size=1, max_size=3))


def _apply(content, edits):
    for edit, place, filling in edits:
        content = edit(content, place * 7919, filling)  # Hypothesis favours small numbers
    return content


def _overwrite(content, place, filling):
    place %= len(content) + 1
    return content[:place] + filling + content[place + len(filling) :]


def _insert(content, place, filling):
    place %= len(content) + 1
    return content[:place] + filling + content[place:]


def _replace_field(content, place, filling):
    fields = [field.span() for field in _FIELD.finditer(content)] or [(0, 0)]
    start, end = fields[place % len(fields)]
    return content[:start] + filling + content[end:]


def _replace_line(content, place, filling):
    lines = content.split(b"\n")
    lines[place % len(lines)] = filling
    return b"\n".join(lines)


def _add_line(content, place, filling):
    lines = content.split(b"\n")
    lines.insert(place % len(lines), filling or lines[place // 7 % len(lines)])
    return b"\n".join(lines)


def _cut(content, place, _):
    return content[: place % (len(content) + 1)]


_EDITS = [_replace_field, _replace_field, _overwrite, _insert, _replace_line, _add_line, _add_line, _cut]
