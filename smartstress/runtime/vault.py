"""Encrypts credentials at rest, with a key that is not in the database."""

import base64
import hashlib
import json
import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from cryptography.fernet import Fernet, InvalidToken

from smartstress.db.base import Json
from smartstress.errors import UnavailableError
from smartstress.settings import Settings

_WRONG_KEY = "This server's key does not open the stored credentials; see SMARTSTRESS_SECRET_KEY"


def seal(settings: Settings, secret: Json) -> bytes:
    if settings.secret_key is None and not _key_file(settings).exists():
        _create_key(_key_file(settings))
    return _cipher(settings).encrypt(json.dumps(secret).encode())


def unseal(settings: Settings, sealed: bytes) -> Json:
    try:
        secret: Json = json.loads(_cipher(settings).decrypt(sealed))
    except (InvalidToken, FileNotFoundError):
        raise UnavailableError(_WRONG_KEY) from None
    return secret


def _key_file(settings: Settings) -> Path:
    return settings.home / "secret.key"


def _cipher(settings: Settings) -> Fernet:
    key = settings.secret_key or _key_file(settings).read_text().strip()
    return Fernet(base64.urlsafe_b64encode(hashlib.sha256(key.encode()).digest()))


def _create_key(path: Path) -> None:
    """Linked into place whole, so that two processes starting together agree on one key."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(secrets.token_urlsafe(32))
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)
