"""A damaged export gives usable samples, or one clear error."""

import gzip
import io
import json
import struct
import zipfile
from datetime import UTC, datetime

import fastavro
import numpy as np
import pytest
from fitdecode.utils import compute_crc
from hypothesis import given
from hypothesis import strategies as st

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.signal.series import extent, to_datetime
from tests.fuzz.damage import damaged
from tests.fuzz.effort import examples
from tests.physiosense.importers import test_apple_health as apple
from tests.physiosense.importers import test_embraceplus as embrace
from tests.physiosense.importers import test_fitbit as fitbit
from tests.physiosense.importers import test_garmin_fit as garmin
from tests.physiosense.importers import test_polar as polar
from tests.support import phone_apps as apps

TABLES = [
    b"time,hr,eda,temp\n2024-03-31T01:59:58+01:00,70,1.5,33\n2024-03-31T01:59:59+01:00,71,,33.1\n",
    b"timestamp (ms);RR (ms);x;y;z\n1700000000000;812,5;0;0;1\n1700000000812;1.004;0;0;1\n",
    b'date,time [Europe/Berlin],steps\n"27 Oct 2024",2:30:00 AM,5\n"27 Oct 2024",2:00:00 AM,7\n',
    b"time\tibi\n13/01/2024 10:00:00\t0.8\n13/01/2024 10:00:00\t0.9\n",
]
RATES = [(datetime(2026, 3, 14, 9, minute, tzinfo=UTC), 70) for minute in range(2)]
SPAN = {"start_time": "2026-03-14T09:00:00Z", "end_time": "2026-03-14T09:05:00Z"}
PAYLOADS = [
    apps.health_auto_export(RATES, step_count=[{"date": "2026-03-14 09:00:00 +0100", "qty": 90}]),
    apps.health_connect(
        RATES, steps=[SPAN | {"count": 90}], sleep=[{"session_end_time": SPAN["end_time"], "duration_seconds": 600}]
    ),
    apps.sensor_logger(RATES),
    apps.open_wearables("user", RATES, "steps", "steps.created"),
]
TEXTS = {
    "table.csv": TABLES,
    "polar.txt": [polar.BEATS.encode(), polar.AXES.format("mg").encode()],
    "EDA.csv": [b"1700000000.0\n4.0\n0.5\n0.6\n0.7\n", b"2024-01-01 10:00:00\n4,0\n0,5\n"],
    "ACC.csv": [b"1700000000, 1700000000, 1700000000\n32, 32, 32\n0,0,64\n1,-2,63\n"],
    "IBI.csv": [b"1700000000.0, IBI\n1.5,0.8\n2.3,0.8\n"],
    "heart.json": [fitbit.entries(("03/04/24 23:59:57", {"bpm": 60}), ("03/04/24 23:59:59", {"bpm": 61})).encode()],
    "steps.json": [fitbit.entries(("03/04/24 23:59:00", "12")).encode()],
    "export.xml": [apple.document(apple.record(), apple.record("StepCount", 20, unit="count")).encode()],
    "2026-03-14 09-00-00.txt": [b"800\n" * 12, b"".join(b"%.1f 0.8\n" % (0.8 * n) for n in range(1, 13))],
    "Polar_20260314_090000_PPI.txt": [
        b"Phone timestamp;PP-interval [ms];blocker\n09:00:01.000;800;0\n09:00:02.000;900;1\n"
    ],
    "session.csv": [b"Sport,Date,Start time\nOTHER,04-03-2026,09:00:00\nSample rate,Time,HR (bpm)\n1,00:01:01,70\n"],
    "steps_2026.csv": [b"timestamp,steps,data source\n2026-03-14T09:00:00Z,24,Band\n2026-03-14T09:01:00Z,9,Phone\n"],
    "sleep.csv": [b"bedtime_start,bedtime_end,sleep_phase_5_min\n2026-03-14T00:00:00Z,2026-03-14T00:15:00Z,424\n"],
    "com.samsung.health.step_count.csv": [
        b"start_time,end_time,time_offset,count\n2026-03-14 09:00:00,2026-03-14 09:01:00,UTC,80\n"
    ],
    "app.json": [json.dumps(payload).encode() for payload in PAYLOADS],
}
TIMING = {"timestampStart": embrace.START, "samplingFrequency": 4.0}
SENSORS = {
    "accelerometer": TIMING | {"imuParams": embrace.RANGES, "x": [0], "y": [1], "z": [2048]},
    "eda": TIMING | {"values": [0.5, 0.75]},
    "systolicPeaks": {"peaksTimeNanos": [embrace.START * 1000, embrace.START * 1000 + 10**9]},
}
NUMBERS = st.integers(-(2**63), 2**63 - 1) | st.floats()
AVRO_VALUES = NUMBERS | st.just("text") | st.builds(lambda item, n: [item] * n, NUMBERS, st.integers(0, 3))


def avro(raw):
    session, file = {"rawData": raw}, io.BytesIO()
    fastavro.writer(file, embrace.schema_of(session), [session], sync_marker=bytes(range(16)))
    return file.getvalue()


def zipped(method):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in ("EDA.csv", "IBI.csv"):
            archive.writestr(zipfile.ZipInfo(f"séance/{name}"), TEXTS[name][0], method)
    return file.getvalue()


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exports")

    def read_or_refuse(name, content):
        (folder / name).write_bytes(content)
        try:
            signals = read_recording(folder / name, timezone=UTC).signals
        except InvalidInputError as error:
            assert len(str(error)) < 1000  # noqa: PT017
            return None
        assert all(1970 <= to_datetime(time).year <= 2100 for time in extent(signals))
        for series in signals.values():
            assert np.isfinite(series.values).all()
            assert (np.diff(series.times) > 0).all()
        return signals

    return read_or_refuse


@pytest.mark.parametrize("name", TEXTS)
def test_text(read, name):
    assert all(read(name, sample) for sample in TEXTS[name])

    @examples(30)
    @given(damaged(*TEXTS[name], words=["PM", "Z", "UTC", "Feb", "hr", "time", "(s)", "[ms]", "1,234", "1.7e9", "&a;"]))
    def check(content):
        read(name, content)

    check()


@examples(100)
@given(damaged(zipped(zipfile.ZIP_STORED), zipped(zipfile.ZIP_DEFLATED), gzip.compress(TABLES[0], mtime=0)))
def test_archives(read, content):
    read("archive", content)


@examples(60)
@given(damaged(garmin.ACTIVITY[12:-2]))
def test_fit_with_a_right_checksum(read, messages):
    content = struct.pack("<BBHI4s", 12, 0x10, 2000, len(messages), b".FIT") + messages
    read("run.fit", content + struct.pack("<H", compute_crc(content)))


@examples(60)
@given(
    st.sampled_from([(20, 253), (20, 3), (78, 0), (55, 26), (55, 27), (55, 253), (21, 253)])
    | st.sampled_from([(20, 4), (55, 3), (55, 5), (132, 0), (132, 6), (132, 9), (132, 10), (275, 0)]),
    st.sampled_from([0, 1, 2, 7, 10, 13, 0x83, 0x84, 0x85, 0x86, 0x88, 0x89, 0x8E, 0x8F]),
    st.sampled_from([1, 2, 4, 8, 16]).flatmap(lambda size: st.binary(min_size=size, max_size=size)),
)
def test_fit_whose_fields_have_other_types(read, field, kind, value):
    odd = garmin.message(field[0], [(field[1], len(value), kind), *[(253, 4, 0x86)] * (field[1] != 253)], "")
    odd += value + struct.pack("<I", garmin.STAMP + 1) * (field[1] != 253)
    read("run.fit", garmin.fit(garmin.record(0, 70), odd, garmin.hrv(800)))


@examples(60)
@given(damaged(avro(SENSORS), words=["null", "record", "array", "map", "bytes", "fixed", "enum"]))
def test_avro(read, content):
    read("raw.avro", content)


@examples(60)
@given(st.sampled_from([(name, key) for name, sensor in SENSORS.items() for key in (*sensor, None)]), AVRO_VALUES)
def test_avro_whose_fields_hold_anything(read, place, value):
    name, key = place
    read("raw.avro", avro(SENSORS | {name: SENSORS[name] | {key: value} if key else value}))


def test_the_binary_samples_are_good_before_the_damage(read):
    assert all(read("good", content) for content in (avro(SENSORS), zipped(zipfile.ZIP_DEFLATED), garmin.ACTIVITY))
