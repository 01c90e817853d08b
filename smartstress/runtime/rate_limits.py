"""How often each caller may ask for what. Counted in this process's memory, so it costs no query."""

import math
import threading
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass

from smartstress.errors import SmartStressError
from smartstress.runtime.clock import Clock

_MOST_REMEMBERED = 20_000


@dataclass(frozen=True, eq=False)
class Rate:
    """A token bucket: `burst` at once, and then `per_minute`."""

    what: str
    burst: int
    per_minute: int


# A week's backlog, as an upload for every 30 s, is 20,160 requests.
REQUESTS = Rate("requests", 25_000, 3000)
MESSAGES = Rate("messages", 2000, 300)
HEAVY_WORK = Rate("imports, exports, connections and calls", 1000, 60)
TEST_NOTIFICATIONS = Rate("test notifications", 20, 1)
FAILED_REQUESTS = Rate("failed requests from this address", 1000, 300)
LINK_REQUESTS = Rate("requests for a link from this address", 100, 10)


class RateLimitedError(SmartStressError):
    def __init__(self, rate: Rate, retry_after_s: int) -> None:
        super().__init__(f"Too many {rate.what}; try again in {retry_after_s} s")
        self.retry_after_s = retry_after_s


class RateLimits:
    def __init__(self, clock: Clock, scale: float, most_remembered: int = _MOST_REMEMBERED) -> None:
        self._clock = clock
        self._scale = scale
        self._most_remembered = most_remembered
        # Apart for each rate, so that a flood of addresses cannot push the callers out.
        self._buckets: dict[Rate, OrderedDict[Hashable, tuple[float, float]]] = {}
        self._lock = threading.Lock()

    def spend(self, rate: Rate, who: Hashable) -> None:
        """A refusal costs nothing, so waiting as long as it says is always enough."""
        burst = max(rate.burst * self._scale, 1)
        per_second = rate.per_minute * self._scale / 60
        with self._lock:
            buckets = self._buckets.setdefault(rate, OrderedDict())
            now = self._clock().timestamp()
            left, counted_at = buckets.pop(who, (burst, now))
            left = min(left + max(now - counted_at, 0) * per_second, burst)
            buckets[who] = (left - 1 if left >= 1 else left, now)
            if len(buckets) > self._most_remembered:
                buckets.popitem(last=False)  # whoever has been quiet longest starts afresh
        if left < 1:
            raise RateLimitedError(rate, math.floor((1 - left) / per_second) + 1)
