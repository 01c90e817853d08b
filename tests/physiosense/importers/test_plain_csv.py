from datetime import UTC, datetime

import pytest

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.importers.zones import parse_zone
from smartstress.physiosense.signal.series import SECOND, to_datetime, to_micros

START = to_micros(datetime(2024, 3, 14, 13, tzinfo=UTC))
TABLE = """time,hr,eda,acc_x,acc_y,acc_z
2024-03-14 14:00:00,70,1.25,0,0,1
2024-03-14 14:00:07,,1.5,0.5,0,1
2024-03-14 14:00:09,72.5,,,,
"""


@pytest.fixture
def read(tmp_path):
    def read(content, zone="Europe/Berlin", name="data.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_recording(tmp_path / name, timezone=parse_zone(zone) if zone else None)

    return read


def heart_rates(*times):
    return "time;hr\n" + "".join(f"{time};{70 + index}\n" for index, time in enumerate(times))


@pytest.mark.parametrize(
    "saved",
    [
        TABLE,
        "\ufeff" + TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r"),
        TABLE.replace(",", ";").replace(".", ","),
        TABLE.replace(",", "\t").encode("utf-16"),
        TABLE.encode("utf-16-le"),
        "sep=;\nMorning, day 1;;\n\n" + TABLE.replace(",", ";") + ";;;;;\n",
        TABLE.upper(),
        TABLE.replace("time,hr,eda", "Timestamp,Heart Rate (bpm),GSR [µS]").encode("cp1252"),
        TABLE.replace("time,", "Date,Time,").replace("14 14", "14,14"),
        TABLE.replace("1.25", '"1,25"').replace("1.5", '"1,5"'),
        TABLE + TABLE,
        "\n".join([TABLE.splitlines()[0], *reversed(TABLE.splitlines()[1:])]),
        *(TABLE.replace("2024-03-14", day) for day in ("14/03/2024", "3/14/24", "14.03.2024", "14 Mar 2024")),
        TABLE.replace("2024-03-14 14:00:0", "March 14 2024 2:00:0")
        .replace("00,70", "00 PM,70")
        .replace("07,", "07 PM,")
        .replace("09,", "09 PM,"),
        TABLE.replace("2024-03-14 14:00:0", "171042120"),
    ],
)
def test_a_table_reads_alike_however_it_was_saved(read, saved):
    recording = read(saved)
    found = {name: (((s.times - START) / SECOND).tolist(), s.values.tolist()) for name, s in recording.signals.items()}
    assert found == {
        "hr": ([0, 9], [70, 72.5]),
        "eda": ([0, 7], [1.25, 1.5]),
        "acc": ([0, 7], [[0, 0, 1], [0.5, 0, 1]]),
    }
    assert recording.warnings == []


@pytest.mark.parametrize(
    "time",
    [
        *("1710421200.25", "1710421200,25", "1710421200250", "1710421200250000", "1710421200250000000"),
        *("2024-03-14T13:00:00.25Z", "2024-03-14 08:00:00,250 -0500", "2024-03-14T18:30:00.25+05:30"),
    ],
)
def test_a_time_that_fixes_its_instant_needs_no_zone(read, time):
    assert read(heart_rates(time), zone=None).signals["hr"].times.tolist() == [START + 250_000]


def test_a_zone_is_asked_for_unless_the_header_names_utc(read):
    with pytest.raises(
        InvalidInputError, match=r"data.csv: line 2: '2024-03-14 14:00:00' has no time zone.*--timezone"
    ):
        read(TABLE, zone=None)
    assert read("Time (UTC),hr\n2024-03-14 13:00:00,70").signals["hr"].times.tolist() == [START]


def test_a_table_may_be_named_like_an_e4_file(read):
    assert read(TABLE, name="HR.csv").signals["hr"].values.tolist() == [70, 72.5]


@pytest.mark.parametrize(
    ("titles", "cells", "channel", "value", "warnings"),
    [
        ("RR [ms]", "800", "ibi", 0.8, 0),
        ("rr_ms", "1,004", "ibi", 1.004, 0),
        ("ibi", "0,8", "ibi", 0.8, 0),
        ("ibi", "800", "ibi", 0.8, 1),
        ("Temp (°F)", "95", "temp", 35, 0),
        ("skinTemperature", "95", "temp", 35, 1),
        ("temp", "250", "temp", 250, 1),
        ("eda_nS", "1.500,5", "eda", 1.5005, 0),
        ("x (m/s²);y (m/s²);z (m/s²)", "0;0;9.80665", "acc", [0, 0, 1], 0),
        ("AccX;AccY;AccZ", "0;0;1000", "acc", [0, 0, 1], 1),
        ("ppg;mood", "-12.5;fine", "bvp", -12.5, 1),
        ("Step count", "12", "steps", 3, 0),
    ],
)
def test_values_come_out_in_our_units_and_inferences_are_told(read, titles, cells, channel, value, warnings):
    recording = read(f"time;{titles}\n1710421200;{cells}\n")
    assert recording.signals[channel].values[0].tolist() == pytest.approx(value)
    assert len(recording.warnings) == warnings


def test_one_date_past_the_twelfth_settles_the_order_of_all(read):
    times = read(heart_rates("12/03/2024 23:59:59", "13/03/2024 00:00:01"), "UTC").signals["hr"].times
    assert f"{to_datetime(times[0]):%F}" == "2024-03-12"


def test_rows_that_run_through_a_repeated_hour_twice_are_placed_in_order(read):
    clocks = ("01:59:59", "02:00:00", "02:59:59", "02:00:00", "02:59:59", "03:00:00")
    series = read(heart_rates(*(f"2024-10-27 {clock}" for clock in clocks))).signals["hr"]
    utc = [f"{to_datetime(time):%T}" for time in series.times]
    assert utc == ["23:59:59", "00:00:00", "00:59:59", "01:00:00", "01:59:59", "02:00:00"]
    assert series.values.tolist() == [70, 71, 72, 73, 74, 75]


def test_beats_that_share_a_second_are_all_kept(read):
    beats = read("time,ibi\n1710421200,0.5\n1710421200,0.4\n1710421201,0.6\n").signals["ibi"]
    assert (beats.times - START).tolist() == [-400_000, 0, 600_000]


def test_beats_stamped_to_the_second_are_chained_even_if_none_share_one(read):
    beats = read("time,ibi\n1710421200,1.25\n1710421201,1.25\n1710421202,1.25\n").signals["ibi"]
    assert (beats.times - START).tolist() == [0, 1_250_000, 2_500_000]


def test_a_value_a_day_is_no_sample_and_infinity_is_not_dropped_in_silence(read):
    with pytest.raises(InvalidInputError, match="only daily summaries"):
        read("time,hr,steps\n1710421200,55,8000\n1710507600,56,9000\n")
    assert "1 of the hr values, as infinite" in read("time,hr\n1710421200,inf\n1710421201,70\n").warnings[0]


def test_a_last_line_that_is_cut_short_costs_only_itself(read):
    found = read("time,hr\n2024-03-14T13:00:00Z,70\n2024-03-14T1")
    assert (found.signals["hr"].values.tolist(), "cut short" in found.warnings[0]) == ([70], True)


def test_health_auto_exports_minutes_need_no_seconds(read):
    found = read("Date/Time,Heart Rate [Avg] (bpm)\n2024-03-14 13:00,70\n2024-03-14 13:01,71\n", "UTC")
    assert (found.signals["hr"].times - START).tolist() == [0, 60 * SECOND]


def test_counts_by_the_quarter_hour_are_spread_over_it(read):
    steps = read("time,steps\n1710421200,60\n1710422100,1200\n").signals["steps"]
    assert steps.values.tolist() == [1] * 60 + [20] * 60


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (heart_rates("03/04/2024 10:00:00"), "line 2: .* could be 4 March 2024 or 3 April 2024; write"),
        (heart_rates("24-03-14 10:00:00"), "could be 24 March 2014 or 14 March 2024"),
        (heart_rates("13/04/2024 10:00:00", "04/14/2024 10:00:00"), "line 3: .* in another order"),
        (heart_rates("2024-02-30 10:00:00"), "has no valid date"),
        (heart_rates("14 Mar 10:00:00"), "has no valid date"),
        (heart_rates("10:00:00"), "has no date"),
        (heart_rates("2024-03-14 10:00"), "has lost its seconds"),
        (heart_rates(*["2024-03-14 10:00:00"] * 3), "have lost their seconds"),
        ("time,eda\n1710421200,1.1\n1710421200,1.2\n1710421201,1.3\n", "lost their seconds or fractions"),
        (heart_rates("1.71042E+12"), "was rounded"),
        (heart_rates("1710421200", "1710421201000"), "line 3: '1710421201000' is not a Unix time in s"),
        ("time_s,hr\n1710421200000,70\n", "is a Unix time in ms, but should be in s"),
        (heart_rates("0", "1"), "perhaps elapsed time"),
        (heart_rates("2024-03-14 10:00:00 CST"), "write the zone like"),
        (heart_rates("2024-10-27 02:30:00", "2024-10-27 02:30:05"), "line 2: .* occurred twice in Europe/Berlin"),
        (heart_rates("2024-03-31 02:30:00"), "never occurred in Europe/Berlin"),
        ("time,ibi (s)\n1710421200,800\n", "look like ms, not s"),
        ("time,ibi\n1710421200,800\n1710421201,810\n1710421202,0.8\n", "line 4: '0.8' is no beat interval"),
        ("time,eda (kOhm)\n1710421200,800\n", "unknown unit"),
        ("time,eda\n1710421200,1,25\n", "line 2 has 3 cells under 2 column names"),
        ('time,bvp\n1710421200,"1,250"\n', "could be a decimal or thousands"),
        ("time,hr\n1710421200,#DIV/0!\n", "line 2: '#DIV/0!' is not a number"),
        ("time,hr\ns,bpm\n1710421200,70\n", "line 2 has no time; if it gives units"),
        ('time,hr\n1710421200,"70\n1710421201,71\n', "line 2 is not valid CSV"),
        ("time,hr,pulse\n1710421200,70,71\n", "'hr' and 'pulse' both give hr"),
        ("time,hr\n", "holds no samples"),
        ("when,hr\n1710421200,70\n", "header row has a time column"),
    ],
)
def test_what_is_doubtful_is_refused_with_its_cause(read, content, message):
    with pytest.raises(InvalidInputError, match=message):
        read(content)


def test_a_twelve_hour_clock_without_am_or_pm_is_refused(tmp_path):
    file = tmp_path / "pulse.csv"
    file.write_text("time,hr\n2024-03-14 12:59:59Z,70\n2024-03-14 01:00:00Z,71\n")
    with pytest.raises(InvalidInputError, match=r"line 3.*without AM or PM"):
        read_recording(file)
