"""A zip as a stream of bytes, in flat memory. The same files give the same bytes."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from typing import IO

from corpus.formats.limits import MEGABYTE
from corpus.formats.writing import Entry


class _Spout(io.RawIOBase):
    def __init__(self) -> None:
        self._held: list[bytes] = []

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._held.append(bytes(data))
        return len(data)

    def drain(self) -> bytes:
        held, self._held = self._held, []
        return b"".join(held)


def chunks(content: bytes | IO[bytes]) -> Iterable[bytes]:
    return [content] if isinstance(content, bytes) else iter(lambda: content.read(MEGABYTE), b"")


def zipped(entries: Iterable[Entry]) -> Iterator[bytes]:
    spout = _Spout()
    with zipfile.ZipFile(spout, "w") as archive:
        for name, content in entries:
            member = zipfile.ZipInfo(name)  # dated 1980, whenever it is written
            member.compress_type, member.create_system, member.external_attr = zipfile.ZIP_DEFLATED, 3, 0o100644 << 16
            with archive.open(member, "w", force_zip64=not isinstance(content, bytes)) as file:
                for chunk in chunks(content):
                    file.write(chunk)
                    yield spout.drain()
    yield spout.drain()
