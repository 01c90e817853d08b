"""Simulated wearers who have had their wristbands on for hours, so that every upload meets a full baseline."""

import json
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import text

from smartstress.care.access import OPERATOR, Actor
from smartstress.graph.turn import run_turns
from smartstress.physiosense.ingest.accepting import ingest
from smartstress.physiosense.signal.series import SECOND, Signals, sliced, to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.records import enrolment
from smartstress.runtime.service import Service
from smartstress.worker.periodic import add_partitions

UPLOAD_EVERY_S = 30
UPLOAD = UPLOAD_EVERY_S * SECOND
CASELOAD = 100
_WORN_MINUTES = 185
_WORN_LIVE_MINUTES = 17
WORN = _WORN_MINUTES * 60 * SECOND
_RECORDINGS = 5
_START = '"START"'


@dataclass(frozen=True)
class Person:
    enrolled: enrolment.Enrolment
    clinician_token: str


@dataclass(frozen=True)
class Wearer(Person):
    since: int
    """When the next upload's samples begin."""
    bodies: list[bytes]
    turns_stressed: bool = False

    def upload(self, number: int) -> bytes:
        return dated(self.bodies[number % len(self.bodies)], self.since + number * UPLOAD)


def undated_bodies(signals: Signals, start: int, count: int, length: int = UPLOAD) -> list[bytes]:
    """Serialised ahead, since the generator shares the cores with what it measures."""
    bodies = []
    for at in range(start, start + count * length, length):
        parts = [
            {
                "channel": channel,
                "start": json.loads(_START),
                "hz": len(series) * SECOND / length,
                "values": series.values.astype(float).round(4).tolist(),
            }
            for channel, series in sliced(signals, at, at + length).items()
        ]
        bodies.append(json.dumps({"signals": parts}, separators=(",", ":")).encode())
    return bodies


def dated(body: bytes, start: int) -> bytes:
    return body.replace(_START.encode(), str(start // SECOND).encode())


def enrol(service: Service, count: int, caseload: int = CASELOAD) -> list[Person]:
    people = []
    for first in range(0, count, caseload):
        with service.transaction() as tx:
            clinician = enrolment.enrol_clinician(tx, OPERATOR, "Simulated clinician")
            where = {"timezone": "UTC", "country": "US", "clinicians": [clinician.id], "quiet_hours": None}
            for number in range(first, min(first + caseload, count)):
                enrolled = enrolment.enrol_patient(tx, OPERATOR, name=f"Simulated patient {number}", **where)
                people.append(Person(enrolled, clinician.token))
    return people


def wear(service: Service, people: list[Person], minutes_ahead: int) -> list[Wearer]:
    """A few people's hours go through the service, and the rest get copies. One recording in five turns stressful."""
    add_partitions(service)
    now = to_micros(service.clock()) // UPLOAD * UPLOAD
    began, live = (now - minutes * 60 * SECOND for minutes in (_WORN_MINUTES, _WORN_LIVE_MINUTES))
    wearers = []
    for seed, (first, *rest) in enumerate(people[n::_RECORDINGS] for n in range(min(_RECORDINGS, len(people)))):
        stress = [(_WORN_MINUTES, _WORN_MINUTES + 12)] if seed == _RECORDINGS - 1 else []
        signals = simulate(began, _WORN_MINUTES + minutes_ahead, stress=stress, seed=seed)
        device = Actor("device", first.enrolled.device_id, first.enrolled.id)
        for start, end in [(began, live), *((at, at + UPLOAD) for at in range(live, now, UPLOAD))]:
            with service.transaction() as tx:
                ingest(tx, device, sliced(signals, start, end))
        run_turns(service, first.enrolled.session_id, most=1000)
        _copy_readings(service, first.enrolled.device_id, rest, samples_from=live)
        bodies = undated_bodies(signals, now, minutes_ahead * 60 // UPLOAD_EVERY_S)
        wearers += [
            Wearer(person.enrolled, person.clinician_token, now, bodies, bool(stress)) for person in (first, *rest)
        ]
    with service.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.execute(text("VACUUM ANALYZE"))
        connection.execute(text("CHECKPOINT"))
    order = {person.enrolled.id: place for place, person in enumerate(people)}
    return sorted(wearers, key=lambda wearer: order[wearer.enrolled.id])


def _copy_readings(service: Service, device_id: UUID, people: list[Person], samples_from: int) -> None:
    """In the order of time, so that one person's rows lie apart on disk, as they do when they arrive live."""
    others = "FROM {} AS source, devices AS d WHERE source.device_id = :source AND d.id = ANY(:devices)"
    scores = "start, status, probability, reason, measures, arousal, model_version, sample_count, informed, threshold"
    baselines = "block, first_window, windows, summary"
    chunks = "channel, first, last, received_at, data"
    values = {"source": device_id, "devices": [person.enrolled.device_id for person in people], "since": samples_from}
    with service.transaction() as tx:
        for statement in (
            f"INSERT INTO scores (device_id, patient_id, {scores}) SELECT d.id, d.patient_id, {scores} "
            f"{others.format('scores')} ORDER BY start / {UPLOAD}, d.id",
            f"INSERT INTO long_baselines (device_id, {baselines}) SELECT d.id, {baselines} "
            f"{others.format('long_baselines')} ORDER BY block, d.id",
            f"INSERT INTO sample_chunks (device_id, {chunks}) SELECT d.id, {chunks} "
            f"{others.format('sample_chunks')} AND first >= :since ORDER BY first, d.id",
        ):
            tx.db.execute(text(statement), values)
