"""Empatica E4 exports: a zip or folder with one CSV file a channel.

Row 1 of a file is its start, as Unix seconds or a UTC date, and row 2 its rate.
`IBI.csv` has no rate: its rows are seconds since the start and a beat interval.
"""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path, PurePosixPath

import numpy as np

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers.recording import Recording
from smartstress.physiosense.signals import SECOND, Channel, Floats, Series, Signals, regular_times, to_micros

MAX_EXPORT_BYTES = 500_000_000
_FILES: dict[str, Channel] = {f"{name}.csv": name for name in ("bvp", "eda", "temp", "acc", "hr", "ibi")}
# The E4's rates are fixed, so any other number in row 2 means that a header row was lost.
_RATES: dict[Channel, int] = {"bvp": 64, "eda": 4, "temp": 4, "acc": 32, "hr": 1}
_COLUMNS: dict[Channel, int] = {"acc": 3, "ibi": 2}
_ACC_STEPS_PER_G = 64
_YEARS = range(2000, 2100)
_ISO_TO_THE_SECOND = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d")
_UNIX_SECONDS = re.compile(r"\d{9,10}(\.\d*)?")
_MISSING = {"", "na", "n/a", "#n/a", "null"}

_Member = tuple[str, int, Callable[[], bytes]]


def read_e4(path: Path) -> Recording:
    signals: Signals = {}
    warnings = []
    for channel, (name, content) in _channel_files(path).items():
        try:
            series = _read_channel(channel, content)
        except InvalidInputError as error:
            # Real exports have broken IBI files, and beats are taken from the pulse wave anyway.
            if channel != "ibi":
                raise InvalidInputError(f"{name}: {error}") from None
            warnings.append(f"{name} was left out: {error}")
            continue
        if series:
            signals[channel] = series
        elif channel != "ibi":
            warnings.append(f"{name} has no samples")
    if not signals:
        raise InvalidInputError(f"{path} holds no samples")
    return Recording(signals, warnings)


def _channel_files(path: Path) -> dict[Channel, tuple[str, bytes]]:
    try:
        if path.is_dir():
            files = [file for pattern in ("*", "*/*") for file in path.glob(pattern) if file.is_file()]
            return _pick(path, ((file.name, file.stat().st_size, file.read_bytes) for file in files))
        if path.name.lower() in _FILES:
            return _pick(path, [(path.name, path.stat().st_size, path.read_bytes)])
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            return _pick(path, ((m.filename, m.file_size, partial(archive.read, m)) for m in members))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InvalidInputError(f"{path} is not a readable Empatica E4 zip or folder ({error})") from None


def _pick(path: Path, members: Iterable[_Member]) -> dict[Channel, tuple[str, bytes]]:
    found: dict[Channel, tuple[str, bytes]] = {}
    total = 0
    for location, size, read in members:
        name = PurePosixPath(location.replace("\\", "/")).name
        channel = _FILES.get(name.lower())
        if channel is None:
            continue
        if channel in found:
            raise InvalidInputError(f"{path} holds more than one {name}; give one recording at a time")
        total += size
        if total > MAX_EXPORT_BYTES:
            raise TooLargeError(f"{path} unpacks to more than {MAX_EXPORT_BYTES // 1_000_000} MB")
        found[channel] = name, read()
    if not found:
        raise InvalidInputError(f"{path} is not an Empatica E4 export: it has no BVP.csv, EDA.csv or HR.csv")
    return found


def _read_channel(channel: Channel, content: bytes) -> Series | None:
    columns = _COLUMNS.get(channel, 1)
    first, lines = _lines(content, columns)
    if not lines:
        return None
    start = _start_time(first, lines[0].split(",")[0].strip())
    table = _numbers(first + 1, lines[1:], columns)
    if channel == "ibi":
        beats = table[~np.isnan(table).any(axis=1)]
        if (np.diff(beats[:, 0], prepend=0) < 0).any():
            raise InvalidInputError("its beat times are out of order")
        return Series.of(start + np.rint(beats[:, 0] * SECOND).astype(np.int64), beats[:, 1])
    if len(table) == 0 or table[0, 0] != _RATES[channel]:
        raise InvalidInputError(f"the row after the start time should be the rate, {_RATES[channel]}")
    values = table[1:] / _ACC_STEPS_PER_G if channel == "acc" else table[1:, 0]
    return Series.of(regular_times(start, _RATES[channel], len(values)), values)


def _lines(content: bytes, columns: int) -> tuple[int, list[str]]:
    """The first filled line's number, and the lines from there, in plain comma-separated form."""
    encoding = "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    text = content.decode(encoding, errors="replace").replace('"', "").replace("\t", ";")
    if ";" in text or (columns == 1 and "." not in text and re.search(r"\d,\d", text)):
        text = text.replace(",", ".").replace(";", ",")
    lines = [line.rstrip(", ") for line in text.rstrip(", \r\n\x1a").splitlines()]
    skipped = next((index for index, line in enumerate(lines) if line), 0)
    return skipped + 1, lines[skipped:]


def _start_time(line: int, text: str) -> int:
    try:
        if _UNIX_SECONDS.fullmatch(text):
            moment = datetime.fromtimestamp(float(text), UTC)
        elif _ISO_TO_THE_SECOND.match(text):
            moment = datetime.fromisoformat(text)
        else:
            raise ValueError(text)
    except ValueError:
        raise InvalidInputError(
            f"line {line} should be the start time, as Unix seconds or YYYY-MM-DD HH:MM:SS, not {text[:40]!r}"
        ) from None
    if moment.year not in _YEARS:
        raise InvalidInputError(f"line {line} gives an impossible start time, in {moment.year}")
    return to_micros(moment if moment.tzinfo else moment.replace(tzinfo=UTC))


def _numbers(first: int, lines: list[str], columns: int) -> Floats:
    table = np.empty((0, columns))
    if any(lines):
        with suppress(ValueError):
            table = np.loadtxt(lines, delimiter=",", ndmin=2, comments=None)
    if table.shape != (len(lines), columns):
        # Many times slower, but it knows missing values and can name the line at fault.
        table = np.array([_row(number, line, columns) for number, line in enumerate(lines, first)])
    table[np.abs(table) > 1e9] = np.nan
    return table


def _row(number: int, line: str, columns: int) -> list[float]:
    if not line:
        # It may be a lost sample or just spacing, and the two put every later sample at different times.
        raise InvalidInputError(f"line {number} is empty; delete it, or write NaN for a missing sample")
    with suppress(ValueError):
        row = [np.nan if cell.strip().lower() in _MISSING else float(cell) for cell in line.split(",")]
        if len(row) == columns:
            return row
    wanted = "one number" if columns == 1 else f"{columns} numbers"
    raise InvalidInputError(f"line {number} should be {wanted}, not {line[:40]!r}")
