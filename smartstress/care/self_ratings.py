"""What a patient says of their own stress: "I'm stressed now", or a number from 0 to 10."""

from datetime import datetime
from uuid import UUID, uuid4

from sqlalchemy import Select, func, select

from smartstress.care import audit
from smartstress.care.access import Actor
from smartstress.care.tables import Patient, SelfRating
from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.runtime import feed
from smartstress.runtime.service import Transaction

HIGHEST = 10
HIGH_FROM = 6


def is_high(rating: int | None) -> bool:
    return rating is None or rating >= HIGH_FROM


def record(
    tx: Transaction, actor: Actor, locked: Patient, rating: int | None, at: datetime | None = None
) -> SelfRating:
    """Every rating is stored here, however it was given. `at` is when, if that was before now."""
    given = SelfRating(id=uuid4(), patient_id=locked.id, created_at=at or tx.now, rating=rating)
    tx.db.add(given)
    audit.record(tx, locked.id, actor, "rating.recorded", rating_id=given.id)
    feed.publish(tx, locked.id, "rating", {"id": str(given.id), "rating": rating})
    return given


def between(tx: Transaction, patient_id: UUID, start: datetime, end: datetime | None) -> list[SelfRating]:
    return list(tx.db.scalars(_within(patient_id, start, end).order_by(SelfRating.created_at, SelfRating.position)))


def first_given_at(tx: Transaction, patient_id: UUID) -> datetime | None:
    return tx.db.scalar(select(func.min(SelfRating.created_at)).where(SelfRating.patient_id == patient_id))


def list_ratings(
    tx: Transaction, patient_id: UUID, start: datetime | None, end: datetime | None, page: PageRequest
) -> Page[SelfRating]:
    return fetch_page(tx.db, _within(patient_id, start, end), SelfRating.position, page)


def _within(patient_id: UUID, start: datetime | None, end: datetime | None) -> Select[SelfRating]:
    found = select(SelfRating).filter_by(patient_id=patient_id)
    found = found.where(SelfRating.created_at >= start) if start else found
    return found.where(SelfRating.created_at < end) if end else found
