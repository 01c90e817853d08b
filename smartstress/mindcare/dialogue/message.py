"""One message from the person, with all that the dialogue needs to know about it."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from smartstress.mindcare.consent import Consent
from smartstress.mindcare.dialogue.state import DialogueState
from smartstress.mindcare.dialogue.wording import can_fill, wordings
from smartstress.mindcare.text import words
from smartstress.mindcare.understanding.meaning import SURE, Meaning
from smartstress.mindcare.understanding.ratings import Rating
from smartstress.mindcare.utterances import OpenQuestion, QuestionKind, Utterance
from smartstress.mindcare.view import PatientView, ProposalBrief

# What is written down about a person takes more certainty than what is said to them.
SURE_ENOUGH_TO_RECORD = 0.8
_SURE_OF_MOOD = 0.5
_WORDINGS_REMEMBERED = 80


@dataclass
class IncomingMessage:
    text: str
    meaning: Meaning
    consent: Consent
    state: DialogueState
    view: PatientView
    may_approve: bool = True
    rating: Rating | None = None
    """If it opens with one. `meaning` is then that of the rest."""

    @property
    def question(self) -> OpenQuestion:
        return self.state.question or OpenQuestion(kind="chat")

    @property
    def now(self) -> datetime:
        return self.view.now.astimezone(self.view.zone)

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def pending(self) -> ProposalBrief | None:
        return self.view.pending_proposal()

    @property
    def opens_with_no(self) -> bool:
        return words(self.text)[:1] in (["no"], ["nope"], ["nah"])

    @property
    def feeling(self) -> str | None:
        return self.mood("feeling", _SURE_OF_MOOD)

    @property
    def theme(self) -> str | None:
        return self.mood("theme", _SURE_OF_MOOD)

    @property
    def is_troubled(self) -> bool:
        """Even if it is unclear by which feeling."""
        is_unclear = self.meaning.confidence.get("feeling", 1) < _SURE_OF_MOOD
        return self.meaning.feeling not in ("fine", "glad") and (self.meaning.feeling is not None or is_unclear)

    def mood(self, name: str, least: float = SURE) -> str | None:
        return getattr(self.meaning, name) if self.meaning.confidence.get(name, 1) >= least else None

    def unused(self, options: Sequence[str], /, **blanks: object) -> str | None:
        """The first that has not been said in this talk. The same words again feel like not being heard."""
        fresh = (words for words in options if can_fill(words, blanks) and _checksum(words) not in self.state.said)
        return next((self._use(words, blanks) for words in fresh), None)

    def words(self, name: str, /, **blanks: object) -> str:
        """The wording that has gone longest without being said."""
        options = [words for words in wordings()[name] if can_fill(words, blanks)]
        said = self.state.said
        return self.unused(options, **blanks) or self._use(min(options, key=lambda w: said.index(_checksum(w))), blanks)

    def say(self, name: str, ask: QuestionKind = "chat", /, **blanks: object) -> Utterance:
        return Utterance(self.words(name, **blanks), OpenQuestion(kind=ask))

    def _use(self, words: str, blanks: dict[str, object]) -> str:
        used = _checksum(words)
        self.state.said = [*(other for other in self.state.said if other != used), used][-_WORDINGS_REMEMBERED:]
        return words.format_map(blanks)


def _checksum(words: str) -> int:
    return zlib.crc32(words.encode())
