"""Universal Dependencies parsers behind one interface. Importing this loads none of them."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from itertools import groupby
from pathlib import Path

from classifiers.parsing.base import Parser
from classifiers.parsing.stanza_parser import StanzaParser
from corpus.document import Document, Language


@contextmanager
def _torch_hidden() -> Iterator[None]:
    """spaCy imports torch if it can, which doubles its start-up time. Our pipelines don't use it."""
    loaded = sys.modules.setdefault("torch", None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if loaded is None:
            del sys.modules["torch"]


@cache
def load_parser(lang: Language, stanza_folder: Path | None = None) -> Parser:
    """The bundled parser, or Stanza's if the folder of its models is given."""
    if stanza_folder:
        return StanzaParser(lang, stanza_folder)
    with _torch_hidden():
        from classifiers.parsing.bundled import BundledParser

    return BundledParser(lang)


def parsed(documents: Iterable[Document], stanza: Mapping[Language, Path] | None = None) -> Iterator[Document]:
    """The documents in order, each with an analysis: the one that it came with, else a new one.

    `stanza` has the folder of Stanza's models for each language that is to be parsed with it.
    """
    for (lang, has_parse), run in groupby(documents, key=lambda d: (d.lang, d.analysis is not None)):
        parse = iter if has_parse else load_parser(lang, (stanza or {}).get(lang)).parse
        yield from parse(run)
