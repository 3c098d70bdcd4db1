"""What the commands that compare sets of documents share."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from annotation.commands.files import read_documents
from corpus.document import Document, Language
from corpus.errors import Refusal
from corpus.schema import LANGUAGES


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, help="default: each file's own")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def by_name(paths: Sequence[Path], lang: Language | None) -> list[dict[str, Document]]:
    """The documents at each path. Single files are versions of one document, whatever they are called."""
    sets: list[dict[str, Document]] = [{} for _ in paths]
    for path, named in zip(paths, sets, strict=True):
        for document in read_documents([path], lang):
            if named.setdefault(document.name, document) is not document:
                raise Refusal(f"{path} has two documents called {document.name}.")
    if all(path.is_file() for path in paths) and all(len(named) == 1 for named in sets):
        return [dict(zip(sets[0], named.values(), strict=True)) for named in sets]
    return sets


def figure(value: float | None, places: int = 1) -> str:
    return "no data" if value is None else f"{value:.{places}f}"


def print_table(head: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """The first column is flush left and the others flush right. A table with no rows is left out."""
    if not rows:
        return
    lines = [[str(cell) for cell in row] for row in (head, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for label, *cells in lines:
        print(label.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")
    print()
