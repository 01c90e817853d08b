import re

import pytest
import torch

from smartstress.errors import InvalidInputError
from smartstress.physiosense.model import load_model
from smartstress.physiosense.signals import SECOND
from smartstress.physiosense.simulation import simulate
from smartstress.physiosense.training import evaluation
from smartstress.physiosense.training.dataset import examples, load_recordings
from smartstress.physiosense.training.export import save_model
from smartstress.physiosense.training.fitting import fit, stack_inputs
from tests.support.processes import output_of
from tests.support.recordings import e4_files, write_zip

HEADER = "recording,subject,start_s,end_s,phase,label"


@pytest.fixture(scope="module")
def studies(tmp_path_factory):
    """Five simulated people, the first of them recorded twice."""
    study = tmp_path_factory.mktemp("studies") / "simulated"
    study.mkdir()
    rows = [HEADER]
    for number in range(6):
        signals = simulate(1_800_000_000 * SECOND, 11, stress=[(6, 9)], exercise=[(9, 11)], seed=number)
        write_zip(study / f"R{number}.zip", e4_files(signals, dated=number % 2))
        spans = "0,360,a,rest", "360,540,b,stress", "540,660,c,exercise"
        rows += [f"R{number},P{number % 5},{span}" for span in spans]
    (study / "segments.csv").write_text("\n".join(rows))
    return study.parent


@pytest.fixture(scope="module")
def recordings(studies):
    return load_recordings(studies, print)


def test_the_served_model_equals_the_torch_one(recordings, tmp_path):
    activity, ensemble = fit(recordings, seed=0)
    save_model(tmp_path, activity, ensemble, recordings, seed=0)
    scored = [example for example in examples(recordings, activity) if example.inputs]
    with torch.no_grad():
        expected = ensemble(*stack_inputs(scored)).tolist()
    assert [load_model(tmp_path).probability(*e.inputs) for e in scored] == pytest.approx(expected, abs=1e-4)
    assert b"smartstress/physiosense" not in (tmp_path / "physiosense.onnx").read_bytes()


def test_nobody_is_tested_on_a_model_that_saw_them(recordings, monkeypatch):
    trained_on, tested_on = [], []

    def noting(function, people):
        def noted(given, other):
            people.append({recording.person for recording in given})
            return function(given, other)

        return noted

    monkeypatch.setattr(evaluation, "fit", noting(fit, trained_on))
    monkeypatch.setattr(evaluation, "examples", noting(examples, tested_on))
    results = evaluation.evaluate(recordings, 0, print)
    assert [train & test for train, test in zip(trained_on, tested_on, strict=True)] == [set()] * 5
    assert len(set().union(*tested_on)) == 5
    assert results[0].auroc > 0.9


def test_train_writes_a_model_that_score_then_uses(studies, tmp_path):
    output_of("train", "--data", studies, "--out", tmp_path)
    recording = studies / "simulated/R0.zip"
    assert output_of("score", recording, models_dir=tmp_path) != output_of("score", recording)


@pytest.mark.parametrize(
    "table",
    [
        "recording;subject",
        HEADER,
        f"{HEADER}\nR0,P0,0,inf,a,rest",
        f"{HEADER}\nR0,P0,0,soon,a,rest",
        f"{HEADER}\nR0,P0,0,9,a,calm",
    ],
)
def test_a_faulty_span_table_names_its_line(tmp_path, table):
    (tmp_path / "study").mkdir()
    (tmp_path / "study/segments.csv").write_text(table)
    with pytest.raises(InvalidInputError, match=r"segments.csv: line \d"):
        load_recordings(tmp_path, print)


def test_evaluate_reaches_the_floor_on_the_real_studies(data_dir):
    table = output_of("evaluate", "--data", data_dir)
    auroc = {study: float(value) for study, value in re.findall(r"(\w+) +wristband +\d+ +([\d.]+)", table)}
    assert auroc["hongn"] >= 0.80
    assert auroc["stress_predict"] >= 0.74
