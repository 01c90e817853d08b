"""Makes a request that is sent again with the same `Idempotency-Key` take effect once."""

import hashlib
from collections.abc import Callable
from uuid import UUID

from smartstress.care.access import Actor
from smartstress.care.tables import Patient, RequestKey
from smartstress.errors import InvalidInputError
from smartstress.runtime.service import Transaction


def once(
    tx: Transaction, actor: Actor, locked: Patient, key: str | None, request: str, act: Callable[[], UUID]
) -> UUID:
    """Run `act`, or return the id that it gave when this key was first used."""
    if key is None:
        return act()
    fingerprint = hashlib.sha256(request.encode()).digest()
    if used := tx.db.get(RequestKey, (locked.id, actor.id, key)):
        if used.fingerprint != fingerprint:
            raise InvalidInputError("was already used for a different request", "Idempotency-Key")
        return used.result_id
    result_id = act()
    tx.db.add(
        RequestKey(patient_id=locked.id, actor_id=actor.id, key=key, fingerprint=fingerprint, result_id=result_id)
    )
    return result_id
