import time
from typing import Literal, TypeAlias

from prometheus_client import Histogram

Mark: TypeAlias = Literal["end_of_speech", "final_transcript", "first_token", "last_token", "first_audio", "last_audio"]

_MARKS = Histogram(
    "smartstress_voice_turn_seconds",
    "From when the person stopped speaking to each mark; end_of_speech is when that was noticed",
    ["mark"],
    buckets=(0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1, 1.2, 1.5, 2, 3, 5, 10, 20, 40, 80),
)


class Stopwatch:
    """For one turn. Each mark counts the first time that it is reached."""

    def __init__(self, stopped_speaking_at: float) -> None:
        self._zero = stopped_speaking_at
        self._reached: set[Mark] = set()

    def mark(self, mark: Mark, at: float | None = None) -> None:
        if mark not in self._reached:
            self._reached.add(mark)
            _MARKS.labels(mark).observe(max((at or time.monotonic()) - self._zero, 0))
