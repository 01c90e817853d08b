"""Garmin FIT files: heart rate, beats, steps and sleep, from activities and from all-day monitoring."""

import struct
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from itertools import chain, pairwise
from typing import IO, Any, TypeAlias

import numpy as np

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.beats import chain_beats
from smartstress.physiosense.importers.garmin_messages import OtherMessages, each, measurement
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.spill import Spill, batched
from smartstress.physiosense.signal.series import SECOND, Series, to_micros

NAME = "Garmin FIT"
_FIT_EPOCH = 631_065_600 * SECOND
_SHORT_STAMP_RANGE = 2**16
_DAMAGED = (struct.error, ValueError, LookupError, TypeError, AssertionError, ArithmeticError, OSError)
# Summaries, such as laps, carry times too, but may be written anywhere in the file.
_IN_TIME_ORDER = ("record", "event", "monitoring", "monitoring_info")

_Event: TypeAlias = tuple[int, float]
"""A time with its heart rate or NaN, or else 0 with a beat interval."""


def recognises(head: Head) -> bool:
    return head.content[8:12] == b".FIT" and head.content[0] in (12, 14)


def read(source: Source, collector: Collector) -> None:
    with source.open() as file, Spill() as spill:
        others = OtherMessages(spill)
        cut_short = f"{source.location} is cut short, or has a damaged end; its whole records were read"
        blocks = spill.keep(batched(_events(_messages(file, lambda: collector.warn(cut_short)), others)))
        collector.add("hr", map(_heart_rates, blocks))
        if first := next((stamp for block in blocks for stamp, _ in block if stamp), None):
            collector.add("ibi", chain_beats(_beats(blocks, first)))
        elif any(blocks):
            collector.warn(f"{source.location}: its beats were left out, as nothing in the file says when they were")
        others.add_to(collector)
        if others.without_a_clock:
            collector.warn(f"{source.location}: left out the readings from before the watch's clock was set")


def _events(messages: Iterable[Any], others: OtherMessages) -> Iterator[_Event]:
    previous = None
    for message in messages:
        stamp = _stamp(message, previous)
        try:
            others.take(message, stamp)
        except _DAMAGED:
            raise InvalidInputError(f"has a damaged {message.name} message; export it again") from None
        if message.name == "hrv":
            for interval in filter(None, each(message.get_value("time", fallback=None))):
                yield 0, measurement(interval)
        elif message.name in _IN_TIME_ORDER and not stamp:
            others.without_a_clock |= bool(message.get_value("heart_rate", fallback=None))
        elif message.name in _IN_TIME_ORDER and stamp:
            previous = stamp
            rate = message.get_value("heart_rate", fallback=None)
            yield stamp, measurement(rate) if rate else np.nan


def _heart_rates(events: list[_Event]) -> Series:
    times = np.array([stamp for stamp, _ in events], dtype=np.int64)
    return Series.of(times, np.array([rate if stamp else np.nan for stamp, rate in events], dtype=np.float64))


def _beats(blocks: Iterable[list[_Event]], first: int) -> Iterator[tuple[float, int, int]]:
    """An `hrv` message has no time: it lies between the messages around it, and may outlast the last."""
    duration = round(sum(interval for block in blocks for stamp, interval in block if not stamp) * SECOND)
    spans = pairwise(chain([first], (stamp for block in blocks for stamp, _ in block if stamp)))
    low, high = next(spans)
    for stamp, interval in chain.from_iterable(blocks):
        if stamp:
            low, high = next(spans, (stamp, stamp + duration))
        else:
            yield interval, low, high


def _messages(file: IO[bytes], if_cut_short: Callable[[], None]) -> Iterator[Any]:
    import fitdecode

    strictness = {"check_crc": fitdecode.CrcCheck.RAISE, "error_handling": fitdecode.ErrorHandling.IGNORE}
    declared = 0
    is_checked = False
    try:
        with fitdecode.FitReader(file, **strictness) as frames:
            for frame in frames:
                is_checked = frame.frame_type == fitdecode.FIT_FRAME_CRC  # what follows may be only padding
                if frame.frame_type == fitdecode.FIT_FRAME_HEADER:
                    declared += frame.header_size + frame.body_size + 2
                elif frame.frame_type == fitdecode.FIT_FRAME_DATA:
                    yield frame
    # The decoder meets damage before it reaches the checksum, and then fails in many ways.
    except (fitdecode.FitError, *_DAMAGED) as error:
        if not is_checked and not (isinstance(error, fitdecode.FitEOFError) and file.tell() < declared):
            raise InvalidInputError(f"is a damaged FIT file ({error}); export it again") from None
        if_cut_short()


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
