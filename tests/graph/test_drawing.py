import re
from pathlib import Path


def test_the_manuals_drawing_is_what_its_command_prints(capsys):
    page = (Path(__file__).parents[2] / "docs/architecture.md").read_text()
    exec(re.search(r'python -c "(.*draw_mermaid.*)"', page)[1], {})
    assert re.search(r"```mermaid\n(.*?)```", page, re.DOTALL)[1].strip() == capsys.readouterr().out.strip()
