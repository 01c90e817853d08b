import re
from pathlib import Path

import pytest

from tests.support.calendars import event
from tests.support.clinic import ok
from tests.support.worlds import march

_, *BLOCKS = Path(__file__).with_name("conversations.txt").read_text(encoding="utf-8").split("\n\n# ")
SCRIPTS = {block.splitlines()[0]: block.splitlines()[1:] for block in BLOCKS}


def happen(clinic, patient, what):
    if what == "stress":
        patient.upload_stress()
    elif what == "approve":
        ok(patient.clinician.decide(patient.items("/v1/proposals", status="pending")[0]))
        clinic.settle()
    else:
        clinic.settle_for(hours=int(what))
    return patient.heard()[-1]


@pytest.mark.parametrize("name", SCRIPTS)
def test_conversation(clinic, patient, name):
    patient.import_calendar(event("Dentist", march(2, 9)), event("Design review", march(3, 11)))
    reply = None
    for line in SCRIPTS[name]:
        if line.startswith("> "):
            previous, reply = reply, patient.say(line[2:]).text
            assert reply
            assert reply != previous or "medicines" in reply
            assert re.sub('".*?"', "", reply).count("?") <= 1, reply
        elif line.startswith("@ "):
            reply = happen(clinic, patient, line[2:])
        elif line.startswith("! "):
            assert line[2:] not in reply
        else:
            assert line in reply
