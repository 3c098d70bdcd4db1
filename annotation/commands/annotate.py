"""Propose events, times, signals and links, and write them as ISO-TimeML. The input's own marks are not kept."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from annotation.commands import files
from classifiers.pipeline import annotate
from corpus.calendars import read_date_attrs
from corpus.document import Annotations, Document, creation_time


def add_arguments(parser: ArgumentParser) -> None:
    files.add_inputs(parser)
    files.add_output(parser)
    parser.add_argument("--created", metavar="DATE", help="when the texts were written: 2018-09-30, 2000, 1402/7/12")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--rules", action="store_true", help="use the rules alone")
    source.add_argument(
        "--model", type=Path, metavar="DIR", help="a trained model's folder or zip (default: the starter)"
    )


def run(options: Namespace) -> int:
    return files.rewrite(options, partial(_annotated, options))


def _annotated(options: Namespace, documents: Iterator[Document]) -> Iterator[Document]:
    if options.created is not None:
        attrs = read_date_attrs(options.created)
        mark = creation_time(attrs["value"])
        dated = Annotations.of([replace(mark, attrs=mark.attrs | attrs)])
        documents = (document.with_annotations(dated) for document in documents)
    return annotate(documents, None) if options.rules else _by_model(documents, options.model)


def _by_model(documents: Iterator[Document], path: Path | None) -> Iterator[Document]:
    from classifiers.model import Model  # a second of imports, which --rules does without

    given = Model.load(path) if path else None
    for lang, run in groupby(documents, key=lambda document: document.lang):
        yield from annotate(run, given or Model.starter(lang))
