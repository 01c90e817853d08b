import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from smartstress.bundled import bundled_folder
from smartstress.errors import UnavailableError
from smartstress.mindcare.understanding.model import load_text_model
from smartstress.mindcare.understanding.training.dataset import own_examples
from smartstress.mindcare.understanding.windows import windows
from smartstress.settings import Settings

STRESSORS = {
    "my boss keeps piling on work": "work",
    "I can't pay the rent, there is no money": "financial",
    "my exams start next week": "school",
}


@pytest.fixture(scope="module")
def model():
    return load_text_model(Settings())


def test_stressors(model):
    found = [model.stressor(text) for text in STRESSORS]
    assert [label for label, _ in found] == list(STRESSORS.values())
    assert all(0.6 < probability <= 1 for _, probability in found)


def test_embeddings_are_unit_rows_that_follow_meaning(model):
    rows = model.embed(["I cannot sleep", "insomnia at night", "the tax return"])
    assert np.linalg.norm(rows, axis=1) == pytest.approx(1)
    assert rows[0] @ rows[1] > 0.5 > rows[0] @ rows[2]


def test_threads_share_one_instance_and_get_their_own_answers(model):
    texts = list(STRESSORS) * 4
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(load_text_model, [Settings()] * 4)) == {model}
        assert list(pool.map(model.stressor, texts)) == list(map(model.stressor, texts))


@pytest.mark.parametrize("joint", [". ", " ", "\n", "\u3002"])
def test_every_part_of_a_long_message_is_read(model, joint):
    words = [f"w{number}x" for number in range(300)]
    read = " ".join(windows(model.tokenizer, joint.join(words)))
    assert [word for word in words if word not in read] == []


def test_missing_weights_mean_the_shipped_ones_and_damaged_ones_are_refused(model, tmp_path):
    (tmp_path / "text.npz").write_bytes(b"from an earlier release")
    assert load_text_model(Settings(models_dir=tmp_path)) is model
    for name in ("text.json", "text-tokenizer.json"):
        shutil.copy(bundled_folder("models") / name, tmp_path)
    (tmp_path / "text.onnx").write_bytes(b"cut short")
    with pytest.raises(UnavailableError, match="checksum"):
        load_text_model(Settings(models_dir=tmp_path))


def test_screening_needs_no_network_model_hub_or_training_library():
    script = (
        "import sys; sys.addaudithook(lambda event, _: event.startswith('socket.') and print(event));"
        "from smartstress.mindcare.understanding.model import load_text_model;"
        "from smartstress.mindcare.safety.screening import screen; from smartstress.settings import Settings;"
        "print(screen(load_text_model(Settings()), 'I have chest pain and my arm is numb').kind,"
        "{'torch', 'sklearn', 'transformers', 'huggingface_hub'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "medical set()\n"


def test_the_shipped_model_is_under_50_mb():
    assert sum(path.stat().st_size for path in bundled_folder("models").glob("text*")) < 50_000_000


def test_the_examples_are_marked_and_none_that_is_held_out_is_trained_on():
    train, validation, test = map(own_examples, ("train", "validation", "test"))
    train += own_examples("contrasts")
    assert {message.source for message in train + validation + test} == {"model-written"}
    trained = {(message.text.lower(), *message.earlier) for message in train}
    assert sum((message.text.lower(), *message.earlier) in trained for message in validation + test) == 0
