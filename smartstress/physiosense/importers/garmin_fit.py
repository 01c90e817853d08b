"""Garmin FIT files: heart rate from activities and all-day monitoring, and beats from `hrv` messages."""

import io
import struct
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import numpy as np

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.beats import chain_beats
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.signal.series import SECOND, Series, to_micros

NAME = "Garmin FIT"
_FIT_EPOCH = 631_065_600 * SECOND
_SHORT_STAMP_RANGE = 2**16
_LARGEST_MEASUREMENT = 1000
_DAMAGED = (struct.error, ValueError, LookupError, TypeError, AssertionError, ArithmeticError, OSError)
# Summaries, such as laps, carry times too, but may be written anywhere in the file.
_IN_TIME_ORDER = ("record", "event", "monitoring", "monitoring_info")


def recognises(head: Head) -> bool:
    return head.content[8:12] == b".FIT" and head.content[0] in (12, 14)


def read(sources: list[Source], collector: Collector) -> None:
    for source in sources:
        with source.blamed():
            _read_file(source, collector)


def _read_file(source: Source, collector: Collector) -> None:
    stamps: list[int] = []
    rate_times = []
    rates = []
    intervals = []
    stamps_before = []
    for message in _messages(source.read()):
        if message.name == "hrv":
            beats = message.get_value("time", fallback=None)
            for interval in filter(None, beats if isinstance(beats, tuple) else [beats]):
                intervals.append(_measurement(interval))
                stamps_before.append(len(stamps))
        elif message.name in _IN_TIME_ORDER and (stamp := _stamp(message, stamps[-1] if stamps else None)):
            stamps.append(stamp)
            if rate := message.get_value("heart_rate", fallback=None):
                rate_times.append(stamp)
                rates.append(_measurement(rate))
    collector.add("hr", Series.of(np.array(rate_times, dtype=np.int64), np.array(rates, dtype=np.float64)))
    if intervals and not stamps:
        collector.warn(f"{source.location}: its beats were left out, as nothing in the file says when they were")
    elif intervals:
        # An `hrv` message has no time: it lies between the messages around it, and may outlast the last.
        bounds = np.array([stamps[0], *stamps, stamps[-1] + round(sum(intervals) * SECOND)], dtype=np.int64)
        before = np.array(stamps_before)
        collector.add("ibi", chain_beats(np.array(intervals, dtype=np.float64), bounds[before], bounds[before + 1]))


def _measurement(value: object) -> float:
    """A file declares the type of each field itself, and may declare any."""
    if not (isinstance(value, int | float) and 0 < value < _LARGEST_MEASUREMENT):
        raise InvalidInputError(f"has {value!r:.40} for a heart rate or a beat interval; export it again")
    return value


def _messages(content: bytes) -> Iterator[Any]:
    import fitdecode

    strictness = {"check_crc": fitdecode.CrcCheck.RAISE, "error_handling": fitdecode.ErrorHandling.IGNORE}
    try:
        with fitdecode.FitReader(io.BytesIO(content), **strictness) as frames:
            yield from (frame for frame in frames if frame.frame_type == fitdecode.FIT_FRAME_DATA)
    # The decoder meets damage before it reaches the checksum, and then fails in many ways.
    except (fitdecode.FitError, *_DAMAGED) as error:
        raise InvalidInputError(f"is a damaged or incomplete FIT file ({error}); export it again") from None


def _stamp(message: Any, previous: int | None) -> int | None:
    stamp = message.get_value("timestamp", fallback=None)
    # Until the watch has set its clock, the stamp is a plain number: seconds since it was switched on.
    if isinstance(stamp, datetime):
        return to_micros(stamp)
    low_bits = message.get_value("timestamp_16", fallback=None)
    if previous is None or not isinstance(low_bits, int):
        return None
    # Signed, since monitoring messages are sometimes a little out of order.
    half = _SHORT_STAMP_RANGE // 2
    return previous + ((low_bits - (previous - _FIT_EPOCH) // SECOND + half) % _SHORT_STAMP_RANGE - half) * SECOND
