"""Finds a table's header row, and what each of its columns holds."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from smartstress.physiosense.importers.text import MOST_TITLE_LINES, ways_to_split_titles
from smartstress.physiosense.importers.units import UNITS, find_unit

AXES = ("acc_x", "acc_y", "acc_z")
_LONGEST_TITLE = 200
_NAMES = {
    "time": "time timestamp datetime t ts unixtime unixtimestamp timestampunix epoch unix epochtime isotime "
    "timestampiso localtime utctime utc phonetimestamp phonedatarxtimestamp",
    "date": "date day",
    "hr": "hr heartrate heartrateavg pulse pulserate bpm beatsperminute",
    "ibi": "ibi rr rri rrinterval rrintervals interbeatinterval beatinterval nn nninterval ppi ppinterval",
    "eda": "eda gsr skinconductance electrodermalactivity galvanicskinresponse",
    "temp": "temp temperature skintemp skintemperature wristtemperature",
    "bvp": "bvp ppg pleth bloodvolumepulse",
    "steps": "steps stepcount",
    **{
        f"acc_{axis}": f"{axis} a{axis} acc{axis} accel{axis} acceleration{axis} accelerometer{axis} {axis}acc"
        for axis in "xyz"
    },
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
TIME_UNITS = {
    **dict.fromkeys(("s", "sec", "seconds"), "s"),
    **dict.fromkeys(("ms", "millis", "milliseconds"), "ms"),
    **{"us": "us", "ns": "ns", "utc": None, "gmt": None, "local": None},
}


class Column(NamedTuple):
    position: int
    title: str
    role: str
    """`time`, `date`, a channel or one of the axes."""
    unit: str


@dataclass(frozen=True)
class Header:
    line: int
    delimiter: str
    titles: list[str]
    columns: list[Column]


def find_header(lines: list[str]) -> Header | None:
    """The first line that names a time and a channel. Titles and a `sep=` line may come before it."""
    for number, line in enumerate(lines[:MOST_TITLE_LINES], 1):
        if not re.search("[A-Za-z]", line):
            continue
        for delimiter, titles in ways_to_split_titles(line):
            columns = [column for position, title in enumerate(titles) if (column := _column(position, title))]
            roles = {column.role for column in columns}
            if roles & {"time", "date"} and roles - {"time", "date"}:
                return Header(number, delimiter, titles, columns)
    return None


def plain(title: str) -> str:
    """Only its letters and digits, in lower case, with u for µ."""
    return "".join(_words(title))


def _words(title: str) -> list[str]:
    # The masculine ordinal is often typed for the degree sign, and would turn into a letter.
    normal = unicodedata.normalize("NFKC", title.replace("º", "")).lower()
    return re.findall(r"[^\W_]+", normal.replace("\N{GREEK SMALL LETTER MU}", "u"))


def _column(position: int, title: str) -> Column | None:
    if len(title) > _LONGEST_TITLE:  # the search below grows with the square of it
        return None
    if role := _ROLES.get(plain(title)):
        return Column(position, title, role, "utc" if plain(title).startswith("utc") else "")
    bracketed = re.fullmatch(r"(.*[)\]]\s*|.*?)[(\[](.*)[)\]]", title)
    if bracketed and (role := _ROLES.get(plain(bracketed[1]))):
        return Column(position, title, role, plain(bracketed[2]))
    # Without brackets only a known unit counts: `hr_bpm` is a heart rate, and `hr_confidence` is not.
    words = _words(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", title))
    for count in range(len(words) - 1, 0, -1):
        unit = "".join(words[count:]).removeprefix("in")
        if (role := _ROLES.get("".join(words[:count]))) and _is_unit_of(role, unit):
            return Column(position, title, role, unit)
    return None


def _is_unit_of(role: str, unit: str) -> bool:
    if role in ("time", "date"):
        return unit in TIME_UNITS
    return any(find_unit(channel, unit) for channel in UNITS if role.startswith(channel))
