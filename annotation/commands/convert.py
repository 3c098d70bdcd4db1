"""Writes documents in another format, and says what was untidy in them and what that format could not hold."""

import argparse

from annotation.commands import files
from classifiers.parsing import parsed
from corpus.formats.writing import FORMATS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    files.add_inputs(parser)
    files.add_output(parser)
    parser.add_argument("--to", choices=FORMATS, default="iso-timeml", help="default: iso-timeml")


def run(options: argparse.Namespace) -> int:
    documents = files.documents(options, is_thorough=True)
    if FORMATS[options.to].has_parse:
        documents = (each for document in documents for each in parsed([document]))
    written = files.write_documents(documents, options.output, options.to)
    print(f"Wrote {written} document{'s' * (written != 1)} to {options.output} as {FORMATS[options.to].label}.")
    return 0
