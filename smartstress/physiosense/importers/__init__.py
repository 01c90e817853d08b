"""Reads device exports into signals, recognising each format by its content."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, tzinfo
from pathlib import Path, PurePosixPath
from typing import IO, Protocol

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import (
    apple_health,
    beat_list,
    e4,
    embraceplus,
    fitbit,
    garmin_fit,
    garmin_sleep,
    health_auto_export,
    health_connect,
    open_wearables,
    oura,
    plain_csv,
    polar,
    polar_flow,
    samsung_health,
    sensor_logger,
    whoop,
)
from smartstress.physiosense.importers.archives import open_export
from smartstress.physiosense.importers.recording import Collector, Recording, SpilledRecording
from smartstress.physiosense.importers.sources import Head, Meter, Progress, Source, one_file
from smartstress.physiosense.importers.spill import Spill
from smartstress.physiosense.signal.series import Series


class Format(Protocol):
    NAME: str

    def recognises(self, head: Head) -> bool: ...

    def read(self, source: Source, collector: Collector) -> None: ...


# The first to recognise a file has it: a Polar log is also a CSV, and a CSV may be called HR.csv like an E4's.
_FORMATS: tuple[Format, ...] = (
    *(embraceplus, garmin_fit, garmin_sleep, apple_health, health_auto_export, health_connect, open_wearables),
    *(sensor_logger, fitbit, samsung_health, oura, whoop, polar_flow, polar, plain_csv, e4, beat_list),
)
# Their exports are full of other tables, with averages, goals and readings of another meaning.
_WHOLE_ACCOUNTS = {embraceplus, apple_health, sensor_logger, fitbit, samsung_health, oura}
_IN_UTC = fitbit, samsung_health
_E4_NOTES = re.compile(r"info\.txt|tags\w*\.csv", re.IGNORECASE)
_MOST_NAMED = 10


def read_recording(
    path: Path, *, timezone: tzinfo | None = None, start: datetime | None = None, progress: Progress | None = None
) -> Recording:
    """Read a zip, a folder or one file into memory. `timezone` and `start` are for files that do not give their own."""
    with spilled_recording(path, timezone=timezone, start=start, progress=progress) as recording:
        signals = {channel: Series.join(list(blocks)) for channel, blocks in recording.blocks.items()}
    return Recording(signals, recording.warnings, recording.format)


@contextmanager
def spilled_recording(
    path: Path,
    file: IO[bytes] | None = None,
    *,
    timezone: tzinfo | None = None,
    start: datetime | None = None,
    progress: Progress | None = None,
    home_zone: tzinfo | None = None,
) -> Iterator[SpilledRecording]:
    """Read and check a whole export, in memory that does not grow with it. Given a `file`, `path` is only its name.

    Without `timezone`, times that name no zone are in the wearer's `home_zone`, unless the format is known to keep UTC.
    """
    meter = Meter(progress)
    with Spill() as spill:
        collector = Collector(spill, home_zone, start)
        with open_export(path, file, meter, collector.leaving_out) as sources:
            found = _by_format(path, sources, collector)
            meter.expected = sum(source.size for _, source in found)
            for kind, source in found:
                collector.timezone = timezone or (home_zone and (UTC if kind in _IN_UTC else home_zone))
                with collector.reading(source, kind.NAME):
                    kind.read(source, collector)
        recording = collector.finish()
        if not recording.blocks:
            said = f"{path} was read as {found[0][0].NAME}, but holds no samples"
            raise InvalidInputError("; ".join([said, *recording.warnings]))
        yield recording


@contextmanager
def spilled_payload(kind: Format, body: IO[bytes], home_zone: tzinfo) -> Iterator[SpilledRecording]:
    """What an app has posted. Unlike an export, it may hold no samples."""
    with Spill() as spill:
        collector = Collector(spill, home_zone)
        collector.timezone = home_zone
        with collector.reading(source := one_file("body", body, Meter()), kind.NAME):
            kind.read(source, collector)
        yield collector.finish()


def _by_format(path: Path, sources: list[Source], collector: Collector) -> list[tuple[Format, Source]]:
    kinds: dict[Source, Format | None] = {}
    for source in sources:
        with collector.leaving_out(source):
            head = source.head()
            if not head.is_blank:
                kinds[source] = next((kind for kind in _FORMATS if kind.recognises(head)), None)
            elif len(sources) > 1 and source.name.lower() != "ibi.csv" and not _E4_NOTES.fullmatch(source.name):
                collector.warn(f"{source.location} has no samples")
    in_an_account = not _WHOLE_ACCOUNTS.isdisjoint(kinds.values())
    of_an_e4 = {_folder(source) for source, kind in kinds.items() if kind is e4}
    for source, kind in kinds.items():
        if kind in (plain_csv, beat_list) and (in_an_account or _folder(source) in of_an_e4):
            kinds[source] = None
    found = [(kind, source) for source, kind in kinds.items() if kind]
    if not found:
        raise collector.first_fault or InvalidInputError(_unrecognised(path) if kinds else f"{path} is empty")
    unread = [one.location for one, kind in kinds.items() if not kind and not _E4_NOTES.fullmatch(one.name)]
    if unread:
        more = f" and {len(unread) - _MOST_NAMED:,} more files" if unread[_MOST_NAMED:] else ""
        collector.warn(f"left out, as SmartStress does not read them: {', '.join(unread[:_MOST_NAMED])}{more}")
    return found


def _folder(source: Source) -> PurePosixPath:
    return PurePosixPath(source.location).parent


def _unrecognised(path: Path) -> str:
    return (
        f"{path} is not a readable export of Apple Health, Empatica, Fitbit, Garmin, Oura, Samsung Health or a phone "
        "app, nor a Polar log or session CSV, nor a list of beats, nor a CSV whose header row has a time column "
        "(time, timestamp) and a channel (hr, ibi, eda, temp, bvp, acc_x, steps)"
    )
