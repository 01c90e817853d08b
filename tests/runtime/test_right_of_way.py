import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import replace
from types import SimpleNamespace
from uuid import UUID

import pytest

from smartstress.care.access import SYSTEM, lock_patient
from smartstress.mindcare import transcript
from smartstress.physiosense.detection import monitor
from smartstress.physiosense.signal.series import SECOND, to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.runtime import right_of_way
from smartstress.runtime.right_of_way import LONGEST_HOLD_UP_S, RightOfWay
from smartstress.taskrelief.execution import executor
from smartstress.worker.scoring_loop import Scoring
from tests.support.clinic import InProcessClinic, eventually


@pytest.fixture
def watch():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def way(watch):
    return RightOfWay(lambda: watch.now)


def test_nothing_waits_without_a_claim_or_after_one_that_failed(way):
    assert way.hold_up_left_s == 0
    with suppress(KeyError), way.claimed():
        assert way.hold_up_left_s == LONGEST_HOLD_UP_S
        raise KeyError
    assert way.hold_up_left_s == 0


def test_a_claim_that_never_ends_holds_up_the_rest_only_once(way, watch):
    with way.claimed():
        waiting = threading.Thread(target=way.wait_for_people)
        waiting.start()
        waiting.join(30)
        assert not waiting.is_alive()
        watch.now += LONGEST_HOLD_UP_S
        with way.claimed():
            assert way.hold_up_left_s == 0


@pytest.mark.parametrize(("claim_s", "gap_s"), [(0.05, 0.001), (0.05, 0.05), (0.05, 0.1), (0.3, 0.6), (2, 0.5)])
def test_people_hold_up_the_rest_for_a_third_of_the_time_at_most(way, watch, claim_s, gap_s):
    held_s = 0
    while watch.now < 600:
        with way.claimed():
            held_s += min(way.hold_up_left_s, claim_s)
            watch.now += claim_s
        watch.now += gap_s
    assert 0 < held_s <= watch.now / 3 + LONGEST_HOLD_UP_S


@pytest.mark.parametrize("act", ["message", "decision"])
def test_uploads_and_scoring_wait_for_what_a_person_sent(service, monkeypatch, act):
    monkeypatch.setattr(right_of_way, "LONGEST_HOLD_UP_S", 300)
    clinic = InProcessClinic(replace(service, right_of_way=RightOfWay()))
    person, wearer = clinic.enrol().with_budget_review(), clinic.enrol()
    proposal, signals = person.agreed_proposal(), simulate(to_micros(clinic.now()) - 120 * SECOND, 2)
    wearer.upload(signals)
    send = {"message": lambda: person.send("hello"), "decision": lambda: person.clinician.decide(proposal)}[act]
    with ThreadPoolExecutor(3) as pool:
        with service.transaction() as tx:
            lock_patient(tx, SYSTEM, UUID(person.id))  # which draws the person's work out
            sent = pool.submit(send)
            eventually(lambda: clinic.service.right_of_way.hold_up_left_s, 20)
            rest = [pool.submit(wearer.upload, signals), pool.submit(Scoring(clinic.service).take_turn)]
            assert not wait(rest, 0.5).done
        assert sent.result().status_code == 200
        assert (rest[0].result()["accepted"], rest[1].result()) == (0, True)


def test_a_reply_and_a_write_hold_the_right_of_way_at_each_step(clinic, patient, monkeypatch):
    claims, claimed, held_in = [], RightOfWay.claimed, {}

    @contextmanager
    def noted(way):
        with claimed(way):
            claims.append(way)
            yield
            claims.pop()

    def watch(module, name):
        work = getattr(module, name)

        def step(*arguments):
            held_in.setdefault(name, set()).add(bool(claims))
            return work(*arguments)

        monkeypatch.setattr(module, name, step)

    monkeypatch.setattr(RightOfWay, "claimed", noted)
    steps = [(transcript, "say"), (transcript, "replies"), (executor, "claim"), (executor, "_ended_early")]
    for step in (*steps, (monitor, "score_event")):
        watch(*step)
    patient.clinician.decide(patient.agreed_proposal())
    patient.upload(simulate(to_micros(clinic.now()) - 120 * SECOND, 2))
    clinic.settle()
    assert held_in == {name: {True} for _, name in steps} | {"score_event": {False}}
