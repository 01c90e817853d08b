"""Labelled windows from study folders: `<study>/<recording>.zip` and `<study>/segments.csv`."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from smartstress.errors import InvalidInputError
from smartstress.physiosense.activity import ActivityDetector
from smartstress.physiosense.baseline import Baseline
from smartstress.physiosense.features import WindowFeatures
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.scoring import all_window_starts, describe_windows, read_windows
from smartstress.physiosense.signals import SECOND, Channel, extent
from smartstress.physiosense.windows import WINDOW

# Each recording is also seen as simpler devices would have seen it.
WRISTBAND = "wristband"
DEVICES: dict[str, tuple[Channel, ...]] = {
    WRISTBAND: ("bvp", "eda", "temp", "acc", "hr", "ibi"),
    "heart rate and motion": ("hr", "acc"),
    "heart rate alone": ("hr",),
}
LABELS = ("stress", "rest", "exercise")
_COLUMNS = ("recording", "subject", "start_s", "end_s", "label")
# Figures leave out the windows of a recording's first three minutes, in which the baseline forms.
_SETTLING = 180 * SECOND


@dataclass(frozen=True)
class LabelledRecording:
    study: str
    person: str
    windows: dict[str, list[tuple[int, WindowFeatures]]]
    """For each of `DEVICES`."""
    labels: dict[int, str]
    """By start, for the windows that lie wholly inside one span."""


@dataclass(frozen=True)
class Example:
    study: str
    person: str
    device: str
    label: str
    inputs: tuple[NDArray[np.float32], NDArray[np.float32]] | None
    """None where the service would give no probability."""


def load_recordings(data: Path, progress: Callable[[str], None]) -> list[LabelledRecording]:
    tables = sorted([*data.glob("*/segments.csv"), *data.glob("wearable/*/segments.csv")])
    if not tables:
        raise InvalidInputError(f"{data} holds no study folder with a segments.csv")
    recordings = []
    for table in tables:
        spans = _read_spans(table)
        progress(f"Reading {len(spans)} recordings of {table.parent.name}")
        recordings += [_load(table.parent, name, *labelled) for name, labelled in spans.items()]
    return recordings


def examples(recordings: list[LabelledRecording], activity: ActivityDetector) -> list[Example]:
    return [
        Example(recording.study, recording.person, device, recording.labels[reading.start], reading.inputs)
        for recording in recordings
        for device, windows in recording.windows.items()
        for reading in read_windows(windows, activity, Baseline())
        if reading.start in recording.labels
    ]


_Span = tuple[float, float, str]


def _read_spans(table: Path) -> dict[str, tuple[str, list[_Span]]]:
    """Each recording's subject and spans."""
    text = table.read_text(encoding="utf-8-sig", errors="replace")
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    reader = csv.DictReader(io.StringIO(text), restval="", delimiter=delimiter)
    reader.fieldnames = [name.strip().lower() for name in reader.fieldnames or ()]
    if missing := [column for column in _COLUMNS if column not in reader.fieldnames]:
        raise InvalidInputError(f"{table}: line 1 should be a header with {', '.join(missing)}")
    subjects: dict[str, str] = {}
    spans = defaultdict(list)
    for row in reader:
        recording, subject, start, end, label = (row[column].strip() for column in _COLUMNS)
        if not any((recording, subject, start, end, label)):
            continue
        try:
            span = float(start), float(end), label.lower()
            if not (recording and subject and 0 <= span[0] <= span[1] < np.inf and span[2] in (*LABELS, "other")):
                raise ValueError(row)
        except ValueError:
            raise InvalidInputError(
                f"{table}: line {reader.line_num} needs a recording, a subject, start_s and end_s in seconds, "
                f"and a label of {', '.join(LABELS)} or other"
            ) from None
        subjects[recording] = subject
        spans[recording].append(span)
    if not subjects:
        raise InvalidInputError(f"{table}: line 2 should be the first span, but there is none")
    return {recording: (subject, spans[recording]) for recording, subject in subjects.items()}


def _load(study: Path, name: str, subject: str, spans: list[_Span]) -> LabelledRecording:
    signals = read_recording(study / f"{name}.zip").signals
    began, _ = extent(signals)
    starts = all_window_starts(signals)
    labels = {
        start: label
        for first, last, label in spans
        for start in starts
        if label in LABELS
        and first * SECOND <= start - began <= last * SECOND - WINDOW
        and start + WINDOW - began >= _SETTLING
    }
    windows = {
        device: list(describe_windows({c: signals[c] for c in channels if c in signals}, starts))
        for device, channels in DEVICES.items()
    }
    return LabelledRecording(study.name, f"{study.name}/{subject}", windows, labels)
