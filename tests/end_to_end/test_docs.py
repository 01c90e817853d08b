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
    script = re.search(r"```sh\n(.*?)```", (DOCS / "api/README.md").read_text(), re.DOTALL)[1]
    with serving_in_background(clinic.service) as url:
        variables = {"URL": url, "ADMIN": clinic.admin.token, "PATH": os.environ["PATH"]}
        subprocess.run(["bash", "-euo", "pipefail", "-c", script], env=variables, check=True)
    clinic.settle()
    assert clinic.sql("SELECT status FROM proposals") == [("done",)]


def test_every_setting_is_described():
    manual = (DOCS / "operator/settings.md").read_text()
    assert [name for name in Settings.model_fields if f"`SMARTSTRESS_{name.upper()}`" not in manual] == []


def test_every_command_is_described():
    manual, commands = (DOCS / "operator/commands.md").read_text(), typer.main.get_command(app).commands
    assert [name for name in commands if f"`smartstress {name}" not in manual] == []


def test_every_metric_is_described(clinic):
    manual, families = (
        (DOCS / "operator/monitoring.md").read_text(),
        text_string_to_metric_families(clinic.admin.get("/v1/metrics").text),
    )
    ours = [family.name.removeprefix("smartstress_") for family in families if family.name.startswith("smartstress_")]
    assert [name for name in ours if f"`{name.removesuffix('_created')}" not in manual] == []


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_relative_link_leads_somewhere():
    root, broken = DOCS.parent, []
    cards = (*root.glob("models/*.md"), root / "models/examples/meaning/README.md")
    for page in (*root.glob("*.md"), *DOCS.rglob("*.md"), *cards):
        for link in re.findall(r'(?:\]\(|src=")(?!\w+:)([^)"\s]+)', prose(page)):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.relative_to(root)}: {link}")
    assert broken == []
