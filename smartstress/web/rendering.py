import re
from functools import cache
from importlib.resources import files

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse

from smartstress.mindcare.safety import crisis_lines
from smartstress.runtime.service import Service
from smartstress.settings import Settings

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("smartstress.web"), autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
)


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    settings = service_of(request).settings
    common = {"banner": settings.banner, "directory": crisis_lines.directory(settings.crisis_lines_file)}
    page = _templates.get_template(template).render(common | context, dial=dial, country_names=country_names())
    return HTMLResponse(page, status)


def dial(line: str) -> str | None:
    link = crisis_lines.link(line)
    return link.href if link else None


def crisis_links(settings: Settings, country: str | None) -> list[dict[str, str]]:
    """Every number that a safety reply may give in that country, for the page to make tappable."""
    numbers = crisis_lines.directory(settings.crisis_lines_file).get(country or "")
    if numbers is None:
        return []
    lines = [numbers.emergency, numbers.police or "", *numbers.lines, *numbers.abuse_lines, *numbers.child_lines]
    return [link.model_dump() for link in map(crisis_lines.link, lines) if link]


@cache
def country_names() -> dict[str, str]:
    table = files("tzdata").joinpath("zoneinfo/iso3166.tab").read_text(encoding="utf-8")
    return dict(re.findall(r"^([A-Z]{2})\t(.+)$", table, re.MULTILINE))
