"""A data card's shape, which its page shows as HTML and its zip holds as Markdown."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

_MARKUP = re.compile(r"[\\|<>\[\]*`&~]|(?<!\w)_|_(?!\w)|^[#=+-]|(?<=^\d)[.)](?= )")


class Table(Struct):
    """Each row is a label and its figures."""

    head: list[str]
    rows: list[list[str]]


class Section(Struct):
    title: str
    paragraphs: list[str] = []
    tables: list[Table] = []


def _plain(text: str) -> str:
    """Names, descriptions and imported attribute values must not become markup."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _table(table: Table) -> str:
    head, *rows = (f"| {' | '.join(map(_plain, cells))} |" for cells in (table.head, *table.rows))
    return "\n".join([head, "|---|" + "--:|" * (len(table.head) - 1), *rows])


def _blocks(sections: Iterable[Section]) -> Iterator[str]:
    for number, section in enumerate(sections):
        yield f"{'##' if number else '#'} {_plain(section.title)}"
        yield from map(_plain, section.paragraphs)
        yield from map(_table, section.tables)


def markdown(sections: Iterable[Section]) -> str:
    return "\n\n".join(_blocks(sections)) + "\n"
