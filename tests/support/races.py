"""Lets an erasure cut in before each statement of some work in turn."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest.mock import patch
from uuid import UUID

from sqlalchemy import event

from smartstress.care.access import OPERATOR
from smartstress.db.connection import connect
from smartstress.records.erasure import erase
from smartstress.runtime.service import Transaction
from tests.support.clinic import eventually

_WAITING = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


def someone_waits(service):
    with connect(service.database_url, autocommit=True) as connection:
        return connection.execute(_WAITING).rowcount > 0


def at_every_step(service, prepare):
    """`prepare` returns a new patient's id and the work. Yields what the work returned, once both have ended."""
    step = 0
    while step is not None:
        patient_id, work = prepare()
        with _CuttingIn(service, UUID(patient_id), step).listening() as race:
            result = work()
        if race.erasure is None:
            erase(service, OPERATOR, UUID(patient_id))
            return
        race.erasure.result()
        yield result
        # While the erasure waits for a lock, the rest of that transaction offers it nothing new.
        step = race.next_transaction if race.had_to_wait else step + 1


class _CuttingIn:
    def __init__(self, service, patient_id, step):
        self._service, self._patient_id, self._step, self._count = service, patient_id, step, 0
        self._pool = ThreadPoolExecutor(1, "eraser")
        self.erasure, self.had_to_wait, self.next_transaction = None, False, None

    @contextmanager
    def listening(self):
        listeners = {"before_cursor_execute": self._before_statement, "begin": self._before_transaction}
        for name, listener in listeners.items():
            event.listen(self._service.engine, name, listener)

        def sql(*arguments, plain=Transaction.sql):
            self._before_statement()
            return plain(*arguments)

        try:
            with self._pool, patch.object(Transaction, "sql", sql):
                yield self
        finally:
            for name, listener in listeners.items():
                event.remove(self._service.engine, name, listener)

    def _before_statement(self, *_):
        if _is_the_eraser():
            return
        self._count += 1
        if self._count - 1 == self._step:
            self.erasure = self._pool.submit(erase, self._service, OPERATOR, self._patient_id)
            eventually(lambda: self.erasure.done() or someone_waits(self._service))
            self.had_to_wait = not self.erasure.done()

    def _before_transaction(self, *_):
        if self.had_to_wait and not _is_the_eraser():
            self.next_transaction = self.next_transaction or self._count
            eventually(lambda: self.erasure.done() or someone_waits(self._service))


def _is_the_eraser():
    return threading.current_thread().name.startswith("eraser")
