"""Signing in to the pages: a link that works once, then a browser's session. Only their hashes are stored."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeVar
from uuid import UUID

from sqlalchemy import delete, select, update

from smartstress.care import audit, tokens
from smartstress.care.access import SYSTEM, Actor, lock_patient
from smartstress.care.tables import BrowserSession, PersonRole, SignInLink, Token
from smartstress.errors import NotAuthenticatedError
from smartstress.runtime.service import Transaction

# For as long as this after it has expired, a link or session can still ask for a new link.
REMEMBERED_FOR = timedelta(days=90)

Secret = TypeVar("Secret", SignInLink, BrowserSession)


@dataclass(frozen=True)
class Link:
    url: str
    expires_at: datetime


def issue_link(tx: Transaction, actor: Actor, role: PersonRole, subject_id: UUID, base_url: str) -> Link:
    """It replaces any unused link. For someone whose access was revoked, it restores access."""
    tokens.lock_subject(tx, actor, role, subject_id)
    if tokens.live_token(tx, subject_id) is None:
        tokens.issue(tx, actor, role, subject_id)
    token = tokens.live_token(tx, subject_id)
    assert token is not None
    token.link_requested_at = None
    unused = SignInLink.token_id == token.id, SignInLink.used_at.is_(None), SignInLink.expires_at > tx.now
    tx.db.execute(update(SignInLink).where(*unused).values(expires_at=tx.now))
    return new_link(tx, actor, token, base_url, timedelta(seconds=tx.settings.link_ttl_seconds))


def new_link(tx: Transaction, actor: Actor, token: Token, base_url: str, life: timedelta) -> Link:
    secret = _add(tx, SignInLink, token, life)
    audit.record(tx, token.patient_id, actor, "link.issued", role=token.role, subject_id=token.subject_id)
    return Link(f"{tx.settings.public_url or base_url}/sign-in/{secret}", tx.now + life)


def find(tx: Transaction, table: type[Secret], secret: str) -> tuple[Secret, Token] | None:
    """Even if it is used or has expired, but not once the person's token is revoked."""
    found = select(table, Token).join(Token).where(table.digest == tokens.digest_of(secret), Token.revoked_at.is_(None))
    row = tx.db.execute(found.execution_options(populate_existing=True)).first()
    return (row[0], row[1]) if row else None


def is_usable(tx: Transaction, link: SignInLink) -> bool:
    return link.used_at is None and tx.now < link.expires_at


def use_link(tx: Transaction, secret: str) -> tuple[Actor, str] | None:
    """Who has signed in, and their session's secret. None if the link is unknown, used or expired."""
    if (found := find(tx, SignInLink, secret)) is None:
        return None
    link, token = found
    lock(tx, token)
    tx.db.refresh(link, with_for_update=True)
    if not is_usable(tx, link):
        return None
    link.used_at = tx.now
    token.link_requested_at = None
    actor = tokens.actor_of(token)
    seconds = tx.settings.patient_sign_in_seconds if actor.role == "patient" else tx.settings.staff_sign_in_seconds
    audit.record(tx, actor.patient_id, actor, "signed_in", subject_id=actor.id)
    return actor, _add(tx, BrowserSession, token, timedelta(seconds=seconds))


def authenticate(tx: Transaction, secret: str) -> Actor:
    found = find(tx, BrowserSession, secret)
    if found is None or found[0].expires_at <= tx.now:
        raise NotAuthenticatedError("You are no longer signed in")
    return tokens.actor_of(found[1])


def sign_out(tx: Transaction, secret: str) -> None:
    if found := find(tx, BrowserSession, secret):
        session, token = found
        lock(tx, token)
        tx.db.execute(delete(BrowserSession).filter_by(id=session.id))
        audit.record(tx, token.patient_id, tokens.actor_of(token), "signed_out", subject_id=token.subject_id)


def forget_old(tx: Transaction) -> None:
    for table in (SignInLink, BrowserSession):
        tx.db.execute(delete(table).where(table.expires_at < tx.now - REMEMBERED_FOR))


def lock(tx: Transaction, token: Token) -> None:
    """Its owner's lock, if they are a patient, and then its own."""
    if token.patient_id:
        lock_patient(tx, SYSTEM, token.patient_id)
    tx.db.refresh(token, with_for_update={"key_share": True})


def _add(tx: Transaction, table: type[Secret], token: Token, life: timedelta) -> str:
    secret = secrets.token_urlsafe(32)
    tx.db.add(table(token_id=token.id, digest=tokens.digest_of(secret), created_at=tx.now, expires_at=tx.now + life))
    return secret
