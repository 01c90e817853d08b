"""Reads device exports into signals, recognising each format by its content."""

from dataclasses import replace
from datetime import UTC, tzinfo
from pathlib import Path
from typing import Protocol

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import apple_health, e4, embraceplus, fitbit, garmin_fit, plain_csv, polar
from smartstress.physiosense.importers.recording import Collector, Recording
from smartstress.physiosense.importers.sources import ZIP_MAGIC, Head, Meter, Progress, Source, open_export


class Format(Protocol):
    NAME: str

    def recognises(self, head: Head) -> bool: ...

    def read(self, sources: list[Source], collector: Collector) -> None: ...


# The first to recognise a file has it: a Polar log is also a CSV, and a CSV may be called HR.csv like an E4's.
_FORMATS: tuple[Format, ...] = (embraceplus, garmin_fit, apple_health, fitbit, polar, plain_csv, e4)


def read_recording(
    path: Path, *, timezone: tzinfo | None = None, progress: Progress | None = None, home_zone: tzinfo | None = None
) -> Recording:
    """Read a zip, a folder or one file. `timezone` is for times that name no zone.

    Without it they are read in the wearer's `home_zone`, unless the format is known to keep UTC.
    """
    meter = Meter(progress)
    collector = Collector(timezone)
    with open_export(path, meter) as sources:
        found = _by_format(sources)
        if not found:
            raise InvalidInputError(_unrecognised(path, sources))
        if len(found) > 1 and (tables := found.pop(plain_csv, None)):
            others = f" and {len(tables) - 1:,} more CSV files" if tables[1:] else ""
            collector.warn(f"left out {tables[0].location}{others}, lying beside a device's own files")
        if len(found) > 1:
            kinds = " and ".join(f"{kind.NAME} ({files[0].location})" for kind, files in found.items())
            raise InvalidInputError(f"{path} holds {kinds}; give one recording at a time")
        ((kind, files),) = found.items()
        if timezone is None and home_zone:
            collector.timezone = UTC if kind is fitbit else home_zone
        meter.expected = sum(file.size for file in files)
        kind.read(files, collector)
    recording = collector.finish()
    if not recording.signals:
        raise InvalidInputError(
            "; ".join([f"{path} was read as {kind.NAME}, but holds no samples", *recording.warnings])
        )
    return replace(recording, format=kind.NAME)


def _by_format(sources: list[Source]) -> dict[Format, list[Source]]:
    found: dict[Format, list[Source]] = {}
    for source in sources:
        head = source.head()
        if kind := next((kind for kind in _FORMATS if kind.recognises(head)), None):
            found.setdefault(kind, []).append(source)
    return found


def _unrecognised(path: Path, sources: list[Source]) -> str:
    if not any(source.size for source in sources):
        return f"{path} is empty"
    if inner := next((source for source in sources if source.head().content.startswith(ZIP_MAGIC)), None):
        return f"{path} holds no recording, but a zip, {inner.location}; give that instead"
    return (
        f"{path} is not a readable Empatica E4, EmbracePlus, Garmin FIT, Fitbit, Apple Health or Polar export, nor a "
        "CSV whose header row has a time column (time, timestamp) and a channel (hr, ibi, eda, temp, bvp, acc_x, steps)"
    )
