"""Reads device exports into signals, recognising each format by its content."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, tzinfo
from pathlib import Path
from typing import IO, Protocol

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import apple_health, e4, embraceplus, fitbit, garmin_fit, plain_csv, polar
from smartstress.physiosense.importers.recording import Collector, Recording, SpilledRecording
from smartstress.physiosense.importers.sources import ZIP_MAGIC, Head, Meter, Progress, Source, open_export
from smartstress.physiosense.importers.spill import Spill
from smartstress.physiosense.signal.series import Series


class Format(Protocol):
    NAME: str

    def recognises(self, head: Head) -> bool: ...

    def read(self, sources: list[Source], collector: Collector) -> None: ...


# The first to recognise a file has it: a Polar log is also a CSV, and a CSV may be called HR.csv like an E4's.
_FORMATS: tuple[Format, ...] = (embraceplus, garmin_fit, apple_health, fitbit, polar, plain_csv, e4)


def read_recording(path: Path, *, timezone: tzinfo | None = None, progress: Progress | None = None) -> Recording:
    """Read a zip, a folder or one file into memory. `timezone` is for times that name no zone."""
    with spilled_recording(path, timezone=timezone, progress=progress) as recording:
        signals = {channel: Series.join(list(blocks)) for channel, blocks in recording.blocks.items()}
    return Recording(signals, recording.warnings, recording.format)


@contextmanager
def spilled_recording(
    path: Path,
    file: IO[bytes] | None = None,
    *,
    timezone: tzinfo | None = None,
    progress: Progress | None = None,
    home_zone: tzinfo | None = None,
) -> Iterator[SpilledRecording]:
    """Read and check a whole export, in memory that does not grow with it. Given a `file`, `path` is only its name.

    Without `timezone`, times that name no zone are in the wearer's `home_zone`, unless the format is known to keep UTC.
    """
    meter = Meter(progress)
    with Spill() as spill:
        collector = Collector(timezone, spill)
        with open_export(path, file, meter) as sources:
            kind, files = _one_format(path, sources, collector)
            if timezone is None and home_zone:
                collector.timezone = UTC if kind is fitbit else home_zone
            meter.expected = sum(source.size for source in files)
            kind.read(files, collector)
        recording = collector.finish(kind.NAME)
        if not recording.blocks:
            raise InvalidInputError(
                "; ".join([f"{path} was read as {kind.NAME}, but holds no samples", *recording.warnings])
            )
        yield recording


def _one_format(path: Path, sources: list[Source], collector: Collector) -> tuple[Format, list[Source]]:
    found = _by_format(sources)
    if not found:
        raise InvalidInputError(_unrecognised(path, sources))
    if len(found) > 1 and (tables := found.pop(plain_csv, None)):
        others = f" and {len(tables) - 1:,} more CSV files" if tables[1:] else ""
        collector.warn(f"left out {tables[0].location}{others}, lying beside a device's own files")
    if len(found) > 1:
        kinds = " and ".join(f"{kind.NAME} ({files[0].location})" for kind, files in found.items())
        raise InvalidInputError(f"{path} holds {kinds}; give one recording at a time")
    return found.popitem()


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
