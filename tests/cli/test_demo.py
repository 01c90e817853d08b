import re
import subprocess
from datetime import UTC, datetime, timedelta

import httpx2
import pytest

from smartstress.cli.demo import scenario
from smartstress.cli.demo.run import run_demo
from smartstress.settings import Settings
from tests.support.processes import await_output, output_of, started

MOVED = "The event moved once"


@pytest.mark.parametrize("now", ["2027-03-05T23:59:50Z", "2027-03-07T03:00:00Z", "2027-12-31T16:58:00Z"])
def test_it_works_at_night_at_the_weekend_and_at_the_years_end(now, capsys):
    run_demo(Settings(), None, auto=True, clock=lambda: datetime.fromisoformat(now))
    output = capsys.readouterr().out
    assert "a simulated recording" in output
    assert "Your wearable showed" in output
    assert MOVED in output


def test_it_is_morning_whatever_the_hour():
    moments = [datetime(2027, 3, 1, tzinfo=UTC) + timedelta(hours=hours) for hours in range(24)]
    assert {moment.astimezone(scenario.morning_zone(moment)).hour for moment in moments} == {10}


def test_it_takes_a_real_recording(data_dir):
    assert MOVED in output_of("demo", "--auto", "--recording", data_dir / "wearable/stress_predict/S02.zip")


def test_a_visitor_plays_both_people_and_the_real_home_is_untouched(tmp_path):
    log, home = tmp_path / "log", tmp_path / "home"
    with started(log, "demo", stdin=subprocess.PIPE, home=home, database_url="not used") as demo:
        await_output(demo, log, "Ready")
        demo.stdin.write(b"the budget review is stressing me out\nyes\nyes\n")
        demo.stdin.close()
        await_output(demo, log, r"Done\. This change")
        url, token = (re.search(rf"{name}=(\S+)", log.read_text())[1] for name in ("URL", "CLINICIAN"))
        queue = httpx2.get(f"{url}/v1/proposals", headers={"Authorization": f"Bearer {token}"}, trust_env=False)
    assert [proposal["status"] for proposal in queue.json()["items"]] == ["done"]
    assert not home.exists()
