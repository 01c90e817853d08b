"""The `score` and `replay` commands."""

import csv
import json
import sys
import time
from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime, tzinfo
from pathlib import Path

from smartstress.cli.client import Client
from smartstress.cli.progress import progress_bar
from smartstress.errors import InvalidInputError
from smartstress.physiosense.detection.model import load_model
from smartstress.physiosense.detection.runs import ScoredWindow, episodes_of
from smartstress.physiosense.detection.scoring import all_window_starts, score_recording
from smartstress.physiosense.detection.wearer import Wearer
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.importers.dates import parse_start
from smartstress.physiosense.ingest.coverage import why_unscored
from smartstress.physiosense.ingest.upload import EARLIEST, LONGEST_SPAN, to_body
from smartstress.physiosense.signal.series import (
    SECOND,
    Signals,
    extent,
    pieces,
    sample_count,
    shifted,
    sliced,
    to_datetime,
    to_micros,
)
from smartstress.physiosense.signal.windows import STEP, WINDOW
from smartstress.settings import Settings

_COLUMNS = ("start", "end", "status", "stress_probability")
_EPISODE_COLUMNS = ("start", "end", "peak")
_LIVE_PIECE_SPAN = 5 * SECOND
_EARLIEST_UPLOAD = to_micros(EARLIEST)
_UPLOAD_ATTEMPTS = 5
_MOST_FAULTS_SHOWN = 5


def read_signals(file: Path, timezone: tzinfo | None = None, start: str | None = None) -> Signals:
    with progress_bar("Reading") as progress:
        recording = read_recording(
            file, timezone=timezone, start=parse_start(start) if start else None, progress=progress
        )
    for warning in recording.warnings:
        _warn(warning)
    if unscored := why_unscored(recording.signals, is_whole=True):
        _warn(unscored)
    return recording.signals


def print_scores(
    settings: Settings,
    file: Path,
    *,
    as_csv: bool,
    as_episodes: bool = False,
    timezone: tzinfo | None = None,
    start: str | None = None,
    plot_file: Path | None = None,
) -> None:
    if plot_file:
        from smartstress.cli.commands import plot

        plot.check_destination(plot_file)
    signals = read_signals(file, timezone, start)
    model = load_model(settings.models_dir)
    total = len(all_window_starts(signals))
    if not total:
        raise InvalidInputError(f"{file} is too short or sparse: a score needs a full minute, on a 15-second grid")
    write = _writer(_EPISODE_COLUMNS if as_episodes else _COLUMNS, as_csv=as_csv)
    windows = []
    faults: Counter[tuple[str, str]] = Counter()
    # Rows that scroll past on the terminal show progress themselves, and would tear a bar.
    with progress_bar("Scoring", wanted=as_episodes or not sys.stdout.isatty()) as progress:
        for done, score in enumerate(score_recording(model, signals, Wearer(timezone or UTC)), 1):
            if not as_episodes:
                span = (to_datetime(edge).isoformat() for edge in (score.start, score.start + WINDOW))
                write(*span, score.status, score.probability, reason=score.reason)
            if score.reason and score.status in ("ok", "poor_signal"):
                faults[score.status, score.reason] += 1
            if as_episodes or plot_file:
                windows.append(ScoredWindow(score.start, score.status, score.probability, score.threshold))
            progress(done, total)
    if as_episodes:
        for episode in episodes_of(windows):
            write(episode.start.isoformat(), episode.end.isoformat(), episode.peak)
    for (kind, reason), count in faults.most_common(_MOST_FAULTS_SHOWN):
        outcome = "were scored without a sensor" if kind == "ok" else "have poor signal"
        _warn(f"{count:,} of {total:,} windows {outcome}: {reason}")
    if plot_file:
        with progress_bar("Drawing"):
            plot.draw(file.resolve().name, signals, windows, timezone).savefig(plot_file)


def _writer(columns: tuple[str, ...], *, as_csv: bool) -> Callable[..., object]:
    """It takes a row's values, and by name those that only JSON has."""
    if not as_csv:
        return lambda *row, **more: print(json.dumps(dict(zip(columns, row, strict=True)) | more))
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(columns)
    return lambda *row, **_: table.writerow(row)


def replay(device: Client, signals: Signals, *, live: bool = False) -> tuple[int, int]:
    """Upload the signals so that they end now or, if `live`, begin now. Returns (accepted, duplicates)."""
    now = to_micros(datetime.fromisoformat(device.get("/v1/ingest/status")["server_time"]))
    began = time.monotonic()
    first, last = extent(signals)
    # By whole steps, so that the service scores the very windows that `score` does.
    shift = (now - (first if live else last)) // STEP * STEP
    kept = sliced(signals, _EARLIEST_UPLOAD - shift, last + 1)
    total = sample_count(kept)
    if left_out := sample_count(signals) - total:
        _warn(
            f"left out {left_out:,} samples from before {to_datetime(_EARLIEST_UPLOAD - shift):%F}: "
            "with the recording shifted to end now they would lie before the year 2000, which the service refuses"
        )
    accepted = duplicates = 0
    with progress_bar("Uploading") as progress:
        for piece in pieces(shifted(kept, shift), _LIVE_PIECE_SPAN if live else LONGEST_SPAN):
            time.sleep(max(0, (extent(piece)[1] - now) / SECOND - (time.monotonic() - began)))
            receipt = device.post("/v1/ingest", to_body(piece), attempts=_UPLOAD_ATTEMPTS)
            accepted += receipt["accepted"]
            duplicates += receipt["duplicates"]
            progress(accepted + duplicates, total)
    return accepted, duplicates


def _warn(warning: str) -> None:
    print(f"warning: {warning}", file=sys.stderr)
