"""Logging that cannot leak health data or secrets, through an exception's message or a library's words."""

import json
import logging
import sys
import threading
import traceback
from collections.abc import Mapping
from contextvars import ContextVar
from datetime import UTC, datetime
from pathlib import Path
from types import MappingProxyType

from smartstress.settings import Settings

# What every line of the current request or job carries. Each runs in a task, and so a context, of its own.
log_context: ContextVar[Mapping[str, object]] = ContextVar("log_context", default=MappingProxyType({}))

_OURS = "smartstress"
# Their messages are fixed text, once the values that would fill them in are left out.
_FIXED_WORDING = ("uvicorn.error", "psycopg.pool")


def describe_failure(error: BaseException) -> str:
    """The kind of error and where it arose. Its message is left out: it may quote a patient."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames[:-1] if Path(frame.filename).is_relative_to(Path(__file__).parents[1])]
    places = [f"{Path(frame.filename).name}:{frame.lineno}" for frame in ours + frames[-1:]]
    return f"{type(error).__name__} at {' > '.join(places)}"


def configure_logging(level: str = "warning", *, as_json: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines() if as_json else _Text())
    # Below a warning, libraries report each address, statement and body, and some set their own level.
    handler.addFilter(lambda record: _is_ours(record) or record.levelno >= logging.WARNING)
    handler.setLevel(level.upper())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger(_OURS).setLevel(level.upper())


def configure_service_logging(settings: Settings) -> None:
    """Also takes over what Python itself would print, since a warning or a traceback may quote a patient."""
    as_json = not sys.stderr.isatty() if settings.log_format == "auto" else settings.log_format == "json"
    configure_logging(settings.log_level, as_json=as_json)
    logging.captureWarnings(True)
    sys.excepthook = lambda _kind, error, _traceback: _log_uncaught(error)
    sys.unraisablehook = lambda failure: _log_uncaught(failure.exc_value)
    threading.excepthook = lambda failure: _log_uncaught(failure.exc_value)


def _log_uncaught(error: BaseException | None) -> None:
    logging.getLogger(__name__).error("Nothing handled an error", exc_info=error)


def _is_ours(record: logging.LogRecord) -> bool:
    return record.name.partition(".")[0] == _OURS


def _message(record: logging.LogRecord) -> str:
    if _is_ours(record):
        return record.getMessage()
    if record.name in _FIXED_WORDING and isinstance(record.msg, str):
        return record.msg.strip()
    if record.name.startswith("procrastinate") and hasattr(record, "action"):
        return str(record.action)
    return f"A library's message is withheld; see {record.filename}:{record.lineno}"


def _entry(record: logging.LogRecord) -> dict[str, object]:
    entry = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": _message(record),
        **log_context.get(),
        **(getattr(record, "fields", {}) if _is_ours(record) else {}),
    }
    if record.exc_info and record.exc_info[1]:
        entry["error"] = describe_failure(record.exc_info[1])
    return entry


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_entry(record), default=str)


class _Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _entry(record)
        start = f"{entry.pop('time')} {str(entry.pop('level')).upper()} {entry.pop('logger')}: {entry.pop('message')}"
        return " ".join([start, *(f"{name}={value}" for name, value in entry.items())])
