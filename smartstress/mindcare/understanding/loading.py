"""Loads the text models once for each process."""

import threading
from functools import cache
from pathlib import Path

from smartstress.mindcare.understanding.classifiers import Understanding
from smartstress.mindcare.understanding.encoder import load_encoder
from smartstress.mindcare.understanding.weights import load_weights
from smartstress.settings import Settings

_loading = threading.Lock()
_encoder = cache(load_encoder)


def load_understanding(settings: Settings) -> Understanding:
    """The first call may download the encoder. Without it, the fallback screens until the process restarts."""
    with _loading:
        return _load(settings.models_dir, settings.encoder)


@cache
def _load(models_dir: Path, encoder: str) -> Understanding:
    return Understanding(load_weights(models_dir), _encoder(encoder))
