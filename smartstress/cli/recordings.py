"""The `score` and `replay` commands."""

import csv
import json
import sys
import time
from datetime import datetime
from pathlib import Path

from smartstress.cli.client import Client
from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.model import load_model
from smartstress.physiosense.scoring import all_window_starts, score_recording
from smartstress.physiosense.signals import SECOND, Signals, extent, shifted, sliced, to_datetime, to_micros
from smartstress.physiosense.upload import to_body
from smartstress.physiosense.windows import STEP, WINDOW
from smartstress.settings import Settings

_COLUMNS = ("start", "end", "status", "stress_probability")
_PIECE = 5 * 60 * SECOND
_LIVE_PIECE = 5 * SECOND
_UPLOAD_ATTEMPTS = 5


def read_signals(file: Path) -> Signals:
    recording = read_recording(file)
    for warning in recording.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    return recording.signals


def print_scores(settings: Settings, file: Path, *, as_csv: bool) -> None:
    signals = read_signals(file)
    model = load_model(settings.models_dir)
    if not all_window_starts(signals):
        raise InvalidInputError(f"{file} is too short: a score needs a full minute, on a 15-second grid")
    table = csv.writer(sys.stdout, lineterminator="\n")
    if as_csv:
        table.writerow(_COLUMNS)
    for reading, probability in score_recording(model, signals):
        start, end = (to_datetime(moment).isoformat() for moment in (reading.start, reading.start + WINDOW))
        row = start, end, reading.status, probability
        if as_csv:
            table.writerow(row)
        else:
            print(json.dumps(dict(zip(_COLUMNS, row, strict=True))))


def replay(device: Client, signals: Signals, *, live: bool = False) -> tuple[int, int]:
    """Upload the signals so that they end now or, if `live`, begin now. Returns (accepted, duplicates)."""
    now = to_micros(datetime.fromisoformat(device.get("/v1/ingest/status")["server_time"]))
    began = time.monotonic()
    first, last = extent(signals)
    # By whole steps, so that the service scores the very windows that `score` does.
    shift = (now - (first if live else last)) // STEP * STEP
    signals, piece = shifted(signals, shift), _LIVE_PIECE if live else _PIECE
    accepted = duplicates = 0
    for start in range(first + shift, last + shift + 1, piece):
        if part := sliced(signals, start, start + piece):
            time.sleep(max(0, (extent(part)[1] - now) / SECOND - (time.monotonic() - began)))
            receipt = device.post("/v1/ingest", to_body(part), attempts=_UPLOAD_ATTEMPTS)
            accepted += receipt["accepted"]
            duplicates += receipt["duplicates"]
    return accepted, duplicates
