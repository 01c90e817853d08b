"""The body of an upload, and its translation to and from signals."""

import re
from datetime import UTC, datetime, timedelta
from itertools import chain
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, SkipValidation

from smartstress.errors import InvalidInputError
from smartstress.physiosense.ingest.samples import chunk_starts
from smartstress.physiosense.signal.series import SECOND, Channel, Floats, Series, Signals, regular_times, to_micros

CLOCK_TOLERANCE = timedelta(minutes=5)
EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)
LARGEST_VALUE = 1e9
_MOST_CHUNKS = 20_000
# Always within that many chunks.
LONGEST_SPAN = 14 * 86_400 * SECOND
_LOWEST_HZ = 1 / 86_400
_HIGHEST_HZ: dict[Channel, float] = {
    "bvp": 512,
    "acc": 512,
    "eda": 256,
    "temp": 64,
    "hr": 64,
    "ibi": 64,
    "steps": 64,
}
_NUMBERS = {int, float, type(None)}
_NO_TRIPLE = [None, None, None]


class Signal(BaseModel):
    """Regular samples have `start` and `hz`; irregular ones have `times`."""

    model_config = ConfigDict(extra="forbid")

    channel: Channel
    hz: Annotated[float, Field(strict=True, ge=_LOWEST_HZ, allow_inf_nan=False)] | None = None
    # Checked below, as arrays: item by item, a large faulty upload would yield a million errors.
    start: SkipValidation[str | float | None] = None
    times: SkipValidation[list[str | float] | None] = None
    values: SkipValidation[list[float | list[float | None] | None]]


class Upload(BaseModel):
    model_config = ConfigDict(extra="forbid")

    signals: list[Signal] = Field(min_length=1, max_length=10_000, fail_fast=True)


def to_signals(upload: Upload, now: datetime) -> Signals:
    parts: dict[Channel, list[Series]] = {}
    for index, signal in enumerate(upload.signals):
        try:
            values = _values(signal)
            series = Series.of(_times(signal, len(values), now), values)
        except InvalidInputError as error:
            raise InvalidInputError(error.reason, f"signals[{index}].{error.field}") from None
        if len(series):
            parts.setdefault(signal.channel, []).append(series)
    signals = {channel: Series.join(series) for channel, series in parts.items()}
    if sum(len(chunk_starts(series)) for series in signals.values()) > _MOST_CHUNKS:
        raise InvalidInputError("cover too long a time for one upload; send two weeks or less at once", "signals")
    return signals


def to_body(signals: Signals) -> dict[str, Any]:
    """The JSON body that uploads these signals."""
    described = []
    for channel, series in signals.items():
        steps = np.unique(np.diff(series.times))
        timing: dict[str, Any] = {"times": (series.times / SECOND).tolist()}
        if len(steps) == 1 and channel != "ibi" and _LOWEST_HZ <= SECOND / steps[0] <= _HIGHEST_HZ[channel]:
            timing = {"start": int(series.times[0]) / SECOND, "hz": SECOND / int(steps[0])}
        described.append({"channel": channel, **timing, "values": series.values.tolist()})
    return {"signals": described}


def parse_time(value: object, field: str) -> float:
    """Unix seconds, from those or from ISO 8601 with an offset."""
    try:
        if isinstance(value, int | float) and not isinstance(value, bool):
            return float(value)
        if isinstance(value, str) and re.fullmatch(r"\d{9,}(\.\d+)?", value):
            return float(value)
        if isinstance(value, str) and (moment := datetime.fromisoformat(value)).tzinfo:
            return moment.timestamp()
    except (ValueError, OverflowError):
        pass
    raise InvalidInputError("should be ISO 8601 with an offset, or Unix seconds", field)


def _values(signal: Signal) -> Floats:
    values: Any = signal.values
    if not isinstance(values, list):
        raise InvalidInputError("should be a list", "values")
    if signal.channel == "acc":
        triples = [_NO_TRIPLE if value is None else value for value in values]
        if not set(map(type, triples)) <= {list} or not set(map(len, triples)) <= {3}:
            raise InvalidInputError("should each be [x, y, z] or null", "values")
        values = list(chain.from_iterable(triples))
    if not set(map(type, values)) <= _NUMBERS:
        raise InvalidInputError("should be numbers, or null for a missing sample", "values")
    try:
        array = np.fromiter(values, np.float64, len(values))
        missing = np.count_nonzero(np.isnan(array))
        usable = (not missing or missing == values.count(None)) and not (np.abs(array) > LARGEST_VALUE).any()
    except OverflowError:
        usable = False
    if not usable:
        raise InvalidInputError(f"should be finite and within ±{LARGEST_VALUE:g}", "values")
    return array.reshape(-1, 3) if signal.channel == "acc" else array


def _times(signal: Signal, count: int, now: datetime) -> NDArray[np.int64]:
    if signal.times is not None:
        if signal.start is not None or signal.hz is not None:
            raise InvalidInputError("cannot be given together with start or hz", "times")
        if not isinstance(signal.times, list) or len(signal.times) != count:
            raise InvalidInputError("should be a list as long as values", "times")
        return _micros(np.array([parse_time(time, "times") for time in signal.times]), now, "times")
    if signal.hz is None:
        raise InvalidInputError("is required, unless times are given", "hz")
    if signal.hz > _HIGHEST_HZ[signal.channel]:
        raise InvalidInputError(f"should be at most {_HIGHEST_HZ[signal.channel]} for {signal.channel}", "hz")
    (start,) = _micros(np.array([parse_time(signal.start, "start")]), now, "start")
    if start + (count - 1) * SECOND / signal.hz > to_micros(now + CLOCK_TOLERANCE):
        raise InvalidInputError(f"with this hz, puts the last value after the server's time, {now:%FT%TZ}", "start")
    return regular_times(int(start), signal.hz, count)


def _micros(seconds: Floats, now: datetime, field: str) -> NDArray[np.int64]:
    if (seconds > (now + CLOCK_TOLERANCE).timestamp()).any():
        reason = f"is in the future; the server's time is {now:%FT%TZ}, and Unix times are in seconds"
        raise InvalidInputError(reason, field)
    if not (seconds >= EARLIEST.timestamp()).all():
        raise InvalidInputError(f"is before {EARLIEST.year}; check the device's clock", field)
    return np.rint(seconds * SECOND).astype(np.int64)
