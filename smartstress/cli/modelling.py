"""The `train` and `evaluate` commands."""

import sys
from importlib.util import find_spec
from pathlib import Path

from smartstress.errors import InvalidInputError, UnavailableError
from smartstress.physiosense.training.dataset import LabelledRecording, load_recordings
from smartstress.settings import Settings


def train(settings: Settings, data: Path | None, out: Path | None, seed: int) -> None:
    recordings = _load(settings, data)
    from smartstress.physiosense.training.export import save_model
    from smartstress.physiosense.training.fitting import fit

    folder = out or settings.models_dir
    _progress("Training")
    save_model(folder, fit(recordings, seed))
    print(f"Wrote the model to {folder}")


def evaluate(settings: Settings, data: Path | None, seed: int) -> None:
    recordings = _load(settings, data)
    from smartstress.physiosense.training.evaluation import across_people, across_studies
    from smartstress.physiosense.training.report import report

    tables = report(across_people(recordings, seed, _progress), across_studies(recordings, seed, _progress))
    print(f"Out-of-fold figures, with folds by person; 95% intervals in brackets.\n\n{tables}")


def _load(settings: Settings, data: Path | None) -> list[LabelledRecording]:
    if not all(map(find_spec, ("torch", "sklearn", "onnxscript"))):
        raise UnavailableError('This needs the train extra: run `make install`, or pip install ".[train]"')
    folder = data or settings.data_dir
    if folder is None:
        raise InvalidInputError("is needed, unless SMARTSTRESS_DATA_DIR is set", "--data")
    return load_recordings(folder, _progress)


def _progress(step: str) -> None:
    print(step, file=sys.stderr, flush=True)
