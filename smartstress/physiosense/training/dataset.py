"""Laboratory recordings, from study folders with their own span tables or from the publishers' downloads."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, tzinfo
from pathlib import Path
from typing import NamedTuple

from smartstress.bundled import bundled_folder
from smartstress.errors import InvalidInputError
from smartstress.physiosense.detection.scoring import all_window_starts, describe_windows
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.signal.features import WindowFeatures
from smartstress.physiosense.signal.series import SECOND, Channel, Signals, extent
from smartstress.physiosense.signal.windows import WINDOW
from smartstress.physiosense.training.spans import LABELS, Span, read_spans


class Device(NamedTuple):
    """A recording is also seen as each simpler device would have seen it, if it has what that needs."""

    needs: tuple[Channel, ...]
    takes_too: tuple[Channel, ...] = ()
    one_rate_in: int = 1
    is_for_daily: bool = True


WRISTBAND = "wristband"
HEART_RATE_AND_STEPS = "heart rate and steps"
BEATS = "beats of a strap"
DEVICES = {
    WRISTBAND: Device(("eda", "acc"), ("bvp", "temp", "hr", "ibi")),
    "heart rate and motion": Device(("hr", "acc")),
    HEART_RATE_AND_STEPS: Device(("hr", "steps")),
    BEATS: Device(("ibi",), ("hr",)),
    "heart rate alone": Device(("hr",)),
    "heart rate every 10 s": Device(("hr",), (), 10, is_for_daily=False),
}
# The network does not learn from these. They are only measured.
SPARSE_DEVICES = {f"heart rate every {seconds} s": Device(("hr",), (), seconds, False) for seconds in (15, 30, 60)}
# Figures leave out the windows that end in a recording's first three minutes, while the baseline forms.
_SETTLING = 180 * SECOND


@dataclass(frozen=True, eq=False)
class LabelledRecording:
    study: str
    person: str
    name: str
    windows: dict[str, list[tuple[int, WindowFeatures]]]
    """For those of `DEVICES` and `SPARSE_DEVICES` that it can stand for."""
    spans: dict[int, Span]
    """By start, for the windows that lie wholly inside one labelled span or, in daily life, outside all."""
    zone: tzinfo = UTC
    reports: tuple[Span, ...] | None = None
    """What the wearer rated, if it is a recording of daily life."""
    with_every_channel: frozenset[int] = frozenset()

    @property
    def is_daily(self) -> bool:
        return self.reports is not None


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


def seen_by_each(
    signals: Signals, starts: list[int], *, is_daily: bool = False
) -> dict[str, list[tuple[int, WindowFeatures]]]:
    windows = {}
    for name, (needs, takes_too, every, is_for_daily) in (DEVICES | SPARSE_DEVICES).items():
        if all(channel in signals for channel in needs) and (is_for_daily or not is_daily):
            seen = {channel: signals[channel][::every] for channel in (*needs, *takes_too) if channel in signals}
            windows[name] = list(describe_windows(seen, starts))
    return windows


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
    return LabelledRecording(study, f"{study}/{subject}", name, seen_by_each(signals, starts), inside)
