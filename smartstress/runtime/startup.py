from collections.abc import Iterator
from contextlib import contextmanager

from smartstress.db.connection import create_engine, database_url
from smartstress.db.migrate import migrate
from smartstress.runtime.service import Clock, Service, system_clock
from smartstress.settings import Settings


@contextmanager
def open_service(settings: Settings, clock: Clock = system_clock) -> Iterator[Service]:
    """Reach the database, starting the embedded one if that is the choice, and migrate it."""
    with database_url(settings) as url:
        engine = create_engine(url)
        try:
            migrate(url, engine)
            yield Service(settings, url, engine, clock)
        finally:
            engine.dispose()
