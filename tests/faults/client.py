"""A client that tries again, at either API process, until it has an answer."""

import random
import threading
import time

import httpx2

from smartstress.runtime.addresses import tls_context
from tests.faults.tally import BreachError

# Far beyond the longest freeze and the slowest backstop.
STUCK_AFTER_S = 300
_TIMEOUT_S = 15


class AbandonedError(Exception):
    """The run is over."""


class PersistentClient:
    """Stands in for the HTTP client of `tests.support.clinic`."""

    def __init__(self, urls, tally):
        self._urls, self._tally, self._abandoned = urls, tally, threading.Event()
        self._http = httpx2.Client(trust_env=False, verify=tls_context(), timeout=_TIMEOUT_S)

    def abandon(self):
        self._abandoned.set()

    def close(self):
        self._http.close()

    def until(self, condition, what):
        """It comes back sooner than a `Retry-After` asks, which is harder on the service."""
        deadline, pause = time.monotonic() + STUCK_AFTER_S, 0.1
        while not self._abandoned.is_set():
            if result := condition():
                return result
            if time.monotonic() > deadline:
                raise BreachError("stuck", f"waited {STUCK_AFTER_S} s for {what}")
            self._abandoned.wait(pause := min(2 * pause, 2))
        raise AbandonedError

    def request(self, method, path, *, in_crisis=False, **options):
        return self.until(lambda: self._try(method, path, in_crisis, options), f"an answer to {method} {path}")

    def _try(self, method, path, in_crisis, options):
        if not (urls := self._urls()):
            return None
        try:
            response = self._http.request(method, random.choice(urls) + path, **options)
        except httpx2.TransportError as error:
            self._tally.count("Retries", "timeout" if isinstance(error, httpx2.TimeoutException) else "no connection")
            return None
        status = response.status_code
        if status != 429 and status < 500:
            return response
        self._tally.count("Retries", str(status))
        if status not in (429, 503) or "Retry-After" not in response.headers:
            self._tally.breach("answer", f"{method} {path} got {status} with no Retry-After")
        if in_crisis and "crisis_resources" not in response.text:
            self._tally.breach("answer", f"a message of crisis got {status} with no crisis resources")
        return None
