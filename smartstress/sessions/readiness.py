import gc

from sqlalchemy import select

from smartstress.mindcare import crisis
from smartstress.physiosense.model import load_model
from smartstress.runtime.service import Service


def check_ready(service: Service) -> None:
    """Raises if the stress model, the crisis lines or the database cannot be used."""
    load_model(service.settings.models_dir)
    crisis.resources(service.settings, None)
    with service.transaction() as tx:
        tx.db.execute(select(1))


def get_ready(service: Service) -> None:
    """Once, as a process starts to serve."""
    check_ready(service)
    gc.freeze()  # each full collection would otherwise walk every library's objects, and stall a request
