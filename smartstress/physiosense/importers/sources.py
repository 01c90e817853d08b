"""The files of an export, whether it is a zip, a folder or one file, unpacked within the size limits."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, TypeAlias

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers.text import decode
from smartstress.runtime.lazy import lazy

MAX_EXPORT_BYTES = 4_000_000_000
MAX_FILE_BYTES = 250_000_000
"""For a file that is held in memory whole, which is any but an Apple Health export."""
MAX_FILES = 100_000
ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")
_HEAD_BYTES = 8192
_CHUNK_BYTES = 1 << 20
_GZIP_MAGIC = b"\x1f\x8b"
_ENCRYPTED = 0x1
_DAMAGED = (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, NotImplementedError)
# Room for `MAX_FILES` with long names.
_LARGEST_ZIP_INDEX = 40_000_000

Progress: TypeAlias = Callable[[int, int], None]
"""Is told how much is done, and of how much."""


@dataclass
class Meter:
    """Counts bytes as they come out, since the sizes that an archive declares can be false."""

    progress: Progress | None = None
    expected: int = 0
    done: int = 0
    unpacked: int = 0

    def count_unpacked(self, count: int) -> None:
        self.unpacked += count
        if self.unpacked > MAX_EXPORT_BYTES:
            raise TooLargeError(f"the export unpacks to more than {MAX_EXPORT_BYTES // 1_000_000:,} MB")

    def advance(self, count: int) -> None:
        self.done += count
        if self.progress:
            self.progress(self.done, self.expected)


@dataclass
class Source:
    """One file of an export."""

    location: str
    size: int
    opener: Callable[[], IO[bytes]]
    meter: Meter

    @property
    def name(self) -> str:
        return PurePosixPath(self.location).name

    def head(self) -> "Head":
        with self.blamed(), self._open() as (_, content):
            return Head(self.name, content.read(_HEAD_BYTES))

    def chunks(self) -> Iterator[bytes]:
        position = 0
        with self._open() as (stored, content):
            while chunk := content.read(_CHUNK_BYTES):
                self.meter.count_unpacked(len(chunk))
                self.meter.advance(stored.tell() - position)
                position = stored.tell()
                yield chunk

    def read(self) -> bytes:
        content = io.BytesIO()
        for chunk in self.chunks():
            content.write(chunk)
            _check_file_size(content.tell())
        return content.getvalue()

    def inflate(self, deflated: bytes) -> bytes:
        """Unpack a compressed block from inside this file, under the same limits."""
        content = zlib.decompressobj(-zlib.MAX_WBITS).decompress(deflated, MAX_FILE_BYTES + 1)
        _check_file_size(len(content))
        self.meter.count_unpacked(len(content))
        return content

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Puts the file's name before whatever goes wrong inside."""
        try:
            yield
        except InvalidInputError as error:
            raise type(error)(error.reason, self.location) from None
        except _DAMAGED as error:
            raise InvalidInputError(f"cannot be unpacked ({error!s:.200}); export it again", self.location) from None

    @contextmanager
    def _open(self) -> Iterator[tuple[IO[bytes], IO[bytes] | gzip.GzipFile]]:
        """The file as it is stored, and its content: the two differ for a gzipped file."""
        with ExitStack() as stack:
            stored = stack.enter_context(self.opener())
            gzipped = stored.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC
            stored.seek(0)
            yield stored, stack.enter_context(gzip.GzipFile(fileobj=stored)) if gzipped else stored


@dataclass
class Head:
    """The beginning of a file, by which its format is recognised."""

    name: str
    content: bytes

    @lazy
    def text(self) -> str:
        return decode(self.content)


@contextmanager
def open_export(path: Path, meter: Meter) -> Iterator[list[Source]]:
    if not path.exists():
        raise InvalidInputError(f"{path} does not exist")
    if path.is_dir():
        files = ((file.relative_to(path).as_posix(), file) for file in path.rglob("*") if file.is_file())
        yield _listed(path, (_on_disk(location, file, meter) for location, file in files))
    elif not path.is_file():
        raise InvalidInputError(f"{path} is a pipe or a device; save the recording as a file first")
    elif _is_zip(path):
        with _ZipBytes(io.FileIO(path)) as file, _open_zip(path, file) as archive:
            members = (member for member in archive.infolist() if not member.filename.endswith("/"))
            yield _listed(path, (_in_zip(archive, member, meter) for member in members))
    else:
        yield [_on_disk(path.name, path, meter)]


def _listed(path: Path, sources: Iterator[Source]) -> list[Source]:
    listed = []
    for count, source in enumerate(sources, 1):
        if count > MAX_FILES:
            raise TooLargeError(f"{path} holds more than {MAX_FILES:,} files")
        if not any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(source.location).parts):
            listed.append(source)
    return sorted(listed, key=lambda source: source.location)


def _on_disk(location: str, file: Path, meter: Meter) -> Source:
    return Source(location, file.stat().st_size, lambda: file.open("rb"), meter)


def _in_zip(archive: zipfile.ZipFile, member: zipfile.ZipInfo, meter: Meter) -> Source:
    return Source(member.filename.replace("\\", "/"), member.file_size, partial(_open_member, archive, member), meter)


def _is_zip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in ZIP_MAGIC


class _ZipBytes(io.BufferedReader):
    """zipfile reads a whole index at once, and makes an object of each entry before we can count them."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _LARGEST_ZIP_INDEX:
            raise TooLargeError(f"the zip is damaged, or holds more than {MAX_FILES:,} files")
        return super().read(size)


def _open_zip(path: Path, file: _ZipBytes) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(file)
    except (*_DAMAGED, ValueError, OSError, OverflowError) as error:
        raise InvalidInputError(f"{path} is a damaged or incomplete zip ({error}); download it again") from None
    if {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
        archive.close()
        raise InvalidInputError(f"{path} is a spreadsheet workbook; save it as CSV")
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


def _check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise TooLargeError(f"unpacks to more than {MAX_FILE_BYTES // 1_000_000} MB, the limit for one file")
