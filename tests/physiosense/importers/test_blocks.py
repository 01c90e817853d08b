"""Exports are read in blocks: memory does not grow with them, and where a block ends changes nothing."""

import tracemalloc
from datetime import UTC
from functools import partial
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from benchmarks import export_memory as exports
from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers import (
    apple_health,
    json_list,
    read_recording,
    sources,
    spill,
    spilled_recording,
    text,
)
from smartstress.physiosense.signal.series import Series
from tests.physiosense.importers import test_fitbit as fitbit
from tests.physiosense.importers import test_garmin_fit as garmin
from tests.physiosense.importers import test_polar as polar
from tests.physiosense.importers.test_plain_csv import TABLE, heart_rates
from tests.support.recordings import write_zip


def use_blocks_of(monkeypatch, samples):
    for module, name, value in (
        (sources, "CHUNK_BYTES", max(8 * samples, 8192)),
        (text, "BLOCK_CHARACTERS", 8 * samples),
        (apple_health, "_CHUNK_CHARACTERS", 64 * samples),
        (json_list, "_LONGEST_ITEM", max(8 * samples, 100)),
        (spill, "_IN_MEMORY_BYTES", 1),
        (spill, "_RUN_SAMPLES", 4 * samples),
        (spill, "_PAGE_SAMPLES", max(samples // 8, 2)),
        (spill, "_PAGES_AT_ONCE", min(samples, 8)),
        (spill, "_BATCH_ITEMS", samples),
    ):
        monkeypatch.setattr(module, name, value)


def peak_and_samples(folder, files):
    path = write_zip(folder / "export.zip", {name: b"".join(parts) for name, parts in files})
    tracemalloc.start()
    try:
        with spilled_recording(path, timezone=UTC) as recording:
            samples = sum(len(series) for blocks in recording.blocks.values() for series in blocks)
        return tracemalloc.get_traced_memory()[1], samples
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("export", "seconds"),
    [
        (exports.e4, 120),
        (exports.table, 600),
        (partial(exports.table, shuffled=True), 600),
        (exports.polar, 3600),
        (exports.apple_health, 3600),
        (exports.fitbit, 3600),
        (exports.garmin_fit, 2400),
        (exports.embraceplus, 600),
    ],
)
def test_memory_does_not_grow_with_the_export(tmp_path, monkeypatch, export, seconds):
    monkeypatch.setattr(exports, "HOUR", seconds)
    use_blocks_of(monkeypatch, 512)
    peak_and_samples(tmp_path, export(1))  # for what is loaded on first use
    short_peak, short = peak_and_samples(tmp_path, export(1))
    long_peak, long = peak_and_samples(tmp_path, export(4))
    # The samples alone would take 12 bytes each.
    assert long_peak - short_peak < 6 * (long - short)


def outcome(path):
    try:
        recording = read_recording(path, timezone=ZoneInfo("Europe/Berlin"))
    except InvalidInputError as error:
        return str(error)
    return recording.warnings, {name: (s.times.tolist(), s.values.tolist()) for name, s in recording.signals.items()}


def column(title, *cells):
    return f"time;{title}\n" + "".join(f"{1_710_421_200 + second};{cell}\n" for second, cell in enumerate(cells))


TWICE = [f"2024-10-27 {clock}" for clock in ("01:59:59", "02:00:00", "02:59:59", "02:00:00", "02:59:59", "03:00:00")]
BEATS = [(f"03/04/24 10:00:0{second}", {"bpm": 60}) for second in range(9)]
ACROSS_BLOCKS = {
    "repeats": TABLE + TABLE.replace("70", "80"),
    "a late decimal mark": column("bvp", "1.004", "2", "3", "0,5"),
    "a median": column("temp", 250, 96, 20, 95, 97, 98),
    "a late day past the twelfth": heart_rates("03/12/2024 23:59:58", "03/12/2024 23:59:59", "03/13/2024 00:00:01"),
    "a repeated hour": heart_rates(*TWICE),
    "a doubtful hour": heart_rates(*TWICE[:3], TWICE[-1], *TWICE[1:]),
    "a twelve-hour clock": heart_rates("2024-03-14 12:59:59", "2024-03-14 01:00:00"),
    "rounded times": "time,ibi\n" + "".join(f"1710421200,0.{80 + n}\n" for n in range(15)),
    "a cell of several lines": column("hr;note", '70;"' + "a long note\r\n" * 5 + '"', "high"),
    "chained beats": polar.BEATS,
    "a blank end": "1644227574\r\n4\r\n" + "0.5\r\n" * 60 + ",,\r\n" * 20,
    "a late empty line": "1644227574\n4\n" + "0.5\n" * 60 + "\n" * 20 + "0.5\n",
    "entries": fitbit.entries(*BEATS),
    "a late faulty entry": fitbit.entries(*BEATS, ("03/04/24 10:01:00", {"x": 1})),
    "cut JSON": fitbit.entries(*BEATS)[:-3],
    "FIT": garmin.ACTIVITY,
}


@pytest.mark.parametrize("name", ACROSS_BLOCKS)
def test_where_a_block_ends_changes_nothing(tmp_path, monkeypatch, name):
    path = write_zip(tmp_path / "export.zip", {"EDA.csv": ACROSS_BLOCKS[name]})
    whole = outcome(path)
    use_blocks_of(monkeypatch, 1)
    assert outcome(path) == whole


@pytest.mark.parametrize("instants", [1, 30, 10_000])
def test_samples_are_sorted_in_small_blocks_and_those_at_one_time_keep_their_order(monkeypatch, instants):
    use_blocks_of(monkeypatch, 32)
    times = np.random.default_rng(0).integers(0, instants, 5000)
    samples = Series(times, np.arange(5000, dtype=np.float32))
    with spill.Spill() as file:
        blocks = list(spill.Sorter(file, (samples[start : start + 50] for start in range(0, 5000, 50))))
    assert np.concatenate([block.values for block in blocks]).tolist() == np.argsort(times, kind="stable").tolist()
    assert max(map(len, blocks)) < 250


@pytest.mark.parametrize("endless", ["," * 1_200_000, '"\n",' * 400_000], ids=["line", "row"])
def test_a_row_without_end_is_refused(tmp_path, endless):
    (tmp_path / "a.csv").write_text(TABLE + endless)
    with pytest.raises(TooLargeError, match="more than 1,000,000 characters"):
        read_recording(tmp_path / "a.csv")
