"""Runs heavy work in other processes, at a lower priority, so that the one which answers people stays free.

AnyIO starts them as they are needed, replaces any that has died, and they end when this process does.
"""

import logging
import math
import os
import signal
from collections.abc import Awaitable, Callable
from functools import cache
from typing import IO, Any, Literal, TypeAlias, TypeVar

import anyio
from anyio import to_process, to_thread

from smartstress.db.connection import CONNECTION_ERRORS, create_engine
from smartstress.errors import SmartStressError, UnavailableError
from smartstress.observability.logs import describe_failure
from smartstress.runtime import process_tuning
from smartstress.runtime.service import Service, system_clock
from smartstress.settings import load_settings

logger = logging.getLogger(__name__)

Lane: TypeAlias = Literal["uploads", "large uploads", "calendars", "accounts", "exports"]
_Result = TypeVar("_Result")
_NICENESS = 5
_MOST_FOR_UPLOADS = 8
# After this, a process is taken to be stuck, and is ended.
_LONGEST_S: dict[Lane, float] = {"uploads": 60, "exports": 4 * 3600}
_USUAL_LONGEST_S = 900


class OffloadedWorkError(Exception):
    """A fault of ours in another process."""


class Offload:
    """Each lane has its own places, so that nothing waits behind a heavier kind of work."""

    def __init__(self, service: Service, *, in_processes: bool = False) -> None:
        """Without `in_processes` it uses threads, which can share the service's clock."""
        self._service = service
        self._in_processes = in_processes
        for_uploads = min(max(process_tuning.usable_cores() // 2, 2), _MOST_FOR_UPLOADS)
        places: dict[Lane, int] = {
            "uploads": for_uploads,
            "large uploads": 1,
            "calendars": 2,
            "accounts": 4,
            "exports": 1,
        }
        self._lanes = {lane: anyio.Semaphore(count) for lane, count in places.items()}
        self._all = anyio.CapacityLimiter(sum(places.values()))

    async def run(
        self,
        lane: Lane,
        work: Callable[..., _Result],
        *arguments: Any,
        deadline: float = math.inf,
        check: Callable[[], Awaitable[object]] | None = None,
    ) -> _Result:
        """`work` is given the service first. `check` follows the wait, which ends in `TimeoutError` at `deadline`."""
        with anyio.fail_after(deadline - anyio.current_time()):
            await self._lanes[lane].acquire()
        try:
            if check:
                await check()
            if not self._in_processes:
                return await to_thread.run_sync(work, self._service, *arguments, limiter=self._all)
            shared = [_OpenFile(each) if hasattr(each, "fileno") else each for each in arguments]
            task = self._service.database_url, lane, work, shared
            with anyio.fail_after(_LONGEST_S.get(lane, _USUAL_LONGEST_S)):
                return await to_process.run_sync(_run_here, *task, cancellable=True, limiter=self._all)
        except (anyio.BrokenWorkerProcess, TimeoutError):
            logger.error("A process for %s ended or was stuck", lane)
            raise UnavailableError("This was cut short on the server; send it again") from None
        except OffloadedWorkError as error:
            logger.error("Work on %s failed: %s", lane, error)
            raise
        finally:
            self._lanes[lane].release()


class _OpenFile:
    """It arrives in the other process as the same file, open for reading, although that has no name."""

    def __init__(self, file: IO[bytes]) -> None:
        self._path = f"/proc/{os.getpid()}/fd/{file.fileno()}"
        file.flush()

    def __reduce__(self) -> tuple[object, ...]:
        return open, (self._path, "rb")


def _run_here(database_url: str, lane: Lane, work: Callable[..., _Result], arguments: list[Any]) -> _Result:
    try:
        return work(_own_service(database_url), *arguments)
    except SmartStressError:
        raise
    except CONNECTION_ERRORS:
        raise UnavailableError("The database is not reachable; try again shortly") from None
    except Exception as error:
        raise OffloadedWorkError(describe_failure(error)) from None
    finally:
        for file in (each for each in arguments if hasattr(each, "fileno")):
            file.close()
        if lane != "uploads":
            process_tuning.return_memory()


@cache
def _own_service(database_url: str) -> Service:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and work in hand is to be finished
    process_tuning.lower_priority(_NICENESS)
    process_tuning.settle()
    return Service(load_settings(), database_url, create_engine(database_url), system_clock)
