import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import typer
from prometheus_client.parser import text_string_to_metric_families

from smartstress.api.server import serving_in_background
from smartstress.cli.main import app
from smartstress.settings import Settings

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="the example needs curl and jq")
def test_the_worked_example_ends_in_a_written_change(clinic):
    script = re.search(r"```sh\n(.*?)```", (DOCS / "api.md").read_text(), re.DOTALL)[1]
    with serving_in_background(clinic.service) as url:
        variables = {"URL": url, "ADMIN": clinic.admin.token, "PATH": os.environ["PATH"]}
        subprocess.run(["bash", "-euo", "pipefail", "-c", script], env=variables, check=True)
    clinic.settle()
    assert clinic.sql("SELECT status FROM proposals") == [("done",)]


def test_every_setting_is_described():
    manual = (DOCS / "settings.md").read_text()
    assert [name for name in Settings.model_fields if f"`SMARTSTRESS_{name.upper()}`" not in manual] == []


def test_every_command_is_described():
    manual, commands = (DOCS / "commands.md").read_text(), typer.main.get_command(app).commands
    assert [name for name in commands if f"`smartstress {name}" not in manual] == []


def test_every_metric_is_described(clinic):
    manual, families = (
        (DOCS / "deployment.md").read_text(),
        text_string_to_metric_families(clinic.admin.get("/v1/metrics").text),
    )
    ours = [family.name.removeprefix("smartstress_") for family in families if family.name.startswith("smartstress_")]
    assert [name for name in ours if f"`{name.removesuffix('_created')}" not in manual] == []
