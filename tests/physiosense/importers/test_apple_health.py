import tracemalloc

import pytest

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.signal.series import SECOND
from tests.support.recordings import write_zip

START = 1_704_063_696 * SECOND
PROLOGUE = '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE HealthData [\n<!ATTLIST Me broken\n]>\n'


def record(kind="HeartRate", value=74, second=36, source="Watch", unit="count/min"):
    return (
        f'<Record type="HKQuantityTypeIdentifier{kind}" sourceName="{source}" unit="{unit}" '
        f'startDate="2024-01-01 01:01:{second} +0200" value="{value}"><MetadataEntry key="a" value="0"/></Record>\n'
    )


def document(*records):
    return f'{PROLOGUE}<HealthData locale="en_GB">\n{"".join(records)}</HealthData>\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_only_heart_rate_and_the_watchs_steps_are_taken_from_the_zip(tmp_path, encoding):
    export = document(
        record(value=75, second=41),
        record(),
        record("RestingHeartRate", 50, 50),
        record("StepCount", 20, unit="count"),
        record("StepCount", 22, 38, "Phone", "count"),
    )
    files = {
        "apple_health_export/Exportar.xml": export.encode(encoding),
        "apple_health_export/export_cda.xml": '<?xml version="1.0"?>\n<ClinicalDocument>',
        "apple_health_export/workout-routes/route.gpx": '<?xml version="1.0"?>\n<gpx creator="Apple Health Export"/>',
        "apple_health_export/electrocardiograms/ecg.csv": "Name,A\nRecorded Date,2024-01-01 01:00:00 +0200\n\n4\n1\n",
    }
    recording = read_recording(write_zip(tmp_path / "export.zip", files))
    assert (recording.signals["hr"].times - START).tolist() == [0, 5 * SECOND]
    assert recording.signals["hr"].values.tolist() == [74, 75]
    assert recording.signals["steps"].values.tolist() == [20]
    assert recording.warnings == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (document(record())[:-8], "line 7 is not valid XML"),
        (document(record(), record(value="high")), "line 7: 'high' is not a number"),
        (document(record(unit="count/s")), "line 6: the unit should be count/min"),
        (document(record(value="&a;")).replace("<!ATTLIST Me broken", '<!ENTITY a "70">'), "undefined entity"),
        pytest.param(document(*(record(source=n) for n in range(1001))), "more than 1,000 devices", id="devices"),
    ],
)
def test_a_faulty_export_names_the_line(tmp_path, content, message):
    (tmp_path / "export.xml").write_text(content)
    with pytest.raises(InvalidInputError, match=message):
        read_recording(tmp_path / "export.xml")


def test_memory_does_not_grow_with_the_file(tmp_path):
    (tmp_path / "export.xml").write_text(document(record("BodyMass", source="x" * 1000) * 30_000, record()))
    tracemalloc.start()
    try:
        assert read_recording(tmp_path).signals["hr"].values.tolist() == [74]
        assert tracemalloc.get_traced_memory()[1] < (tmp_path / "export.xml").stat().st_size / 2
    finally:
        tracemalloc.stop()


def test_a_real_export(data_dir):
    series = read_recording(data_dir / "exports/apple_health").signals["hr"]
    assert ((series.times - START).tolist(), series.values.tolist()) == ([0, SECOND], [74, 75])
