import gzip
import struct

import pytest
from fitdecode.utils import compute_crc

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.signal.series import SECOND, to_datetime

STAMP = 16_000 * 2**16 - 30
START = (631_065_600 + STAMP) * SECOND
NO_BEAT, NO_RATE = 0xFFFF, 0xFF


def message(number, fields, layout, *values):
    """A definition of (field number, size, base type) triples, and one message that follows it."""
    definition = struct.pack("<BBBHB", 0x40, 0, 0, number, len(fields)) + b"".join(map(bytes, fields))
    return definition + struct.pack(f"<B{layout}", 0, *values)


def record(second, rate):
    return message(20, [(253, 4, 0x86), (3, 1, 2)], "IB", STAMP + second, rate)


def hrv(first, second=NO_BEAT):
    return message(78, [(0, 4, 0x84)], "HH", first, second)


def fit(*messages):
    body = b"".join(messages)
    content = struct.pack("<BBHI4s", 12, 0x10, 2000, len(body), b".FIT") + body
    return content + struct.pack("<H", compute_crc(content))


ACTIVITY = fit(record(0, 70), hrv(800), hrv(750, 500), record(2, 72), record(3, NO_RATE), record(60, 80), hrv(1000))


def seconds(series):
    return ((series.times - START) / SECOND).tolist()


@pytest.mark.parametrize(("name", "content"), [("run.fit", ACTIVITY), ("run.fit.gz", gzip.compress(ACTIVITY, mtime=0))])
def test_beats_are_chained_between_the_records_around_them(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    signals = read_recording(tmp_path / name).signals
    assert (seconds(signals["hr"]), signals["hr"].values.tolist()) == ([0, 2, 60], [70, 72, 80])
    assert seconds(signals["ibi"]) == [0, 0.75, 1.25, 60]
    assert signals["ibi"].values.tolist() == pytest.approx([0.8, 0.75, 0.5, 1])


def test_all_day_heart_rate_carries_over_its_short_stamps(tmp_path):
    full = message(55, [(253, 4, 0x86)], "I", STAMP)
    short = [message(55, [(26, 2, 0x84), (27, 1, 2)], "HB", (STAMP + at) % 2**16, 60) for at in (10, 70)]
    (tmp_path / "day").write_bytes(fit(full, *short))
    assert seconds(read_recording(tmp_path / "day").signals["hr"]) == [10, 70]


@pytest.mark.parametrize("content", [ACTIVITY[:-9], ACTIVITY[:-3] + b"\x01" + ACTIVITY[-2:]])
def test_a_damaged_file_is_refused(tmp_path, content):
    (tmp_path / "run.fit").write_bytes(content)
    with pytest.raises(InvalidInputError, match=r"run\.fit: is a damaged or incomplete FIT file"):
        read_recording(tmp_path / "run.fit")


def test_a_real_run(data_dir):
    signals = read_recording(data_dir / "exports/garmin_fit/garmin-fenix-5-run.fit").signals
    assert (len(signals["hr"]), signals["hr"].values[0], len(signals["ibi"])) == (21, 61, 113)
    assert signals["ibi"].values[:2].tolist() == pytest.approx([1.093, 1.165])
    # The watch's last message is stamped 14:35:23.
    assert [f"{to_datetime(time):%T}" for time in signals["ibi"].times[[0, -1]]] == ["14:34:10", "14:35:23"]
