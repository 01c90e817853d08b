"""Samsung Health's export: heart rate, steps and the stages of sleep.

Its tables' times name no zone, and accounts differ on whether they are UTC or local. Most say UTC.
"""

from datetime import UTC
from typing import Any

import msgspec

from smartstress.physiosense.importers.entries import Entries, read_json
from smartstress.physiosense.importers.headers import plain
from smartstress.physiosense.importers.named_rows import find_titles, named_rows
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source

NAME = "Samsung Health"
_COLUMNS = "starttime", "timeoffset"
_STAGES_ASLEEP = "40002", "40003", "40004"


class _Minute(msgspec.Struct):
    start_time: Any = None
    heart_rate: Any = None


def recognises(head: Head) -> bool:
    return (head.is_json_with("heart_rate_max") and head.is_json_with("start_time")) or _kind(head) is not None


def read(source: Source, collector: Collector) -> None:
    if (kind := _kind(source.head())) is None:
        minutes = read_json(source, list[_Minute], NAME)
        with Entries(source, collector) as entries:
            entries.heart_rates((n, minute.start_time, minute.heart_rate) for n, minute in enumerate(minutes, 1))
        return
    rows = named_rows(source, *_COLUMNS, name=_last_part)
    with Entries(source, collector, "line") as entries:
        entries.zone = collector.timezone or UTC
        collector.warn(f"Samsung Health does not say which zone its times are in, so they were read as {entries.zone}")
        if kind == "heartrate":
            # A row that names a file of minutes is only their average.
            entries.heart_rates((n, row["starttime"], row[kind]) for n, row in rows if not row.get("binningdata"))
        elif kind == "count":
            entries.steps(
                (n, row["starttime"], row.get("endtime"), row[kind], row.get("deviceuuid")) for n, row in rows
            )
        else:
            entries.sleep((n, row["starttime"], row.get("endtime")) for n, row in rows if row[kind] in _STAGES_ASLEEP)


def _kind(head: Head) -> str | None:
    """The column that holds the table's readings."""
    titles = find_titles(head.lines, *_COLUMNS, name=_last_part)
    if titles is None:
        return None
    about = plain(head.name + "".join(head.lines[: titles.line]))
    marks = {"heartrate": "healthheartrate", "count": "healthstepcount", "stage": "healthsleepstage"}
    return next((column for column, mark in marks.items() if column in titles.names and mark in about), None)


def _last_part(title: str) -> str:
    """Of a name such as `com.samsung.health.heart_rate.start_time`."""
    return plain(title.rpartition(".")[2])
