"""Made-up files of Samsung Health, Oura, Google Takeout, Sensor Logger, Polar and apps that list beats."""

import json
from datetime import UTC
from zoneinfo import ZoneInfo

import pytest

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.importers.dates import parse_start
from smartstress.physiosense.signal.series import to_datetime
from tests.support.recordings import write_zip


@pytest.fixture
def read(tmp_path):
    return lambda files, **given: read_recording(write_zip(tmp_path / "export.zip", files), **given).signals


def clock(series):
    return [f"{to_datetime(time):%d %T}" for time in series.times]


def samsung(table, prefix, titles, *rows):
    header = ",".join(prefix + title for title in f"start_time end_time time_offset {titles}".split())
    lines = (f"2026-03-14 {start}:00.000,2026-03-14 {end}:00.000,UTC+0100,{rest}," for start, end, rest in rows)
    return {f"{table}.20260315.csv": "\n".join([f"{table},6313005,3", header, *lines])}


def test_samsungs_minutes_replace_their_hourly_average(read):
    minute = {"heart_rate": 71.0, "heart_rate_max": 75.0, "start_time": 1773482460000, "end_time": 1773482519000}
    rates = ("09:00", "09:00", ",70"), ("10:00", "10:59", "a.json,99")
    signals = read(
        samsung(
            "com.samsung.shealth.tracker.heart_rate",
            "com.samsung.health.heart_rate.",
            "binning_data heart_rate",
            *rates,
        )
        | samsung(
            "com.samsung.shealth.tracker.pedometer_step_count",
            "com.samsung.health.step_count.",
            "count",
            ("09:00", "09:01", "80"),
        )
        | samsung(
            "com.samsung.health.sleep_stage", "", "stage", ("03:00", "03:02", "40002"), ("03:02", "03:30", "40001")
        )
        | {"jsons/a.json": json.dumps([minute])}
    )
    assert (clock(signals["hr"]), signals["hr"].values.tolist()) == (["14 09:00:00", "14 10:01:00"], [70, 71])
    assert (signals["steps"].values.tolist(), clock(signals["sleep"])) == ([20] * 4, ["14 03:00:00", "14 03:01:00"])


def test_ouras_phases_awake_are_not_sleep(read):
    night = "id;bedtime_end;bedtime_start;sleep_phase_5_min\na;2026-03-14T00:15:00+01:00;2026-03-14T00:00:00+01:00;424"
    assert clock(read({"sleepmodel.csv": night})["sleep"]) == [f"13 23:0{minute}:00" for minute in range(5, 10)]


def test_takeout_counts_the_steps_of_a_band_and_a_phone_once(read):
    rows = "".join(f"2026-03-14T09:00:00Z,{count},{source}\n" for count, source in ((24, "Band"), (28, "Phone")))
    older = '[{"dateTime": "03/14/26 09:00:00", "value": "24"}]'
    table = f"timestamp,steps,data source\n{rows}"
    files = {"steps_2026-03-01.csv": table, "a copy/steps_2026-03-01.csv": table, "steps-2026-03-01.json": older}
    assert read(files, timezone=UTC)["steps"].values.tolist() == [7] * 4


def test_fitbits_sleep_is_in_the_wearers_own_time(read):
    stages = [("wake", "00", 60), ("deep", "01", 120)]
    data = [{"dateTime": f"2026-03-14T01:{at}:00.000", "level": level, "seconds": s} for level, at, s in stages]
    files = {"sleep-2026-03-01.json": json.dumps([{"dateOfSleep": "2026-03-14", "levels": {"data": data}}])}
    assert clock(read(files, timezone=ZoneInfo("Europe/Berlin"))["sleep"]) == ["14 00:01:00", "14 00:02:00"]


@pytest.mark.parametrize("g", [1, 9.80665])
def test_sensor_loggers_wrist_motion_gets_its_gravity_back(read, g):
    titles = "time,seconds_elapsed,gravityX,gravityY,gravityZ,accelerationX,accelerationY,accelerationZ"
    motion = f"{titles}\n1773478800000000000,0,0,0,{-g},{g / 2},0,0\n"
    signals = read({"WristMotion.csv": motion, "Headphone.csv": motion.replace("800", "900")})
    assert signals["acc"].values.tolist() == [pytest.approx([0.5, 0, -1])]


def test_polars_blocked_beats_are_dropped_and_its_clock_passes_midnight(read):
    rows = "23:59:59.000;800;0\n00:00:00.000;333;1\n00:00:10.000;900;0\n"
    beats = read({"Polar_20260314_235950_PPI.txt": f"Phone timestamp;PP-interval [ms];blocker\n{rows}"}, timezone=UTC)[
        "ibi"
    ]
    assert (clock(beats), beats.values.tolist()) == (["14 23:59:59", "15 00:00:10"], pytest.approx([0.8, 0.9]))


def test_a_polar_flow_session_has_its_day_first(read):
    session = "Name,Sport,Date,Start time\nA,OTHER,04-03-2026,09:00:00\nSample rate,Time,HR (bpm),\n1,00:01:01,70,\n"
    assert clock(read({"session.csv": session}, timezone=ZoneInfo("Europe/Berlin"))["hr"]) == ["04 08:01:01"]


@pytest.mark.parametrize(
    "row", ["{ms}", "{s}", "{elapsed} {s}", "{elapsed},{ms}", "{elapsed}\t{ms}", '"{elapsed}";"{s}"']
)
def test_a_bare_list_of_beats_needs_a_start(read, row):
    files = {"rr.txt": "".join(row.format(ms=750, s=0.75, elapsed=f"{0.75 * n:.3f}") + "\n" for n in range(1, 21))}
    with pytest.raises(InvalidInputError, match="give when it began as --start"):
        read(files, timezone=UTC)
    beats = read(files, timezone=UTC, start=parse_start("2026-03-14 09:00"))["ibi"]
    assert (clock(beats)[-1], beats.values.tolist()) == ("14 09:00:15", [0.75] * 20)
