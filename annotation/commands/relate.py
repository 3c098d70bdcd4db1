"""Keep all marks and linked pairs, and predict each link's relation."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from annotation.commands import files
from classifiers.model import Model
from classifiers.parsing import parsed
from corpus.document import Document
from corpus.errors import Refusal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    files.add_inputs(parser)
    files.add_output(parser)
    parser.add_argument("--model", type=Path, metavar="DIR", help="a trained model (default: the bundled starter)")


def run(options: argparse.Namespace) -> int:
    given = Model.load(options.model) if options.model else None

    def related(documents: Iterator[Document]) -> Iterator[Document]:
        for document in parsed(documents):
            model = given or Model.starter(document.lang)
            model.check_language(document)
            if model.relations is None:
                raise Refusal("The model has learnt no relations. Train it on documents that have links.")
            if not document.annotations.tlinks:
                files.tell(f"{document.name} has no links to label. `perstime annotate` proposes some.")
            yield model.relations.relate(document)

    return files.rewrite(options, related)
