import logging

from sqlalchemy import select

from smartstress.mindcare import crisis
from smartstress.mindcare.library import load_library
from smartstress.mindcare.llm.models import chat_model
from smartstress.mindcare.understanding import load_understanding
from smartstress.physiosense.model import load_model
from smartstress.runtime import memory
from smartstress.runtime.service import Service


def check_ready(service: Service) -> str | None:
    """Raises if anything that is needed cannot be used. Returns a warning if screening is on its fallback."""
    settings = service.settings
    load_model(settings.models_dir)
    crisis.resources(settings, None)
    understanding = load_understanding(settings)
    load_library(settings.library_dir, understanding)
    if settings.llm:
        chat_model(settings)
    with service.transaction() as tx:
        tx.db.execute(select(1))
    return understanding.degraded


def get_ready(service: Service) -> None:
    """Once, as a process starts to serve."""
    if degraded := check_ready(service):
        logging.getLogger(__name__).warning(degraded)
    memory.settle()
