"""The files of an export, whether it is a zip, a folder or one file, unpacked within the size limits."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, TypeAlias, cast

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers.text import as_text
from smartstress.runtime.lazy import lazy

MAX_EXPORT_BYTES = 4_000_000_000
MAX_FILES = 100_000
ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")
_HEAD_BYTES = 8192
_CHUNK_BYTES = 1 << 20
_GZIP_MAGIC = b"\x1f\x8b"
_ENCRYPTED = 0x1
_DAMAGED = (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, NotImplementedError)
# Room for `MAX_FILES` with long names.
_LARGEST_ZIP_INDEX = 40_000_000
_ZIP_INDEX_ENTRY = b"PK\x01\x02"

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
    opener: Callable[[], AbstractContextManager[IO[bytes]]]
    meter: Meter
    _checked: bool = False
    _reported: int = 0

    @property
    def name(self) -> str:
        return PurePosixPath(self.location).name

    def head(self) -> "Head":
        with self.blamed(), self._open() as (_, content):
            return Head(self.name, content.read(_HEAD_BYTES))

    @contextmanager
    def open(self) -> Iterator[io.BufferedReader]:
        """All of it is unpacked once beforehand, so that damage is not taken for a fault in what it says."""
        if not self._checked:
            with self._open() as (_, content):
                while chunk := content.read(_CHUNK_BYTES):
                    self.meter.count_unpacked(len(chunk))
            self._checked = True
        with self._open() as (stored, content):
            yield io.BufferedReader(_Watched(content, lambda: self._report(stored.tell())), _CHUNK_BYTES)

    @contextmanager
    def open_text(self) -> Iterator[IO[str]]:
        with self.open() as content:
            yield as_text(content, content.peek()[:_HEAD_BYTES])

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

    def _report(self, position: int) -> None:
        if position > self._reported:
            self.meter.advance(position - self._reported)
            self._reported = position


class _Watched(io.RawIOBase):
    def __init__(self, content: IO[bytes] | gzip.GzipFile, after_reading: Callable[[], None]) -> None:
        self._content = content
        self._after_reading = after_reading

    def readable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._content.tell()

    def readinto(self, buffer: Any, /) -> int:
        chunk = self._content.read(len(buffer))
        buffer[: len(chunk)] = chunk
        self._after_reading()
        return len(chunk)


@dataclass
class Head:
    """The beginning of a file, by which its format is recognised."""

    name: str
    content: bytes

    @lazy
    def text(self) -> str:
        return as_text(io.BytesIO(self.content), self.content).read().lstrip("\ufeff").rstrip("\x1a")


@contextmanager
def open_export(path: Path, file: IO[bytes] | None, meter: Meter) -> Iterator[list[Source]]:
    if file is not None:
        yield from _in_file(path, file, meter)
    elif not path.exists():
        raise InvalidInputError(f"{path} does not exist")
    elif path.is_dir():
        yield _listed(path, (_on_disk(path, inside, meter) for inside in path.rglob("*") if inside.is_file()))
    elif not path.is_file():
        raise InvalidInputError(f"{path} is a pipe or a device; save the recording as a file first")
    else:
        with path.open("rb") as opened:
            yield from _in_file(path, opened, meter)


def _in_file(path: Path, file: IO[bytes], meter: Meter) -> Iterator[list[Source]]:
    def rewound() -> AbstractContextManager[IO[bytes]]:
        file.seek(0)
        return nullcontext(file)

    file.seek(0)
    if file.read(4) in ZIP_MAGIC:
        with _open_zip(path, file) as archive:
            members = (member for member in archive.infolist() if not member.filename.endswith("/"))
            yield _listed(path, (_in_zip(archive, member, meter) for member in members))
    else:
        yield [Source(path.name, file.seek(0, io.SEEK_END), rewound, meter)]


def _listed(path: Path, sources: Iterator[Source]) -> list[Source]:
    listed = []
    for count, source in enumerate(sources, 1):
        if count > MAX_FILES:
            raise TooLargeError(f"{path} holds more than {MAX_FILES:,} files")
        if not any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(source.location).parts):
            listed.append(source)
    return sorted(listed, key=lambda source: source.location)


def _on_disk(folder: Path, file: Path, meter: Meter) -> Source:
    return Source(file.relative_to(folder).as_posix(), file.stat().st_size, lambda: file.open("rb"), meter)


def _in_zip(archive: zipfile.ZipFile, member: zipfile.ZipInfo, meter: Meter) -> Source:
    return Source(member.filename.replace("\\", "/"), member.file_size, partial(_open_member, archive, member), meter)


@dataclass
class _ZipBytes:
    """zipfile reads a whole index at once, and makes an object of each entry before we can count them."""

    path: Path
    file: IO[bytes]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.file, name)

    def read(self, size: int = -1, /) -> bytes:
        if size > _LARGEST_ZIP_INDEX:
            raise TooLargeError(f"the zip is damaged, or holds more than {MAX_FILES:,} files")
        content = self.file.read(size)
        # Folders have entries too.
        if size > _CHUNK_BYTES and content.count(_ZIP_INDEX_ENTRY) > 1.5 * MAX_FILES:
            raise TooLargeError(f"{self.path} holds more than {MAX_FILES:,} files")
        return content


def _open_zip(path: Path, file: IO[bytes]) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(cast(IO[bytes], _ZipBytes(path, file)))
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
