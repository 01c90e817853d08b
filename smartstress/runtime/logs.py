"""Logging that cannot leak health data through an exception's message."""

import logging
import traceback
from pathlib import Path
from types import TracebackType

_ExceptionInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


def describe_failure(error: BaseException) -> str:
    """The kind of error and where it arose. Its message is left out: it may quote a patient."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames[:-1] if Path(frame.filename).is_relative_to(Path(__file__).parents[1])]
    places = [f"{Path(frame.filename).name}:{frame.lineno}" for frame in ours + frames[-1:]]
    return f"{type(error).__name__} at {' > '.join(places)}"


class _Formatter(logging.Formatter):
    def formatException(self, ei: _ExceptionInfo) -> str:  # noqa: N802
        return describe_failure(ei[1]) if ei[1] else ""


def configure_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
