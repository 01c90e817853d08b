"""Labelled recordings, from study folders with their own span tables or from the publishers' downloads."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from smartstress.bundled import bundled_folder
from smartstress.errors import InvalidInputError
from smartstress.physiosense.detection.scoring import all_window_starts, describe_windows
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.signal.features import WindowFeatures
from smartstress.physiosense.signal.series import SECOND, Channel, Signals, extent
from smartstress.physiosense.signal.windows import WINDOW
from smartstress.physiosense.training.spans import LABELS, Span, read_spans

# Each recording is also seen as simpler devices would have seen it: channels, and one heart rate in how many.
WRISTBAND = "wristband"
HEART_RATE_ALONE = "heart rate alone"
DEVICES: dict[str, tuple[tuple[Channel, ...], int]] = {
    WRISTBAND: (("bvp", "eda", "temp", "acc", "hr", "ibi"), 1),
    "heart rate and motion": (("hr", "acc"), 1),
    HEART_RATE_ALONE: (("hr",), 1),
    "heart rate every 10 s": (("hr",), 10),
}
# The network does not learn from these. They are only measured.
SPARSE_DEVICES: dict[str, tuple[tuple[Channel, ...], int]] = {
    f"heart rate every {seconds} s": (("hr",), seconds) for seconds in (15, 30, 60)
}
# Figures leave out the windows that end in a recording's first three minutes, while the baseline forms.
_SETTLING = 180 * SECOND


@dataclass(frozen=True, eq=False)
class LabelledRecording:
    study: str
    person: str
    name: str
    windows: dict[str, list[tuple[int, WindowFeatures]]]
    """For each of `DEVICES` and `SPARSE_DEVICES`."""
    spans: dict[int, Span]
    """By start, for the windows that lie wholly inside one labelled span."""


def load_recordings(data: Path, progress: Callable[[str], None]) -> list[LabelledRecording]:
    own = sorted([*data.glob("*/segments.csv"), *data.glob("wearable/*/segments.csv")])
    recordings = []
    for table in own or sorted(bundled_folder("models").glob("spans/*/segments.csv")):
        study = table.parent.name
        spans = read_spans(table)
        paths = {name: _locate(table.parent if own else data, study, name) for name in spans}
        progress(f"Reading {len(spans)} recordings of {study}")
        recordings += [_load(study, name, paths[name], *labelled) for name, labelled in spans.items()]
    return recordings


def as_seen_by(device: str, signals: Signals) -> Signals:
    channels, every = (DEVICES | SPARSE_DEVICES)[device]
    return {channel: signals[channel][::every] for channel in channels if channel in signals}


def _locate(folder: Path, study: str, name: str) -> Path:
    """Published, `S05_stress` is `STRESS/S05`, `S11_aerobic_a` is `AEROBIC/S11_a`, and `S02` is `Raw_data/S02`."""
    subject, _, rest = name.partition("_")
    protocol, _, part = rest.partition("_")
    published = f"{protocol.upper()}/{subject}{part and '_'}{part}" if protocol else f"Raw_data/{subject}"
    for pattern in (f"{name}.zip", f"{study}/{name}.zip", *(f"{'*/' * depth}{published}" for depth in range(5))):
        if found := sorted(folder.glob(pattern)):
            return found[0]
    raise InvalidInputError(f"{folder} holds neither {name}.zip nor a folder {published}, for the study {study}")


def _load(study: str, name: str, path: Path, subject: str, spans: list[Span]) -> LabelledRecording:
    signals = read_recording(path).signals
    began, _ = extent(signals)
    starts = all_window_starts(signals)
    inside = {
        start: span
        for span in spans
        for start in starts
        if span.label in LABELS
        and span.start_s * SECOND <= start - began <= span.end_s * SECOND - WINDOW
        and start + WINDOW - began >= _SETTLING
    }
    windows = {
        device: list(describe_windows(as_seen_by(device, signals), starts)) for device in DEVICES | SPARSE_DEVICES
    }
    return LabelledRecording(study, f"{study}/{subject}", name, windows, inside)
