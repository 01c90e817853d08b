"""Whether a patient may be sent a check-in. Every kind of check-in asks here."""

from datetime import datetime

from smartstress.care import alerts, check_ins
from smartstress.care.tables import CareSession, Patient
from smartstress.mindcare import transcript
from smartstress.mindcare.dialogue.check_ins import OPEN_QUESTION_TIME, is_open_question
from smartstress.mindcare.safety import danger
from smartstress.mindcare.utterances import QuestionKind
from smartstress.runtime.service import Transaction


class CheckInLimits:
    """As they stand when it is made."""

    def __init__(self, tx: Transaction, patient: Patient) -> None:
        self._tx = tx
        self._patient = patient
        self._sent = transcript.check_ins_since(tx, patient.id, tx.now - 2 * check_ins.LONGEST_COOLDOWN)
        self._times = [one.at for one in self._sent]
        self.next_chosen = check_ins.next_chosen(tx, patient, self._times)

    def is_paused(self, session: CareSession | None) -> bool:
        if session is None or session.closed_at or alerts.on_hold(self._tx, self._patient.id):
            return True
        return danger.is_being_talked_about(self._tx, self._patient.id)  # a racing heart then needs no question

    def has_just_asked_about_an_episode(self) -> bool:
        asked = [one.at for one in self._sent if one.kind == "check_in"]
        return check_ins.is_cooling_down(self._patient, self._tx.now, asked)

    def settings_allow(self, kind: QuestionKind, at: datetime) -> bool:
        """By the budget, the cooldown, any snooze and the quiet hours. Their chosen time keeps its place in them."""
        is_chosen = kind == "rating"
        # Or a cooldown of a whole day would make each one later than the last.
        cooling = [one.at for one in self._sent if not (is_chosen and one.kind == kind)]
        return (
            check_ins.is_welcome(self._patient, at, self._times)
            and not check_ins.is_cooling_down(self._patient, at, cooling)
            and (is_chosen or check_ins.leaves_room(self._patient, at, self._times, self.next_chosen))
        )

    def allow(self, kind: QuestionKind, session: CareSession | None) -> bool:
        now = self._tx.now
        if session is None or not self.settings_allow(kind, now) or self.is_paused(session):
            return False
        last = transcript.last_said(self._tx, session.id)
        is_fresh = last is not None and now - last.created_at < OPEN_QUESTION_TIME
        return not (is_fresh and is_open_question(transcript.prompt_of(last)))

    def chosen_due(self, session: CareSession | None) -> datetime | None:
        """The chosen time for which a check-in is to be sent now."""
        has_come = self.next_chosen is not None and self.next_chosen <= self._tx.now
        return self.next_chosen if has_come and self.allow("rating", session) else None
