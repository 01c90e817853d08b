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
    save_model(folder, *fit(recordings, seed), recordings, seed)
    print(f"Wrote the model to {folder}")


def evaluate(settings: Settings, data: Path | None, seed: int) -> None:
    recordings = _load(settings, data)
    from smartstress.physiosense.training import evaluation

    results = evaluation.evaluate(recordings, seed, _progress)
    print(f"Stress against rest, out of {evaluation.FOLDS} folds by person")
    print(f"{'study':16}{'device':23}{'people':8}{'AUROC':7}{'95% interval':14}{'scored':8}exercise above .5")
    for result in results:
        interval = "{:.2f}-{:.2f}".format(*result.auroc_interval)
        exercise = "-" if result.exercise_called_stress is None else f"{result.exercise_called_stress:.1%}"
        print(
            f"{result.study:16}{result.device:23}{result.people:<8}{result.auroc:<7.3f}"
            f"{interval:14}{result.scored:<8.1%}{exercise}"
        )


def _load(settings: Settings, data: Path | None) -> list[LabelledRecording]:
    if not all(map(find_spec, ("torch", "sklearn", "onnxscript"))):
        raise UnavailableError('This needs the train extra: run `make install`, or pip install ".[train]"')
    folder = data or settings.data_dir
    if folder is None:
        raise InvalidInputError("is needed, unless SMARTSTRESS_DATA_DIR is set", "--data")
    return load_recordings(folder, _progress)


def _progress(step: str) -> None:
    print(step, file=sys.stderr, flush=True)
