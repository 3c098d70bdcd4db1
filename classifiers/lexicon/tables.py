"""Computed tables: sorted lines of tab-separated fields, searched as they are so that loading costs next to nothing."""

import gzip
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("data")


@cache
def _lines(table: str) -> list[str]:
    return gzip.decompress((FOLDER / f"{table}.tsv.gz").read_bytes()).decode().splitlines()


def rows(table: str) -> Iterator[list[str]]:
    return (line.split("\t") for line in _lines(table))


def row(table: str, *key: str) -> list[str] | None:
    """The other fields of the row that begins with these."""
    lines, start = _lines(table), "\t".join(key) + "\t"
    at = bisect_left(lines, start)
    return lines[at][len(start) :].split("\t") if at < len(lines) and lines[at].startswith(start) else None


def write(table: str, records: Iterable[Iterable[object]]) -> None:
    lines = sorted({"\t".join(map(str, record)) for record in records})
    (FOLDER / f"{table}.tsv.gz").write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
    _lines.cache_clear()
