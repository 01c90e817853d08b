"""Recordings of daily life: a folder for each person, and perhaps the spans that they rated afterwards."""

from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime, tzinfo
from pathlib import Path

import numpy as np

from smartstress.bundled import bundled_folder
from smartstress.errors import InvalidInputError
from smartstress.physiosense.detection.scoring import all_window_starts
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.importers.zones import parse_zone
from smartstress.physiosense.signal.series import SECOND, to_micros
from smartstress.physiosense.signal.windows import WINDOW
from smartstress.physiosense.training.dataset import LabelledRecording, seen_by_each
from smartstress.physiosense.training.spans import Span, table_rows

RATINGS = ("high", "medium", "none", "unrated")
UNREPORTED = Span(0, 0, "unreported")


def load_daily(data: Path, progress: Callable[[str], None]) -> list[LabelledRecording]:
    """From `daily/<study>/<person>/`. Each person's recordings are one history."""
    recordings = []
    for study in sorted(filter(Path.is_dir, data.glob("daily/*"))):
        people = sorted(filter(Path.is_dir, study.iterdir()))
        progress(f"Reading the days of {len(people)} people of {study.name}")
        reports = read_reports(table) if (table := _beside(study, "reports.csv")) else {}
        named = _beside(study, "timezone.txt")
        zone = parse_zone(named.read_text(encoding="utf-8-sig", errors="replace"), str(named)) if named else UTC
        recordings += [_load(person, reports.get(person.name, []), zone) for person in people]
    return recordings


def read_reports(table: Path) -> dict[str, list[Span]]:
    """Each person's rated spans, in seconds since 1970."""
    reports = defaultdict(list)
    for line, (person, *times, rating) in table_rows(table, ("subject", "start", "end", "stress")):
        try:
            start, end = (to_micros(datetime.fromisoformat(time)) / SECOND for time in times)
            if not person or end < start or rating.lower() not in RATINGS:
                raise ValueError(rating)
        except (ValueError, TypeError):
            raise InvalidInputError(
                f"{table}: line {line} needs a subject, a start and a later end like 2026-03-01T09:30:00+01:00, "
                f"and a stress of {', '.join(RATINGS[:-1])} or {RATINGS[-1]}"
            ) from None
        reports[person].append(Span(start, end, rating.lower()))
    return reports


def _beside(study: Path, name: str) -> Path | None:
    """The study's own file, or the one that ships for a study of that name."""
    return next(filter(Path.is_file, (study / name, bundled_folder("models") / "spans" / study.name / name)), None)


def _load(folder: Path, reports: list[Span], zone: tzinfo) -> LabelledRecording:
    signals = read_recording(folder, timezone=zone).signals
    starts = np.array(all_window_starts(signals), np.int64)
    spans = dict.fromkeys(starts.tolist(), UNREPORTED)
    for span in reports:
        for start in starts[(starts + WINDOW > span.start_s * SECOND) & (starts < span.end_s * SECOND)].tolist():
            if span.start_s * SECOND <= start <= span.end_s * SECOND - WINDOW:
                spans[start] = span
            elif spans.get(start) is UNREPORTED:
                del spans[start]
    pulse = signals["bvp"].times if "bvp" in signals else starts[:0]
    whole = starts[pulse.searchsorted(starts + WINDOW) > pulse.searchsorted(starts)]
    study = folder.parent.name
    windows = seen_by_each(signals, starts.tolist(), is_daily=True)
    with_every_channel = frozenset(whole.tolist())
    person = f"{study}/{folder.name}"
    return LabelledRecording(study, person, folder.name, windows, spans, zone, tuple(reports), with_every_channel)
