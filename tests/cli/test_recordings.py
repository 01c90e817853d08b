import io
import json
from datetime import UTC, datetime

import numpy as np
import pytest

from smartstress.cli.commands import plot
from smartstress.cli.commands.recordings import replay
from smartstress.cli.progress import progress_bar
from smartstress.physiosense.ingest.upload import read_upload
from smartstress.physiosense.signal.series import SECOND, Series, to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.physiosense.signal.windows import STEP
from tests.support.processes import run
from tests.support.recordings import e4_files, write_zip

NOW = datetime(2027, 3, 1, 9, 30, tzinfo=UTC)
START = to_micros(datetime(2024, 3, 14, 13, tzinfo=UTC))
DAY = 86_400 * SECOND


class CheckingDevice:
    """Holds each upload to the service's own rules, and keeps what it stands for."""

    def __init__(self):
        self.uploads = []

    def get(self, path):
        return {"server_time": NOW.isoformat()}

    def post(self, path, body, attempts):
        text = json.dumps(body)
        assert len(text) < 10 * 2**20
        self.uploads.append(read_upload(text.encode(), NOW))
        return {"accepted": sum(map(len, self.uploads[-1].values())), "duplicates": 0}

    def received(self, channel):
        return Series.join([upload[channel] for upload in self.uploads if channel in upload])


def heart_rate(times):
    return {"hr": Series.of(np.array(times, dtype=np.int64), np.full(len(times), 70.0))}


@pytest.fixture
def table(tmp_path):
    rows = "".join(f"14.03.2024 14:{s // 60:02}:{s % 60:02};{70 + s % 7},5\n" for s in range(360))
    (tmp_path / "pulse.csv").write_text("Time;Heart rate\n" + rows)
    return tmp_path / "pulse.csv"


@pytest.mark.parametrize(("suffix", "magic"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("PDF", b"%PDF")])
def test_score_takes_a_zone_and_draws_while_its_output_stays_pure(table, suffix, magic):
    picture = table.with_suffix(f".{suffix}")
    result = run("score", table, "--timezone", "Europe/Berlin", "--plot", picture)
    assert (result.returncode, result.stderr) == (0, "")
    header, *rows = result.stdout.splitlines()
    assert (header, len(rows)) == ("start,end,status,stress_probability", 21)
    assert rows[0] == "2024-03-14T13:00:00+00:00,2024-03-14T13:01:00+00:00,calibrating,"
    assert picture.read_bytes().startswith(magic)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["score"], "pulse.csv: line 2: '14.03.2024 14:00:00' has no time zone; give --timezone"),
        (["score", "--timezone", "Mars/Olympus"], "--timezone: 'Mars/Olympus' is not a zone"),
        (["score", "--plot", "out.bmp"], "--plot: should end in .png, .svg or .pdf"),
        (["score", "--plot", "nowhere/out.png"], "--plot: the folder nowhere does not exist"),
        (["replay", "--token", "x", "--timezone", "Mars"], "--timezone: 'Mars' is not a zone"),
        (["demo", "--auto", "--recording"], "has no time zone"),
    ],
)
def test_a_slip_is_one_line_and_no_output(table, arguments, message):
    result = run(*arguments, table)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert message in result.stderr


def test_a_folder_is_one_history_and_its_episodes_are_listed(tmp_path):
    for name, day, stress in (("later", 1, [(10, 16)]), ("sooner", 0, [])):
        write_zip(tmp_path / f"{name}.zip", e4_files(simulate(START + day * DAY, 20, stress=stress)))
    statuses = [row.split(",")[2] for row in run("score", tmp_path).stdout.splitlines()[1:]]
    assert statuses == ["calibrating"] * 8 + ["ok"] * (2 * 77 - 8)
    header, *rows = run("score", tmp_path, "--episodes", "--format", "csv").stdout.splitlines()
    ((start, end, peak),) = (row.split(",") for row in rows)
    minutes = [(to_micros(datetime.fromisoformat(edge)) - START - DAY) / (60 * SECOND) for edge in (start, end)]
    assert (header, minutes) == ("start,end,peak", [pytest.approx(10, abs=1), pytest.approx(17.5, abs=2.5)])
    assert json.loads(run("score", tmp_path, "--episodes", "--format", "jsonl").stdout)["peak"] == float(peak) > 0.8


def test_the_plot_tells_calm_exercise_episodes_and_no_data_apart():
    states = [("ok", 0.01)] * 8 + [("active", None)] * 4 + [None] * 8 + [("ok", 0.99)] * 20
    windows = [plot.ScoredWindow(START + step * STEP, *state, 0.4) for step, state in enumerate(states) if state]
    *_, scores, statuses = plot.draw("a $ name $", heart_rate([START, START + 660 * SECOND]), windows).axes

    def spans(panel, label):
        (bars,) = (collection for collection in panel.collections if collection.get_label() == label)
        edges = [(path.vertices[:, 0].min(), path.vertices[:, 0].max()) for path in bars.get_paths()]
        return ((np.array(edges) * DAY - START) / SECOND).round(1).tolist()

    assert spans(statuses, "ok") == [[22.5, 142.5], [322.5, 622.5]]
    assert spans(statuses, "active") == [[142.5, 202.5]]
    assert spans(scores, "episodes") == [[300, 645]]
    np.testing.assert_equal(scores.lines[0].get_ydata(), [0.01] * 8 + [np.nan] + [0.99] * 20)


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal(monkeypatch, capsys, terminal):
    errors = io.StringIO()
    errors.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", errors)
    monkeypatch.setenv("TERM", "xterm")
    with progress_bar("Reading") as progress:
        print("a,row")
        progress(1, 2)
    assert capsys.readouterr().out == "a,row\n"
    assert ("50%" in errors.getvalue()) if terminal else not errors.getvalue()


def test_replay_skips_years_of_silence():
    times = [START + year * 365 * DAY + second * SECOND for year in range(5) for second in (0, 5, 7)]
    device = CheckingDevice()
    assert replay(device, heart_rate(times)) == (15, 0)
    assert len(device.uploads) == 5
    assert np.diff(device.received("hr").times).tolist() == np.diff(times).tolist()


@pytest.mark.parametrize("times", [[0, 3 * DAY], [0, 2000], range(0, 400 * DAY, 600 * SECOND)])
def test_replay_keeps_sparse_samples_within_the_upload_rules(times):
    assert replay(CheckingDevice(), heart_rate([START + time for time in times])) == (len(times), 0)


def test_replay_cuts_dense_signals_by_count_and_loses_none():
    signals, device = simulate(START, 20), CheckingDevice()
    replay(device, signals)
    sizes = [sum(map(len, upload.values())) for upload in device.uploads]
    assert (len(sizes), max(sizes) <= 50_000) == (3, True)
    for channel, series in signals.items():
        assert np.array_equal(device.received(channel).values, series.values)
        assert np.array_equal(np.diff(device.received(channel).times), np.diff(series.times))


def test_replay_explains_samples_that_would_lie_before_2000(capsys):
    assert replay(CheckingDevice(), heart_rate([SECOND, 2 * SECOND, START])) == (1, 0)
    assert "left out 2 samples from before 1997-01-14" in capsys.readouterr().err
