"""Model files, from a folder, the user's cache or the model hub."""

import io
import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from smartstress.observability.logs import describe_failure
from smartstress.voice.engines.base import EngineError
from smartstress.voice.engines.threads import Progress

logger = logging.getLogger(__name__)

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # read when the library is imported, as faster-whisper does too
_WORTH_REPORTING_BYTES = 10_000_000


def local_path(name: str) -> Path | None:
    """None if `name` is to be looked for on the hub."""
    path = Path(name).expanduser()
    return path if path.exists() or path.is_absolute() or name.startswith(".") else None


def fetch(repository: str, files: Sequence[str], what: str, progress: Progress) -> Path:
    """The folder that holds `files`. The hub is not asked if they are all in the cache."""
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    told = -1

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(total=options.get("total"), initial=options.get("initial", 0), file=io.StringIO())

        def display(self, *_: Any, **__: Any) -> None:
            nonlocal told
            if (self.total or 0) >= _WORTH_REPORTING_BYTES and (percent := 5 * int(20 * self.n / self.total)) > told:
                told = percent
                progress(f"Downloading {what}: {percent}%")

    def download(**options: Any) -> Path:
        paths = [hf_hub_download(repository, file, **options) for file in files]
        return Path(paths[0]).parent

    with suppress(FileNotFoundError):
        return download(local_files_only=True)
    try:
        return download(tqdm_class=Bar)
    except Exception as error:  # the hub's and its HTTP client's errors share no narrower type
        logger.warning("%s could not be downloaded: %s", repository, describe_failure(error))
        raise EngineError(f"{what.capitalize()} could not be downloaded.") from None
