"""Finds a Whisper model in CTranslate2's format: ready-made, or converted once into the user's cache."""

import fcntl
import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path

from smartstress.voice.engines import hub
from smartstress.voice.engines.base import EngineError
from smartstress.voice.engines.threads import Progress
from smartstress.voice.engines.whisper_conversion import SOURCE_FILES, SOURCE_WEIGHTS, convert

_WHAT = "the speech model"
_READY_MADE = "Systran/faster-whisper-"
_ORIGINAL = "openai/whisper-"


def whisper_folder(name: str, progress: Progress) -> Path:
    if folder := hub.local_path(name):
        return _from_folder(folder, progress)
    if name.startswith(_ORIGINAL):
        return _from_original(name, progress)
    # The third generation has more mel bands, and lists its vocabulary in another file.
    extras = ("vocabulary.json", "preprocessor_config.json") if "-v3" in name else ("vocabulary.txt",)
    files = ("config.json", "tokenizer.json", *extras, "model.bin")
    if not name.startswith(_READY_MADE):
        return hub.fetch(name, files, _WHAT, progress)
    original = _ORIGINAL + name.removeprefix(_READY_MADE)
    if not hub.cached(name, files) and _place(original).is_dir():
        return _place(original)
    try:
        return hub.fetch(name, files, _WHAT, progress)
    except EngineError:
        return _from_original(original, progress)


def _from_folder(folder: Path, progress: Progress) -> Path:
    # Without a tokenizer in the folder, faster-whisper would go to the hub for one.
    if all((folder / file).is_file() for file in ("model.bin", "tokenizer.json")):
        return folder
    if not (folder / SOURCE_WEIGHTS).is_file():
        raise EngineError("The speech model's folder holds no Whisper model.")
    version = f"{folder.resolve()} {(folder / SOURCE_WEIGHTS).stat().st_mtime_ns}"
    return _converted(_place(hashlib.sha256(version.encode()).hexdigest()[:16]), lambda: folder, progress)


def _from_original(name: str, progress: Progress) -> Path:
    return _converted(_place(name), lambda: hub.fetch(name, (*SOURCE_FILES, SOURCE_WEIGHTS), _WHAT, progress), progress)


def _place(name: str) -> Path:
    return Path(hub.client().cached_assets_path("smartstress", "whisper", "int8")) / name.replace("/", "--")


def _converted(target: Path, source: Callable[[], Path], progress: Progress) -> Path:
    if target.is_dir():
        return target
    with target.with_name(f"{target.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not target.is_dir():
            original = source()
            progress(f"Converting {_WHAT}")
            # It gets its name only when whole, so a killed process leaves nothing that looks usable.
            unfinished = target.with_name(f"{target.name}.unfinished")
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir()
            convert(original, unfinished)
            unfinished.rename(target)
    return target
