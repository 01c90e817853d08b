import re
from functools import cache
from importlib.resources import files

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse

from smartstress.mindcare import crisis
from smartstress.runtime.service import Service

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("smartstress.web"), autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
)


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    settings = service_of(request).settings
    common = {"banner": settings.banner, "directory": crisis.directory(settings.crisis_lines_file)}
    page = _templates.get_template(template).render(common | context, dial=dial, country_names=country_names())
    return HTMLResponse(page, status)


def dial(line: str) -> str | None:
    """What a tap on a crisis line should open."""
    number = re.search(r"\+?\d[\d -]*\d", line)
    return number and f"{'sms' if 'by text' in line else 'tel'}:{re.sub('[ -]', '', number[0])}"


@cache
def country_names() -> dict[str, str]:
    table = files("tzdata").joinpath("zoneinfo/iso3166.tab").read_text(encoding="utf-8")
    return dict(re.findall(r"^([A-Z]{2})\t(.+)$", table, re.MULTILINE))
