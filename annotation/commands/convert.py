"""Writes documents in another format, and says what was untidy in them and what that format could not hold."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from annotation.commands import files
from classifiers.parsing import parsed
from corpus.document import Document
from corpus.formats.writing import FORMATS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    files.add_inputs(parser)
    add_target(parser)


def add_target(parser: argparse.ArgumentParser) -> None:
    files.add_output(parser)
    parser.add_argument("--to", choices=FORMATS, default="iso-timeml", help="default: iso-timeml")


def run(options: argparse.Namespace) -> int:
    write_as(files.documents(options, is_thorough=True), options.output, options.to)
    return 0


def write_as(documents: Iterable[Document], folder: Path, to: str) -> None:
    if FORMATS[to].has_parse:
        documents = (each for document in documents for each in parsed([document]))
    written = files.write_documents(documents, folder, to)
    print(f"Wrote {written} document{'s' * (written != 1)} to {folder} as {FORMATS[to].label}.")
