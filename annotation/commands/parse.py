"""Parse texts into Universal Dependencies, and write them as CoNLL-U."""

import argparse
from pathlib import Path

from annotation.commands import files
from classifiers.parsing import parsed
from corpus.schema import LANGUAGES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    files.add_inputs(parser)
    files.add_output(parser, to="conllu")
    parser.add_argument("--stanza", type=Path, metavar="DIR", help="use Stanza, with the models in this folder")


def run(options: argparse.Namespace) -> int:
    stanza = dict.fromkeys(LANGUAGES, options.stanza) if options.stanza else None
    return files.rewrite(options, lambda documents: parsed(documents, stanza))
