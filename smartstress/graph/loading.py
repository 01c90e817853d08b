"""Loads the models and the data files ahead of the first message."""

from smartstress.mindcare.dialogue import flows as dialogue
from smartstress.mindcare.dialogue.wording import wordings
from smartstress.mindcare.library.search import load_library
from smartstress.mindcare.llm.models import chat_model
from smartstress.mindcare.safety import explicit_phrases, flows, replies
from smartstress.mindcare.understanding.language import load_identifier
from smartstress.mindcare.understanding.meaning_model import load_meaning_model
from smartstress.mindcare.understanding.model import load_text_model
from smartstress.mindcare.understanding.times import read_when
from smartstress.physiosense.detection.model import load_model
from smartstress.runtime.service import system_clock
from smartstress.settings import Settings
from smartstress.taskrelief import wording


def load_models(settings: Settings) -> None:
    """Raises if one of them, or of the files that MindCare reads, cannot be used."""
    load_model(settings.models_dir)
    explicit_phrases.load_floor()
    flows.load_flows()
    replies.resources(settings, None)
    load_identifier()
    load_meaning_model(settings)
    load_library(settings.library_dir, load_text_model(settings))
    if settings.llm:
        chat_model(settings)


def warm_up(settings: Settings) -> None:
    """Once, as a process starts to serve."""
    load_models(settings)
    read_when("friday at 3pm", system_clock())  # the library compiles its patterns on first use
    for load in (dialogue.flows, dialogue.themes, dialogue.exercises, wordings, wording.wordings):
        load()
