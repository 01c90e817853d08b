from datetime import UTC, datetime

import pytest

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.signal.series import to_datetime


@pytest.mark.parametrize(("title", "hour"), [("(UTC+02:00)", 11), ("[Europe/Berlin]", 12), ("(yyyy-mm-dd)", 13)])
def test_a_zone_in_the_header_comes_before_the_option(tmp_path, title, hour):
    (file := tmp_path / "a.csv").write_text(f"time {title},hr\n2024-03-14 13:00:00,70\n2024-03-14 13:00:01,71\n")
    first = read_recording(file, timezone=UTC).signals["hr"].times[0]
    assert to_datetime(int(first)) == datetime(2024, 3, 14, hour, tzinfo=UTC)


def test_decimals_that_a_spreadsheet_turned_into_thousands_are_refused(tmp_path):
    (file := tmp_path / "a.csv").write_text("time;eda\n1700000000;0.970123\n1700000001;1.071.123\n")
    with pytest.raises(InvalidInputError, match="groups thousands"):
        read_recording(file)
