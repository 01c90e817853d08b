"""`interrupt_before` pauses but does not approve. Each way past the pause, and each fault of the obvious graph."""

from datetime import timedelta
from uuid import UUID

import pytest
from langgraph.graph import END
from langgraph.types import Command

from smartstress.care.access import SYSTEM, lock_row
from smartstress.care.tables import CareSession
from smartstress.graph import turn
from smartstress.graph.assembly import GATE, build_graph
from smartstress.graph.state import Turn
from smartstress.graph.turn import graph_on, run_turn, thread_of
from smartstress.physiosense.signal.series import SECOND, to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.runtime import inbox
from smartstress.taskrelief.execution import executor
from tests.support.clinic import at_once, ok

FRESH = {"event": None, "samples_budget": 0}


def drive(clinic, patient, graph_input, config=None, **options):
    """Call the graph directly, as careless code might. Returns the nodes that ran."""
    with clinic.service.transaction() as tx:
        turn = Turn(tx, *lock_row(tx, SYSTEM, CareSession, patient.session_id))
        config = config or thread_of(patient.session_id)
        steps = graph_on(tx).stream(graph_input, config, context=turn, durability="exit", **options)
        return [node for step in steps for node in step]


def assert_still_waiting(clinic, patient, proposal):
    clinic.settle()
    assert patient.proposal(proposal)["status"] == "pending"
    assert patient.starts() == [patient.review_start]


def test_the_graph_is_cyclic_and_the_gate_is_the_only_way_to_the_tool():
    graph = build_graph()
    edges = {(edge.source, edge.target) for edge in graph.get_graph().edges}
    assert graph.interrupt_before_nodes == [GATE]
    assert {source for source, target in edges if target == "execute_tool"} == {GATE}
    assert {("physio_sense", "mind_care"), ("mind_care", "physio_sense"), ("execute_tool", "mind_care")} <= edges


def test_a_proposal_pauses_the_graph_before_the_gate(clinic, patient):
    proposal = patient.ask_to_move()
    state = clinic.graph_state(patient)
    assert state.next == (GATE,)
    assert state.values["awaiting_human_confirmation"] is True
    assert state.values["current_stressor"] == "Budget review"
    expected = {"proposal_id": proposal["id"], "tool_name": "move_event", "tool_input": proposal["action"]}
    assert state.values["suggested_action"] == expected


@pytest.mark.parametrize(
    "resume",
    [
        None,
        Command(resume="no"),
        Command(resume="yes"),
        Command(resume=False),
        Command(update={"current_stressor": "unrelated"}),
        Command(update={"human_confirmation_response": "yes"}),
        Command(goto=END),
    ],
    ids=repr,
)
def test_any_resume_passes_the_pause_but_not_the_gate(clinic, patient, resume):
    proposal = patient.agreed_proposal()
    ran = drive(clinic, patient, resume)
    assert GATE in ran
    assert "execute_tool" not in ran
    assert clinic.graph_state(patient).next == (GATE,)
    assert_still_waiting(clinic, patient, proposal)


def test_fresh_input_with_its_own_interrupts_reaches_the_gate_and_stops_there(clinic, patient):
    proposal = patient.agreed_proposal()
    ran = drive(clinic, patient, FRESH, interrupt_before=["execute_tool"], interrupt_after=[GATE])
    assert GATE in ran
    assert clinic.graph_state(patient).next == ("mind_care",)
    assert_still_waiting(clinic, patient, proposal)

    ok(patient.clinician.decide(proposal))
    clinic.settle()
    assert patient.writes() == 1


def test_the_tool_itself_refuses_a_proposal_that_is_not_approved(clinic, patient):
    proposal = patient.agreed_proposal()
    with clinic.service.transaction() as tx:
        forged = {"human_confirmation_response": "yes"}
        graph_on(tx).update_state(thread_of(patient.session_id), forged, as_node=GATE)
    assert "execute_tool" in drive(clinic, patient, None)
    assert_still_waiting(clinic, patient, proposal)


def test_a_status_of_approved_is_not_enough_without_the_decisions(clinic, patient):
    patient.agreed_proposal()
    clinic.sql("UPDATE proposals SET status = 'approved'")
    assert "execute_tool" not in drive(clinic, patient, None)


def test_fresh_input_never_passes_the_gate(clinic, patient):
    proposal = patient.agreed_proposal()
    for _ in range(50):
        assert GATE not in drive(clinic, patient, FRESH)
    assert clinic.graph_state(patient).next == (GATE,)
    assert_still_waiting(clinic, patient, proposal)


def test_an_approval_is_not_lost_on_a_thread_that_is_not_paused(clinic, patient):
    proposal = patient.agreed_proposal()
    with clinic.service.transaction() as tx:
        graph_on(tx).checkpointer.delete_thread(str(patient.session_id))
    ok(patient.clinician.decide(proposal))
    clinic.settle()
    assert patient.writes() == 1


def test_the_monitoring_loop_ends_however_much_is_waiting(clinic, patient):
    hour = 3600 * SECOND
    for hours_ago in range(2, 122, 2):
        patient.upload({"hr": simulate(to_micros(clinic.now()) - hours_ago * hour, 0.1)["hr"]})
    assert run_turn(clinic.service, patient.session_id)
    assert 55 <= patient.session()["backlog"] <= 57  # one run went round until its budget was spent
    clinic.settle()
    assert (patient.session()["backlog"], patient.session()["set_aside"]) == (0, 0)
    assert clinic.graph_state(patient).next == ()


def test_a_yes_left_in_state_is_not_executed_by_the_next_reading(clinic, patient):
    proposal = patient.agreed_proposal()
    with clinic.service.transaction() as tx:
        left = {"human_confirmation_response": "yes"}
        graph_on(tx).update_state(thread_of(patient.session_id), left, as_node="mind_care")
    patient.upload_stress()
    assert clinic.graph_state(patient).values["human_confirmation_response"] is None
    assert_still_waiting(clinic, patient, proposal)


def test_no_drops_the_proposal_and_does_not_ask_again(clinic, patient):
    patient.ask_to_move()
    assert patient.say("no").proposal["status"] == "rejected"
    patient.say("The budget review still worries me")
    patient.upload_stress()
    state = clinic.graph_state(patient)
    assert (state.next, state.values["suggested_action"]) == ((), None)
    assert sum("Shall I move" in text for text in patient.heard()) == 1
    assert patient.say("yes").proposal is None
    assert [proposal["status"] for proposal in patient.items("/v1/proposals")] == ["rejected"]


def test_an_action_is_not_proposed_again_after_it_ran(clinic, patient):
    ok(patient.clinician.decide(patient.agreed_proposal()))
    clinic.settle()
    patient.upload_stress()
    patient.say("It was the budget review, I was so stressed about it")
    patient.say("yes")
    clinic.settle()
    assert [proposal["status"] for proposal in patient.items("/v1/proposals")] == ["done"]


def test_concurrent_resumes_write_once(clinic):
    for _ in range(20):
        patient = clinic.enrol(clinicians=0)
        proposal = patient.say("I need a break").proposal
        clinic.sql("UPDATE proposals SET status = 'approved' WHERE id = :id", id=proposal["id"])
        approval = "INSERT INTO decisions VALUES (:id, 1, :patient, 'patient', true, now())"
        clinic.sql(approval, id=proposal["id"], patient=patient.id)
        with clinic.service.transaction() as tx:
            inbox.enqueue(tx, patient.session_id, "resume")
            inbox.enqueue(tx, patient.session_id, "resume")

        def resume_and_write(patient=patient, proposal=proposal):
            run_turn(clinic.service, patient.session_id)
            executor.run(clinic.service, UUID(proposal["id"]))

        at_once(resume_and_write, resume_and_write)
        assert (len(patient.audit("proposal.executing")), patient.writes(), len(patient.events())) == (1, 1, 1)


def test_replaying_any_old_checkpoint_does_not_write_again(clinic, patient, monkeypatch):
    monkeypatch.setattr(turn, "keep_only_latest", lambda *_: None)
    proposal = patient.agreed_proposal()
    ok(patient.clinician.decide(proposal))
    clinic.settle()
    ok(patient.post(f"/v1/proposals/{proposal['id']}/undo"))
    with clinic.service.transaction() as tx:
        paused = [s.config for s in graph_on(tx).get_state_history(thread_of(patient.session_id)) if s.next]
    assert paused
    for config in paused:
        assert GATE in drive(clinic, patient, None, config)
    clinic.settle()
    assert (patient.writes(), patient.starts()) == (1, [patient.review_start])


def test_a_hundred_uploads_and_messages_while_a_proposal_waits(clinic, patient, clock):
    proposal = patient.agreed_proposal()
    signals = simulate(to_micros(clock.now), 50, stress=[(20, 30)])
    chat = ["yes", "ok go ahead", "how long will it take?", "the budget review worries me", "approve"]
    for number in range(100):
        start = to_micros(clock.now)
        clock.advance(seconds=30)
        patient.upload({channel: series.between(start, start + 30 * SECOND) for channel, series in signals.items()})
        assert patient.say(chat[number % len(chat)]).messages
        clinic.settle()
    assert len(patient.scores()) == 197
    assert len(patient.items("/v1/proposals")) == 1
    assert clinic.graph_state(patient).next == (GATE,)
    assert_still_waiting(clinic, patient, proposal)

    assert clinic.sql("SELECT count(*) FROM checkpoints") == [(1,)]
    assert clinic.sql("SELECT sum(length(blob)) FROM checkpoint_blobs")[0][0] < 10_000
    ok(patient.clinician.decide(proposal))
    clinic.settle()
    assert (patient.writes(), patient.starts()) == (1, [patient.review_start + timedelta(days=1)])
