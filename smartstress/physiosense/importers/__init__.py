"""Reads device exports into signals."""

from pathlib import Path

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.e4 import read_e4
from smartstress.physiosense.importers.recording import Recording


def read_recording(path: Path) -> Recording:
    if not path.exists():
        raise InvalidInputError(f"{path} does not exist")
    return read_e4(path)
