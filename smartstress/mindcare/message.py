"""One message from the person, with what every part of the dialogue needs to know about it."""

import re
from collections.abc import Sequence

from smartstress.mindcare.consent import read_consent
from smartstress.mindcare.cues import read_cues
from smartstress.mindcare.prompts import Prompt
from smartstress.mindcare.text import normalise
from smartstress.mindcare.view import PatientView
from smartstress.runtime.lazy import lazy

_DENIES_A_CAUSE = re.compile(r"\bnot \w+ (?:about|by|over) ")
_SURE_OF_STRESSOR = 0.45


class Heard:
    def __init__(self, text: str, prompt: Prompt | None, view: PatientView, *, may_approve: bool = True) -> None:
        self.may_approve = may_approve
        self.text, self.plain, self.cues = text, normalise(text), read_cues(text)
        self.prompt, self.asked, self.view = prompt, prompt.kind if prompt else None, view
        self.pending = view.pending_proposal()
        self.today = view.now.astimezone(view.zone).date()
        if self.pending and (title := normalise(self.pending.title)):  # "yes, move the budget review"
            text = re.sub(rf"(?<=move )(?:the |my )?{re.escape(title)}", "it", self.plain)
        self.consent = read_consent(text)

    @lazy
    def stressor(self) -> str | None:
        label, probability = self.view.text_model.stressor(
            self.cues.wanted if _DENIES_A_CAUSE.search(self.plain) else self.text
        )
        telling = len(self.plain.split()) > 2 or self.asked in ("check_in", "cause")
        return label if telling and probability >= _SURE_OF_STRESSOR and label != "other" else None

    @lazy
    def earlier(self) -> list[Prompt]:
        """What we have lately asked or spoken about, newest first."""
        return [said.prompt for said in self.view.lately_said() if said.prompt]

    @property
    def ongoing_theme(self) -> str | None:
        return next((prompt.theme for prompt in self.earlier if prompt.theme), None)

    def fresh(self, wordings: Sequence[str]) -> str:
        """The one that we have gone longest without, since the same words again feel like not being heard."""
        said = [utterance.text for utterance in self.view.lately_said()]
        return max(wordings, key=lambda words: next((age for age, text in enumerate(said) if words in text), len(said)))
