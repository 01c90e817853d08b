"""The `backup` and `restore` commands. A backup is a zip of a manifest and a `pg_dump` archive."""

import os
import sys
import zlib
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from uuid import UUID
from zipfile import BadZipFile, ZipFile

import psycopg
from pydantic import BaseModel, ValidationError
from sqlalchemy.orm import Session

from smartstress.care import escalation
from smartstress.db import dumps
from smartstress.db.connection import database_url
from smartstress.db.migrate import known_revisions
from smartstress.errors import ConflictError, InvalidInputError, NotFoundError
from smartstress.records import directory, restoring
from smartstress.runtime.service import Transaction, system_clock
from smartstress.runtime.vault import opens, sealed_values
from smartstress.settings import Settings

_MANIFEST = "smartstress.json"
_DUMP = "database.dump"
_NEXT_STEPS = """
The backup cannot know what happened after it: erasures, revoked access, changes to care teams, withdrawn consents,
decisions on proposals, writes to calendars, or new messages and alerts. So every token, sign-in, notification address,
care team, standing approval, consent, calendar connection and feed has been ended, as has every unwritten proposal.

Next:
  1. Start the service, and open the link that this prints:  smartstress link --role admin
  2. On that page, erase again anyone who was erased since the backup.
  3. There too, give each patient the care team that they should have today.
  4. Give a link to each clinician who should still have access:  smartstress link --role clinician --id ID
     Each of them sets their address for notifications again.
  5. Then give each patient a link:  smartstress link --role patient --id ID
     Their conversation tells them what to set up again, such as their wearable.
  6. Give programs that use the API new tokens:  smartstress token create --role ROLE --id ID
`smartstress people` shows who has no access yet, and `smartstress doctor` whose alerts would reach nobody.
"""


class _Manifest(BaseModel):
    format: Literal[1]
    taken_at: datetime
    revision: str
    pg_dump: int
    key_check: str | None
    """One of the database's encrypted values, to tell before restoring whether the key is the right one."""


def back_up(settings: Settings, file: Path) -> None:
    """It does not migrate, so that it can be run just before an upgrade."""
    if os.path.lexists(file):
        raise ConflictError(f"{file} exists already; choose another name")
    if not file.parent.is_dir():
        raise NotFoundError(f"The folder {file.parent} does not exist")
    if settings.database_url is None and not (settings.home / "postgres").exists():
        raise NotFoundError(f"There is no database in {settings.home}")
    with database_url(settings) as url, TemporaryDirectory(prefix=".unfinished-backup-", dir=file.parent) as folder:
        taken_at = system_clock()
        revision, key_check = _describe(settings, url)
        draft = Path(folder, "backup")
        draft.touch(0o600)
        with draft.open("wb") as output:
            with ZipFile(output, "w") as archive:
                with archive.open(_DUMP, "w", force_zip64=True) as member:
                    version = dumps.dump(url, member)
                about = _Manifest(format=1, taken_at=taken_at, revision=revision, pg_dump=version, key_check=key_check)
                archive.writestr(_MANIFEST, about.model_dump_json())
            output.flush()
            os.fsync(output.fileno())
        file.touch(0o600, exist_ok=False)  # someone may have taken the name meanwhile
        draft.replace(file)
    print(f"Wrote {file}, {file.stat().st_size / 1e6:,.1f} MB. It holds health data and is not encrypted.")
    if key_check:
        key = "SMARTSTRESS_SECRET_KEY" if settings.secret_key else settings.home / "secret.key"
        print(f"The secret key is not in it. Keep a copy of {key} elsewhere: --keep-access needs it.", file=sys.stderr)


def restore(settings: Settings, file: Path, *, keep_access: bool, without_key: bool) -> None:
    manifest = _verified(file)
    if manifest.revision not in known_revisions():
        raise InvalidInputError(f"{file} was written by a newer SmartStress")
    # All that is encrypted is a kind of access.
    if keep_access and manifest.key_check and not without_key and not opens(settings, manifest.key_check.encode()):
        raise ConflictError(
            f"This backup needs the secret key that it was written under: copy that secret.key into {settings.home}, "
            "or set SMARTSTRESS_SECRET_KEY. If it is lost, use --without-key"
        )
    with (
        database_url(settings) as url,
        ZipFile(file) as archive,
        archive.open(_DUMP) as member,
        dumps.loading(url, member, manifest.pg_dump) as connection,
        Session(connection) as db,
        db.begin(),
    ):
        tx = Transaction(db, settings, system_clock)
        restoring.record(tx, manifest.taken_at, access_kept=keep_access)
        before = directory.everyone(tx)
        if not keep_access:
            restoring.end_what_was_given(tx, manifest.taken_at)
        in_danger = escalation.patients_with_no_reader(tx)
    print(f"Restored the backup of {manifest.taken_at:%F %H:%M} UTC.")
    if keep_access:
        print("Access, consents and waiting proposals are as they were then. Do not start the old database again.")
    else:
        _explain(before, in_danger)


def _explain(before: directory.Directory, in_danger: list[UUID]) -> None:
    """The long list comes first, so that what is urgent stays on the screen."""
    names = {person.id: _named(person) for person in (*before.clinicians, *before.patients)}
    print("\nThe people in the backup, each patient with their care team. Keep this list: the teams are now empty.")
    for clinician in before.clinicians:
        print(f"clinician  {names[clinician.id]}")
    for patient in before.patients:
        print(f"patient    {names[patient.id]}")
        for clinician_id in patient.clinician_ids:
            print(f"  with     {names[clinician_id]}")
    print(_NEXT_STEPS)
    for patient_id in in_danger:
        print(f"URGENT  patient {patient_id} has an unresolved alert. Give them a clinician first.")
    if in_danger and before.has_backup_contact:
        print("The backup contact is told of these alerts once the service runs.")
    elif in_danger:
        print("SMARTSTRESS_BACKUP_CONTACT is not set, so NOBODY is told of these alerts. Reach a clinician now.")


def _named(person: directory.Person) -> str:
    name = "".join(character if character.isprintable() else " " for character in person.name)
    return f"{person.id}  {name}{'' if person.has_access else '  (had no access)'}"


def _describe(settings: Settings, url: str) -> tuple[str, str | None]:
    with dumps.connect_directly(url) as connection:
        try:
            ((revision,),) = connection.execute("SELECT version_num FROM alembic_version")
        except psycopg.errors.UndefinedTable:
            raise NotFoundError("The database holds nothing of SmartStress's") from None
        sealed = sealed_values(connection)
    # Values from before a key was lost open with none.
    current = next((value for value in sealed if opens(settings, value)), sealed[0] if sealed else None)
    return revision, current.decode() if current else None


def _verified(file: Path) -> _Manifest:
    """Reads the whole file against its checksums, before any database is touched."""
    if not file.is_file():
        raise NotFoundError(f"{file} does not exist")
    try:
        with ZipFile(file) as archive:
            manifest = _Manifest.model_validate_json(archive.read(_MANIFEST))
            if _DUMP in archive.namelist() and archive.testzip() is None:
                return manifest
    except (BadZipFile, KeyError, ValidationError, EOFError, RuntimeError, zlib.error):
        pass
    raise InvalidInputError(f"{file} is not a SmartStress backup, or is cut short or damaged")
