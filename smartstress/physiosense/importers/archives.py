"""Lists the files of a folder or a zip, and of the zips inside it. All of them share one set of limits."""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, TypeAlias, cast

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers.sources import CHUNK_BYTES, DAMAGED, Meter, Source, one_file
from smartstress.physiosense.importers.spill import Spill

MAX_FILES = 100_000
DEEPEST_ZIP = 4
_ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")
_ENCRYPTED = 0x1
# Room for `MAX_FILES` with long names.
_LARGEST_ZIP_INDEX = 40_000_000
_ZIP_INDEX_ENTRY = b"PK\x01\x02"

Tolerance: TypeAlias = Callable[[Source], AbstractContextManager[None]]
"""Keeps a fault in one file from ending the export."""


@contextmanager
def open_export(path: Path, file: IO[bytes] | None, meter: Meter, leaving_out: Tolerance) -> Iterator[list[Source]]:
    with Spill() as spill:
        listing = _Listing(path, meter, leaving_out, spill)
        if file is not None:
            yield listing.of_file(file)
        elif not path.exists():
            raise InvalidInputError(f"{path} does not exist")
        elif path.is_dir():
            yield listing.of((_on_disk(path, inside, meter) for inside in path.rglob("*") if inside.is_file()), 0)
        elif not path.is_file():
            raise InvalidInputError(f"{path} is a pipe or a device; save the recording as a file first")
        else:
            with path.open("rb") as opened:
                yield listing.of_file(opened)


@dataclass
class _Listing:
    path: Path
    meter: Meter
    leaving_out: Tolerance
    spill: Spill
    """Holds the inner zips, since a zip has to be read out of order."""
    count: int = 0

    def of_file(self, file: IO[bytes]) -> list[Source]:
        file.seek(0)
        if file.read(4) in _ZIP_MAGIC:
            return self._of_zip(_open_zip(str(self.path), file), "", 1)
        return [one_file(self.path.name, file, self.meter)]

    def of(self, sources: Iterable[Source], depth: int) -> list[Source]:
        shown = []
        for source in sources:
            self.count += 1
            if self.count > MAX_FILES:
                raise TooLargeError(f"{self.path} holds more than {MAX_FILES:,} files")
            if not any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(source.location).parts):
                shown.append(source)
        listed = []
        for source in sorted(shown, key=lambda source: source.location):
            with self.leaving_out(source):
                listed += self._inside(source, depth) if source.head().content.startswith(_ZIP_MAGIC) else [source]
        return listed

    def _inside(self, source: Source, depth: int) -> list[Source]:
        if depth >= DEEPEST_ZIP:
            raise TooLargeError(f"lies inside {DEEPEST_ZIP} other zips; unpack them first")
        start = self.spill.write(b"")
        with source.open_uncounted() as content:
            while chunk := content.read(CHUNK_BYTES):
                self.meter.count_unpacked(len(chunk))
                self.spill.write(chunk)
        part = cast(IO[bytes], _Part(self.spill, start, self.spill.write(b"") - start))
        return self._of_zip(_open_zip("it", part), f"{source.location}/", depth + 1)

    def _of_zip(self, archive: zipfile.ZipFile, prefix: str, depth: int) -> list[Source]:
        def source(member: zipfile.ZipInfo) -> Source:
            location = prefix + member.filename.replace("\\", "/")
            return Source(location, member.file_size, partial(_open_member, archive, member), self.meter)

        self.count += sum(member.filename.endswith("/") for member in archive.infolist()) if prefix else 0
        return self.of((source(member) for member in archive.infolist() if not member.filename.endswith("/")), depth)


class _Part(io.RawIOBase):
    """A stretch of the spill, as a file."""

    def __init__(self, spill: Spill, start: int, size: int) -> None:
        self._spill = spill
        self._start = start
        self._size = size
        self._at = 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._at = max(offset + (0, self._at, self._size)[whence], 0)
        return self._at

    def read(self, size: int = -1, /) -> bytes:
        left = max(self._size - self._at, 0)
        content = self._spill.read(self._start + self._at, left if size < 0 else min(size, left))
        self._at += len(content)
        return content


def _on_disk(folder: Path, file: Path, meter: Meter) -> Source:
    return Source(file.relative_to(folder).as_posix(), file.stat().st_size, lambda: file.open("rb"), meter)


@dataclass
class _ZipBytes:
    """zipfile reads a whole index at once, and makes an object of each entry before we can count them."""

    name: str
    file: IO[bytes]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.file, name)

    def read(self, size: int = -1, /) -> bytes:
        if size > _LARGEST_ZIP_INDEX:
            raise TooLargeError(f"the zip is damaged, or holds more than {MAX_FILES:,} files")
        content = self.file.read(size)
        # Folders have entries too.
        if size > CHUNK_BYTES and content.count(_ZIP_INDEX_ENTRY) > 1.5 * MAX_FILES:
            raise TooLargeError(f"{self.name} holds more than {MAX_FILES:,} files")
        return content


def _open_zip(name: str, file: IO[bytes]) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(cast(IO[bytes], _ZipBytes(name, file)))
    except (*DAMAGED, ValueError, OSError, OverflowError) as error:
        raise InvalidInputError(f"{name} is a damaged or incomplete zip ({error}); download it again") from None
    if {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
        archive.close()
        raise InvalidInputError(f"{name} is a spreadsheet workbook; save it as CSV")
    return archive


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & _ENCRYPTED:
        raise InvalidInputError("needs a password; unpack the zip and give the folder")
    # zipfile unpacks the other methods without a bound, so the size limit could not hold.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InvalidInputError("is not compressed with Deflate; unpack the zip and give the folder")
    try:
        return archive.open(member)
    except (ValueError, OSError, OverflowError) as error:  # its name or its place in the zip is damaged
        raise zipfile.BadZipFile(type(error).__name__) from None
