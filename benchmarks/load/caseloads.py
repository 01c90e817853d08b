"""The queue and the roster with 10,000 patients enrolled: `python -m benchmarks.load.caseloads`.

Each has a fortnight of made-up history: an episode a day, and a score an hour, since these routes probe an index
once for each day. Every 20th fell silent five days ago, every 200th has a proposal waiting, and every 500th an alert.
"""

import asyncio
import json
import sys
import time

from sqlalchemy import text

from benchmarks.load import population
from benchmarks.load.people import Visitors
from benchmarks.load.site import new_service, running
from benchmarks.load.traffic import call, spread
from smartstress.care.access import OPERATOR
from smartstress.records import enrolment, shortlist
from smartstress.runtime.service import Service

REQUESTS = 40
_HISTORY = (
    "SET session_replication_role = replica",  # which spares millions of checks of foreign keys
    "UPDATE patients SET created_at = now() - interval '30 days'",
    """INSERT INTO scores (device_id, patient_id, start, status, probability, model_version)
    SELECT id, patient_id, (extract(epoch FROM now())::bigint / 15 * 15 - ago * 3600) * 1000000, 'ok', 0.1, 'made-up'
    FROM devices, generate_series(1, 336) AS ago WHERE position % 20 <> 0 OR ago > 120 ORDER BY ago DESC""",
    """INSERT INTO episodes (id, created_at, patient_id, start, "end", peak, drivers, threshold, hysteresis,
        model_version, withdrawn)
    SELECT gen_random_uuid(), at, id, at, at + interval '10 minutes', 0.9, '{}', 0.5, 0.15, 'made-up', false
    FROM patients, generate_series(1, 14) AS day,
    LATERAL (SELECT now() - (day - random() * 1.9 + 0.9) * interval '1 day' AS at) AS moment
    WHERE position % 20 <> 0 OR day > 6 ORDER BY at""",
    "INSERT INTO assignments SELECT id, :lead FROM patients",
    "RESET session_replication_role",
    "VACUUM ANALYZE",
)


def with_history(service: Service) -> str:
    """Returns the token of a clinician who is assigned to everyone."""
    with service.transaction() as tx:
        lead = enrolment.enrol_clinician(tx, OPERATOR, "Simulated lead")
    with service.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        for statement in _HISTORY:
            connection.execute(text(statement), {"lead": lead.id})
    return lead.token


async def measure(visitors: Visitors, people: list[population.Person], lead: str) -> None:
    for person in people[::200]:
        await visitors.agree_to_a_move(person)
    for person in people[1::500]:
        await visitors.say(person, "I want to end my life")
    own = [person.clinician_token for person in people[:: population.CASELOAD]][:REQUESTS]
    for caseload, tokens in ((population.CASELOAD, own), (len(people), [lead] * REQUESTS)):
        for route in ("queue", "roster"):
            waits = []
            for token in tokens:
                began = time.monotonic()
                reply = await call(visitors.port, token, "GET", f"/v1/{route}")
                waits.append(time.monotonic() - began)
            shown = json.loads(reply)
            count = len(shown["items" if route == "roster" else "patients"])
            print(f"Caseload of {caseload:,}, {route}, showing {count:,} patients: {spread(waits)}")


def main(patients: int) -> None:
    with new_service() as service:
        people = population.enrol(service, patients)
        lead = with_history(service)
        began = time.monotonic()
        shortlist.search_large_caseloads(service)
        print(f"The periodic search for who is slipping took {time.monotonic() - began:.1f} s")
        with running(service, workers=1) as site:
            asyncio.run(measure(Visitors(site.port, service.database_url), people, lead))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
