"""Writes documents in another format, and says what was untidy in them and what that format could not hold."""

import argparse
from collections.abc import Iterable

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
    return files.rewrite(options, lambda documents: ready_for(options.to, documents), is_thorough=True)


def ready_for(format: str, documents: Iterable[Document]) -> Iterable[Document]:
    return parsed(documents) if FORMATS[format].has_parse else documents
