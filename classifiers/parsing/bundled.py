"""The compact spaCy pipelines that ship in the package."""

from collections.abc import Iterator

import spacy
from spacy.tokens import Doc
from thinc.api import NumpyOps, set_current_ops

from classifiers import BUNDLED
from classifiers.parsing.base import Parser, Word
from corpus.analysis import ROOT
from corpus.document import Language

BATCH_SENTENCES = 128


def use_numpy_blas() -> None:
    """spaCy's own BLIS falls back to generic code on processors that it doesn't know, at a third of the speed."""
    set_current_ops(NumpyOps(use_blis=False))


class BundledParser(Parser):
    def __init__(self, lang: Language) -> None:
        use_numpy_blas()
        self.nlp = spacy.load(BUNDLED / f"parser-{lang}", exclude=["tokenizer"])
        self.name = f"bundled-{lang} 1"

    def analyse(self, sentences: list[list[str]]) -> Iterator[list[Word]]:
        docs = (
            Doc(self.nlp.vocab, words=forms, sent_starts=[True, *[False] * (len(forms) - 1)]) for forms in sentences
        )
        for doc in self.nlp.pipe(docs, batch_size=BATCH_SENTENCES):
            yield [
                Word(t.lemma_ or t.text, t.pos_, t.tag_, str(t.morph), ROOT if t.head.i == t.i else t.head.i, t.dep_)
                for t in doc
            ]
