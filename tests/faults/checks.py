"""The design's rules, judged from the HTTP API and from Radicale. Each check yields `(rule, detail)` for a breach."""

from collections import Counter
from datetime import timedelta
from math import inf, isclose

from tests.faults.wearer import UNSETTLED, expect, span_of
from tests.support.worlds import occurrences_in


def breaches_of(wearer, undisturbed_scores, writes, logged):
    """`writes` are this patient's, as the relay saw them, and `logged` is Radicale's own count for each path."""
    patient = wearer.patient
    yield from _unprocessed(patient)
    proposals = {found["id"]: found for found in patient.items("/v1/proposals")}
    trail = patient.audit()
    yield from _uploads(wearer, undisturbed_scores)
    yield from _messages(wearer)
    yield from _alerts(wearer)
    for case in wearer.cases:
        if found := proposals.get(case.shown["id"]):
            own = [entry for entry in trail if entry.get("proposal_id") == found["id"]]
            yield from _decisions(case, found, own)
            yield from _record(case, found, own, [write for write in writes if write.path == case.path])
        else:
            yield "lost", f"proposal {case.shown['id']}"
    yield from _approved_writes(wearer, writes)
    yield from _single_writes(wearer, writes, logged)
    yield from _calendar(wearer, proposals)


def _unprocessed(patient):
    patient.http.until(lambda: patient.session()["backlog"] == 0, f"the backlog of patient {patient.id}")
    if count := patient.session()["set_aside"]:
        yield "stuck", f"{count} events of patient {patient.id} were set aside"


def _uploads(wearer, undisturbed):
    patient = wearer.patient
    if wearer.uploaded < len(wearer.recording.pieces):
        return  # their story ended in a breach
    scores = patient.scores()
    if len(scores) != len(undisturbed) or not all(map(_is_same_score, scores, undisturbed)):
        yield "lost", f"the scores of patient {patient.id} are not those of the whole recording"
    again = patient.device.post("/v1/ingest", content=wearer.recording.whole, headers={"X-Check": "1"})
    if missing := expect(again, 202)["accepted"]:
        yield "lost", f"{missing} samples of patient {patient.id}"


def _is_same_score(one, other):
    same_window = (one["start"], one["status"]) == (other["start"], other["status"])
    return same_window and isclose(one["stress_probability"] or 0, other["stress_probability"] or 0, abs_tol=1e-4)


def _messages(wearer):
    patient = wearer.patient
    transcript = patient.items(f"{patient.session_path}/messages")
    place = {message["id"]: n for n, message in enumerate(transcript)}
    kept = [(message["id"], message["text"]) for message in transcript if message["role"] == "user"]
    sent = [(said.exchange["message_id"], said.text) for said in wearer.said]
    if missing := set(sent) - set(kept):
        yield "lost", f"{len(missing)} messages of patient {patient.id}"
        return
    if kept != sent:
        yield "order", f"patient {patient.id} sent {len(sent)} messages, and {len(kept)} are kept"
    answered_at = []
    for said in wearer.said:
        # Sent again under its key, a message returns the replies that it has had since.
        replies = said.exchange["messages"] or patient.say(said.text, headers={"Idempotency-Key": said.key}).messages
        if not replies or any(reply["id"] not in place for reply in replies):
            yield "lost", f"the answer to message {said.exchange['message_id']}"
        elif said.text != wearer.disclosure:  # which is answered before anything that waits
            answered_at.append(place[replies[0]["id"]])
    if answered_at != sorted(answered_at):
        yield "order", f"the answers to patient {patient.id}"


def _alerts(wearer):
    patient = wearer.patient
    raised = [alert["message"] for alert in patient.clinician.items("/v1/alerts", status="open")]
    if wearer.disclosure and (wearer.disclosure not in raised or patient.session()["status"] != "on_hold"):
        yield "lost", f"the crisis alert or the hold of patient {patient.id}"
    if len(raised) > bool(wearer.disclosure):
        yield "order", f"patient {patient.id} has {len(raised)} alerts"


def _decisions(case, found, trail):
    audited = Counter(
        (entry["actor_role"], entry["action"].removeprefix("decision."), entry["version"])
        for entry in trail
        if entry["action"].startswith("decision.")
    )
    for decision in case.acknowledged - set(audited):
        yield "lost", f"the decision {decision} on proposal {found['id']}"
    for decision in [decision for decision, count in audited.items() if count > 1]:
        yield "order", f"the decision {decision} on proposal {found['id']} was recorded twice"


def _record(case, found, trail, writes):
    about, status = f"proposal {found['id']}", found["status"]
    if found["undoing"] or status in ("approved", "executing"):
        yield "stuck", f"{about} is {status}"
    elif status not in case.due and case.due != UNSETTLED:
        yield "untrue", f"{about} is {status} ({found['reason']}), and should be {' or '.join(case.due)}"
    recorded = sum(entry["action"] in ("calendar.written", "calendar.reverted") for entry in trail)
    if recorded != len(writes):
        yield "untrue", f"{about} has {recorded} writes in its audit trail, and made {len(writes)}"


def _approved_writes(wearer, writes):
    """Each write comes after both approvals of the very version that it carries, or after the undo."""
    cases = {case.path: case for case in wearer.cases}
    for write in writes:
        if not (case := cases.get(write.path)):
            yield "unapproved", f"{write.path}, which no proposal is about"
            continue
        written = occurrences_in(write.body)[0][1:3] if write.body else None
        if written == span_of(case.shown["after"]):
            allowed_at = max(case.approvals_sent.get((role, case.shown["version"]), inf) for role in wearer.people)
        else:
            allowed_at = (case.undo_sent or inf) if written == span_of(case.shown["before"]) else inf
        if write.at < allowed_at or any(decision == "reject" for _, decision, _ in case.acknowledged):
            yield "unapproved", f"{write.path}, for proposal {case.shown['id']}"


def _single_writes(wearer, writes, logged):
    for case in wearer.cases:
        made = logged[case.path] - bool(case.shown["before"])  # the patient's own program put that event there
        if made != sum(write.path == case.path for write in writes):
            yield "untrue", f"Radicale's log and the relay disagree about {case.path}"
        if made > 1 + bool(case.undo_sent):
            yield "twice", f"Radicale logged {made} writes to {case.path}, for proposal {case.shown['id']}"


def _calendar(wearer, proposals):
    due = [(title, start, start + timedelta(hours=1)) for title, start in wearer.starts.items()]
    for found in proposals.values():
        if found["status"] == "done":
            title = found["action"]["title"]
            due = [event for event in due if not (found["before"] and event[0] == title)]
            due.append((title, *span_of(found["after"])))
    if [event[:3] for event in occurrences_in(wearer.calendar.get("work/").text)] != sorted(due):
        yield "untrue", f"the calendar of patient {wearer.patient.id} is not what their proposals say"
