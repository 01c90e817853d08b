"""Model files, from a folder, the user's cache or the model hub."""

import io
import logging
import os
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from smartstress.observability.logs import describe_failure
from smartstress.voice.engines.base import EngineError
from smartstress.voice.engines.threads import Progress

logger = logging.getLogger(__name__)

_WORTH_REPORTING_BYTES = 10_000_000
_STEP_PERCENT = 5


def local_path(name: str) -> Path | None:
    """None if `name` is to be looked for on the hub."""
    path = Path(name).expanduser()
    return path if path.exists() or path.is_absolute() or name.startswith(".") else None


def client() -> ModuleType:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # both are read when the library is imported
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    import huggingface_hub

    return huggingface_hub


def cached(repository: str, files: Sequence[str]) -> Path | None:
    """The folder that holds all of `files`, if there is one already."""
    paths = [client().try_to_load_from_cache(repository, file) for file in files]
    return Path(paths[0]).parent if all(isinstance(path, str) for path in paths) else None


def fetch(repository: str, files: Sequence[str], what: str, progress: Progress) -> Path:
    """The folder that holds `files`. The hub is not asked if they are all in the cache."""
    if folder := cached(repository, files):
        return folder
    try:
        bar = _reporting_bar(what, progress)
        paths = [client().hf_hub_download(repository, file, tqdm_class=bar) for file in files]
    except Exception as error:  # the hub's and its HTTP client's errors share no narrower type
        logger.warning("%s could not be downloaded: %s", repository, describe_failure(error))
        raise EngineError(f"{what.capitalize()} could not be downloaded.") from None
    return Path(paths[0]).parent


def _reporting_bar(what: str, progress: Progress) -> type:
    from tqdm import tqdm

    told = -1

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(total=options.get("total"), initial=options.get("initial", 0), file=io.StringIO())

        def update(self, n: float = 1) -> None:
            nonlocal told
            self.n += n
            if (self.total or 0) >= _WORTH_REPORTING_BYTES:
                percent = min(100, int(100 * self.n / self.total) // _STEP_PERCENT * _STEP_PERCENT)
                if percent > told:
                    told = percent
                    progress(f"Downloading {what}: {percent}%")

    return Bar
