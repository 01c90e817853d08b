"""Finds a Whisper model in CTranslate2's format. OpenAI's weights are converted once, into the user's cache."""

import fcntl
import hashlib
import re
import shutil
from pathlib import Path

from smartstress.voice.engines import hub
from smartstress.voice.engines.base import EngineError
from smartstress.voice.engines.threads import Progress
from smartstress.voice.engines.whisper_conversion import SOURCE_FILES, SOURCE_WEIGHTS, convert


def whisper_folder(name: str, progress: Progress) -> Path:
    from huggingface_hub import cached_assets_path

    folder = hub.local_path(name)
    # Without a tokenizer in the folder, faster-whisper would go to the hub for one.
    if folder and all((folder / file).is_file() for file in ("model.bin", "tokenizer.json")):
        return folder
    key = _folder_key(folder) if folder else _hub_key(name)
    target = cached_assets_path("smartstress", "whisper", "int8") / key
    if target.is_dir():
        return target
    with Path(f"{target}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not target.is_dir():
            source = folder or hub.fetch(name, SOURCE_FILES, "the speech model", progress)
            progress("Converting the speech model")
            # It gets its name only when whole, so a killed process leaves nothing that looks usable.
            unfinished = Path(f"{target}.unfinished")
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir()
            convert(source, unfinished)
            unfinished.rename(target)
    return target


def _folder_key(folder: Path) -> str:
    if not (weights := folder / SOURCE_WEIGHTS).is_file():
        raise EngineError("The speech model's folder holds no Whisper model.")
    return hashlib.sha256(f"{folder.resolve()} {weights.stat().st_mtime_ns}".encode()).hexdigest()[:16]


def _hub_key(name: str) -> str:
    if not name.startswith("openai/whisper-"):
        size = re.fullmatch(r"Systran/faster-whisper-(.+)", name)
        raise EngineError(
            f"The speech model {name} is not supported. Set SMARTSTRESS_VOICE_RECOGNISER to "
            f"openai/whisper-{size[1] if size else 'tiny'}, or to a folder that holds a Whisper model."
        )
    return name.replace("/", "--")
