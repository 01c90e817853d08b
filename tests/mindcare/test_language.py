import pytest

from smartstress.mindcare.understanding.language import language_of


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("hiya can u add nails sat 1pm ta", "en"),
        ("ESTOY MUY CANSADA DE TODO ESTO", "es"),
        ("j'en peux plus de ce boulot", "fr"),
        ("ich kann nicht mehr schlafen", "de"),
        ("nao consigo dormir faz uma semana", "pt"),
        ("我好累", "zh"),
        ("這禮拜還有哪天有空", "zh"),
        ("oggi sono molto stanco e non riesco a dormire", "other"),
        ("오늘 너무 힘들었어요", "other"),
        ("ok", None),
        ("👍 14:30", None),
    ],
)
def test_the_language_is_named_unless_there_is_too_little_to_tell(text, language):
    assert language_of(text) == language
