"""The files that a user brought: single ones, folders and zips. Nothing in a zip is ever written to disk."""

import codecs
import io
import logging
import lzma
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import IO

from bs4.dammit import EncodingDetector, UnicodeDammit

from corpus.errors import Refusal
from corpus.formats import limits
from corpus.text import settled
from corpus.translation import gettext as _

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError, RuntimeError)
_UTF8_NAMES, _ENCRYPTED = 0x800, 0x1  # flags of a zip's member
_GARBLED_PERSIAN = "ا".encode().decode("cp1256")  # the commonest letter, as damaged UTF-8 shows it
_CLUTTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|~\$|Thumbs\.db$|desktop\.ini$)")
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^[.~]|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE)

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of lost characters in every empty file


@dataclass(frozen=True)
class Source:
    path: PurePosixPath  # as the user knows it
    size: int
    load: Callable[[], bytes]
    is_named: bool = True  # false for one that was only found in a folder or zip

    @classmethod
    def of(cls, name: str, data: bytes) -> "Source":
        return cls(PurePosixPath(name), len(data), lambda: data)

    @cached_property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    def name(self, stated: str | None = None) -> str:
        """The document's name: the file's, unless that is just how the name that it states gets saved."""
        stem = unicodedata.normalize("NFC", self.path.stem)
        return stated if stated and file_stem(stated) == stem else stem

    def data(self) -> bytes:
        limits.check_size(self.size, limits.FILE_BYTES)
        return self.load()

    def text(self) -> str:
        """UTF-8, UTF-16 with its byte order mark, what an XML file declares, or else Windows-1256."""
        data = self.data()
        if data in {codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE}:  # too short to be recognised
            return ""
        declared = EncodingDetector.find_declared_encoding(data) if self.suffix in {".xml", ".tml"} else None
        text = UnicodeDammit(data, user_encodings=["utf-8", declared or "utf-8", "cp1256"]).unicode_markup or ""
        if "\0" in text:
            raise Refusal(_("It is a binary file, not text. If it is text, save it as UTF-8."))
        if _GARBLED_PERSIAN in text:
            raise Refusal(_("Its Persian letters are garbled: the file was cut short, or saved in two encodings."))
        return text


def file_stem(name: str) -> str:
    """A document's name as every file system takes it."""
    safe = _NOT_IN_FILE_NAMES.sub("_", unicodedata.normalize("NFC", name))
    return safe.encode()[:230].decode(errors="ignore") or "untitled"


def on_disk(path: Path, shown_as: str | None = None) -> list[Source]:
    """A file, or all those in a folder. Zips are opened."""
    shown = PurePosixPath(settled(shown_as or path.as_posix()))
    if path.is_file():
        return unpacked(Source(shown, path.stat().st_size, path.read_bytes), partial(io.FileIO, path))
    if not path.is_dir():
        raise Refusal(_("{path}: There is no such file or folder.").format(path=shown))
    sources: list[Source] = []
    for file in sorted(path.rglob("*")):
        inner = settled(file.relative_to(path).as_posix())
        if file.is_file() and not _CLUTTER.search(inner):
            source = Source(shown / inner, file.stat().st_size, file.read_bytes, is_named=False)
            sources += unpacked(source, partial(io.FileIO, file))
            limits.check_count(len(sources))
    return sources


def unpacked(source: Source, open_it: Callable[[], IO[bytes]]) -> list[Source]:
    """A zip's members, or any other file itself. A zip that is refused stays, and says why when it is read."""
    if source.suffix != ".zip":
        return [source]
    try:
        return list(_members(source.path, zipfile.ZipFile(_Reopening(open_it))))
    except Refusal as refusal:
        reason = str(refusal)
    except ZIP_ERRORS:
        reason = _("It is not a zip, or it is damaged.")

    def refuse() -> bytes:
        raise Refusal(reason)

    return [Source(source.path, 0, refuse)]


class _Reopening:
    """A file that is open only while it is read, so that a thousand zips need no more handles than one."""

    def __init__(self, open_it: Callable[[], IO[bytes]]) -> None:
        self._open, self._position = open_it, 0

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = 0) -> int:
        with self._open() as file:
            file.seek(self._position)
            self._position = file.seek(offset, whence)
        return self._position

    def read(self, n: int = -1) -> bytes:
        with self._open() as file:
            file.seek(self._position)
            data = file.read(n)
        self._position += len(data)
        return data


def _members(path: PurePosixPath, archive: zipfile.ZipFile) -> Iterator[Source]:
    members = archive.infolist()
    limits.check_count(len(members))
    limits.check_size(sum(member.file_size for member in members), limits.UNZIPPED_BYTES)
    named = [(_member_name(member), member) for member in members]
    wanted = [(name, member) for name, member in named if name and name[-1] != "/" and not _CLUTTER.search(name)]
    if not wanted:
        raise Refusal(_("The zip has no files in it."))
    for name, member in sorted(wanted, key=lambda pair: pair[0]):
        yield Source(path / name, member.file_size, partial(read_member, archive, member), is_named=False)


def _member_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF8_NAMES:
        with suppress(UnicodeEncodeError):
            # macOS writes UTF-8 without saying so, and Persian Windows its console's code page.
            name = UnicodeDammit(name.encode("cp437"), user_encodings=["utf-8", "cp720"]).unicode_markup or name
    return settled(name).replace("\\", "/").lstrip("/")


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise Refusal(_("It is locked with a password."))
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)  # a bare read() would trust the data over the stated size
    except ZIP_ERRORS as error:
        raise Refusal(_("The zip is damaged here: {cause}").format(cause=error)) from error
