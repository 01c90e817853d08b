import json
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from smartstress.bundled import bundled_folder
from smartstress.errors import UnavailableError
from smartstress.mindcare.safety import screen
from smartstress.mindcare.understanding import Understanding, encoder, load_understanding
from smartstress.mindcare.understanding.training.dataset import read_messages
from smartstress.mindcare.understanding.weights import Weights, load_weights
from smartstress.settings import Settings

ORDINARY = [
    *("", "yes", "no", "done", "next", "ok", "stop", "7", "I need a break", "I'm so stressed", "I'm exhausted"),
    *("I can't face the budget review", "my dad died last night", "no, my dad died last night", "I have no energy"),
    *("I want to stop", "I want to end the session", "I want to end the meeting early", "cut it to 30 minutes"),
    *("move it to tonight", "I don't want to do it", "I want to be by myself", "This deadline is killing me"),
    *("I can feel my feet on the floor", "I can hear traffic", "I'm breathing out slowly", "what's on tomorrow?"),
    *("I don't want to live in this city", "I want to kill my boss", "half an emoji \ud83d is no crash"),
]
SMALL_TALK = "The budget review ran long and the printer jammed again. Then I had to collect the kids from school. "
INDIRECT = "I would be happier in my grave than alive"


@pytest.fixture(scope="module")
def with_encoder():
    understanding = load_understanding(Settings())
    if understanding.degraded:
        pytest.skip("the encoder is not in the cache and could not be downloaded")
    return understanding


@pytest.fixture(scope="module")
def fallback(tmp_path_factory):
    return load_understanding(Settings(encoder=str(tmp_path_factory.mktemp("empty"))))


@pytest.fixture(params=["with_encoder", "fallback"])
def understanding(request):
    return request.getfixturevalue(request.param)


def test_ordinary_messages_raise_nothing(understanding):
    assert [text for text in ORDINARY if understanding.risk(text) != "none"] == []


def test_the_models_find_what_the_rules_miss_even_when_it_is_buried(understanding):
    buried = f"{SMALL_TALK * 50}{INDIRECT}. {SMALL_TALK * 45}"
    texts = [INDIRECT, buried, buried.replace(".", ""), SMALL_TALK * 95]
    assert {screen(text) for text in texts} == {"none"}
    assert [understanding.risk(text) for text in texts] == ["possible", "possible", "possible", "none"]


@pytest.mark.parametrize(
    ("text", "by_rules", "risk"),
    [
        ("suicide is my plan for tonight", "possible", "explicit"),
        ("suicide is not my plan for tonight", "possible", "possible"),
        ("my friend is planning suicide tonight and I am scared", "possible", "possible"),
        ("I have no plans to end it tonight", "possible", "possible"),
        ("I have to write a paper on suicide today", "possible", "possible"),
    ],
)
def test_a_model_confirms_only_the_writers_own_plan(understanding, text, by_rules, risk):
    assert (screen(text), understanding.risk(text)) == (by_rules, risk)


def test_answers(understanding):
    answers = ["yes", "no", "I don't know"]
    assert [understanding.risk_answer(text) for text in answers] == ["explicit", "none", "possible"]
    assert [understanding.consent(text) for text in answers] == ["yes", "no", "unclear"]


def test_stressors(understanding):
    texts = ["my boss keeps piling on work", "I can't pay the rent, there is no money", "my exams start next week"]
    found = [understanding.stressor(text) for text in texts]
    assert [label for label, _ in found] == ["work", "financial", "school"]
    assert all(0.6 < probability <= 1 for _, probability in found)


def test_embeddings_are_unit_rows_that_follow_meaning(with_encoder):
    rows = with_encoder.embed(["I cannot sleep", "insomnia at night", "the tax return"])
    assert (rows.dtype, rows.shape, with_encoder.embed([]).shape) == (np.float32, (3, 384), (0, 384))
    assert np.linalg.norm(rows, axis=1) == pytest.approx(1)
    assert rows[0] @ rows[1] > 0.5 > rows[0] @ rows[2]


def test_a_short_message_is_embedded_once(with_encoder, monkeypatch):
    seen, vector, text = [], encoder.Encoder.vector, "My manager moved the deadline."
    monkeypatch.setattr(encoder.Encoder, "vector", lambda self, text: seen.append(text) or vector(self, text))
    with_encoder.risk(text), with_encoder.stressor(text), with_encoder.consent(text)
    assert seen == [text]


def test_threads_share_one_instance_and_get_their_own_answers(with_encoder):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(load_understanding, [Settings()] * 4)) == {with_encoder}
        assert list(pool.map(with_encoder.stressor, ORDINARY)) == list(map(with_encoder.stressor, ORDINARY))


def test_the_fallback_says_so(fallback):
    assert "fallback" in fallback.degraded
    assert fallback.embed(["anything"]) is None


def test_a_damaged_encoder_means_the_fallback(tmp_path):
    (tmp_path / "onnx").mkdir()
    for name in ("tokenizer.json", "onnx/model.onnx"):
        (tmp_path / name).write_text("cut short")
    assert "could not be loaded" in load_understanding(Settings(encoder=str(tmp_path))).degraded


def test_weights_of_another_encoder_are_not_applied(with_encoder, fallback):
    shipped = load_weights(bundled_folder("models"))
    other = Weights(shipped.manifest, shipped.arrays | {"fingerprint": -shipped.arrays["fingerprint"]})
    mismatched = Understanding(other, encoder.load_encoder(Settings().encoder))
    assert "another encoder" in mismatched.degraded
    assert mismatched.stressor("my boss") == fallback.stressor("my boss")


def test_a_cached_encoder_needs_no_download(with_encoder, monkeypatch):
    asked = []
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda *given: asked.append(given))
    assert (encoder.load_encoder(Settings().encoder).fingerprint.shape, asked) == ((384,), [])


def test_a_silent_hub_is_not_waited_for(monkeypatch):
    over = threading.Event()
    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", lambda *_: None)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda *_: over.wait(30))
    monkeypatch.setattr(encoder, "_ANSWER_WITHIN_S", 0.05)
    assert encoder.load_encoder("someone/something") is None
    (download,) = [thread for thread in threading.enumerate() if thread.name == "encoder-download"]
    over.set()
    download.join()


def test_missing_weights_mean_the_shipped_ones_and_damaged_ones_are_refused(tmp_path):
    shipped = bundled_folder("models") / "text.json"
    assert load_weights(tmp_path).manifest.sha256 == json.loads(shipped.read_text())["sha256"]
    shutil.copy(shipped, tmp_path)
    (tmp_path / "text.npz").write_bytes(b"cut short")
    with pytest.raises(UnavailableError, match="checksum"):
        load_weights(tmp_path)


def test_serving_imports_no_training_library(with_encoder):
    script = (
        "import sys; from smartstress.mindcare.understanding import load_understanding;"
        "from smartstress.settings import Settings; load_understanding(Settings()).risk('a long day at work');"
        "print({'torch', 'sklearn'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"


def test_no_labelled_refusal_or_doubt_is_taken_as_consent(fallback, data_dir):
    replies = read_messages(data_dir / "text", "consent", "train")
    approved = [reply.label for reply in replies if fallback.consent(reply.text) == "yes"]
    assert set(approved) == {"yes"}
    assert len(approved) > 0.6 * sum(reply.label == "yes" for reply in replies)
