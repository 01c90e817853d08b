import json

import pytest

from smartstress.cli import modelling
from smartstress.cli.classify import print_classes
from smartstress.errors import InvalidInputError, UnavailableError
from smartstress.mindcare.understanding import load_understanding
from smartstress.mindcare.understanding.weights import STRESSORS
from smartstress.settings import Settings
from tests.support.processes import run

FRUIT = ("apple", "banana", "cherry", "damson", "elderberry", "fig", "grape", "kiwi", "lemon")


@pytest.fixture
def no_encoder(tmp_path):
    (tmp_path / "empty").mkdir()
    return str(tmp_path / "empty")


@pytest.fixture
def data(tmp_path):
    """Each stressor is a fruit, which the shipped models cannot know."""
    tasks = {
        "stressor": [(f"{f} salad {n}", label) for f, label in zip(FRUIT, STRESSORS, strict=True) for n in range(6)],
        "crisis": [
            row for n in range(6) for row in ((f"I want to die {n}", "crisis"), (f"long day {n}", "not_crisis"))
        ],
        "consent": [("yes please", "yes"), ("righto", "yes"), ("yes, but later", "no")],
    }
    for task, rows in tasks.items():
        (folder := tmp_path / "data/text" / task).mkdir(parents=True)
        for split in ("train", "dev"):
            lines = [json.dumps({"text": text, "label": label}) for text, label in rows]
            (folder / f"{split}.jsonl").write_text("\n".join(lines))
    return tmp_path / "data"


def test_classify_answers_each_line_in_order(tmp_path, no_encoder):
    texts = ["My boss gives me too much work\u2028at work", "I want to end my life", "yes please", ""]
    lines = [json.dumps({"id": 1, "text": text}, ensure_ascii=False) for text in texts]
    (tmp_path / "in.jsonl").write_bytes("\r\n".join([*lines, "", ""]).encode("utf-8-sig"))
    result = run("classify", tmp_path / "in.jsonl", encoder=no_encoder, afresh=True)
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert rows[0] == {"risk": "none", "stressor": "work", "consent": "unclear"}
    assert [(row["risk"], row["consent"]) for row in rows[1:]] == [
        ("explicit", "unclear"),
        ("none", "yes"),
        ("none", "unclear"),
    ]
    assert (result.returncode, result.stderr.count("fallback")) == (0, 1)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b"my secret", "is not JSON"),
        (b'["my secret"]', "needs an object"),
        (b'{"text": 7}', "needs an object"),
        (b'{"text": "secret caf\xe9"}', "is not UTF-8"),
    ],
)
def test_a_bad_line_is_named_and_not_quoted(tmp_path, capsys, line, reason):
    (tmp_path / "in.jsonl").write_bytes(b'{"text": "fine"}\n\n' + line)
    with pytest.raises(InvalidInputError, match=f"in.jsonl, line 3: {reason}") as raised:
        print_classes(Settings(), tmp_path / "in.jsonl")
    assert ("secret" in str(raised.value), capsys.readouterr().out) == (False, "")


def test_train_writes_models_that_are_then_served_and_measured(data, tmp_path, capsys):
    if load_understanding(Settings()).degraded:
        pytest.skip("the encoder is not in the cache and could not be downloaded")
    settings = Settings(models_dir=tmp_path / "models")
    modelling.train(settings, data, None, 0, None)
    assert sorted(path.name for path in settings.models_dir.iterdir()) == ["text.json", "text.npz"]
    assert [load_understanding(settings).stressor(fruit)[0] for fruit in FRUIT] == list(STRESSORS)
    modelling.evaluate(settings, data, 0, "text")
    table = capsys.readouterr().out
    assert "| Measure | Encoder | Fallback |" in table
    assert "| Stressor category correct | 100.0% (54/54) | 100.0% (54/54) |" in table
    assert "| True consent accepted | 50.0% (1/2) | 50.0% (1/2) |" in table


def test_training_says_what_it_lacks(data, tmp_path, no_encoder):
    settings = Settings(models_dir=tmp_path / "models", encoder=no_encoder)
    with pytest.raises(UnavailableError, match="need the encoder"):
        modelling.train(settings, data, None, 0, "text")
    with pytest.raises(InvalidInputError, match="holds no text/"):
        modelling.train(settings, tmp_path / "empty", None, 0, "text")
    with pytest.raises(InvalidInputError, match="for the study"):
        modelling.train(settings, data, None, 0, "stress")
    (data / "text/crisis/dev.jsonl").write_text('{"text": "hello", "label": "fine"}')
    with pytest.raises(InvalidInputError, match="line 1: the label must be one of crisis, not_crisis"):
        modelling.evaluate(settings, data, 0, None)
