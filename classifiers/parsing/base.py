"""What parsers share: they get our tokens in one spelling, and their answers go back onto the text as typed."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from corpus.analysis import ROOT, Analysis, Token
from corpus.document import Document, Segmentation
from corpus.spelling import unify
from corpus.tokens import segment

BATCH_CHARACTERS = 30_000


class Word(NamedTuple):
    lemma: str
    upos: str
    xpos: str
    feats: str
    head: int  # within its sentence, or ROOT
    deprel: str


class Parser(ABC):
    name: str  # with its version

    @staticmethod
    def spell(word: str) -> str:
        """The spelling that the parser knows."""
        return unify(word)

    @abstractmethod
    def analyse(self, sentences: list[list[str]]) -> Iterator[list[Word]]:
        """One Word for each given form, sentence by sentence."""

    def parse(self, documents: Iterable[Document]) -> Iterator[Document]:
        for batch in _batches(documents):
            cuts = [segment(document) for document in batch]
            forms = [
                [self.spell(document.text[start:end]) for start, end in sentence]
                for document, cut in zip(batch, cuts, strict=True)
                for sentence in cut
            ]
            answers = self.analyse(forms)
            for document, cut in zip(batch, cuts, strict=True):
                yield replace(document, analysis=self._analysis(document.text, cut, answers))

    def _analysis(self, text: str, cut: Segmentation, answers: Iterator[list[Word]]) -> Analysis:
        tokens: list[Token] = []
        sentences = []
        for spans, words in zip(cut, answers, strict=False):
            first = len(tokens)
            root = next(index for index, word in enumerate(words) if word.head == ROOT)
            for index, ((start, end), word) in enumerate(zip(spans, words, strict=True)):
                if index == root:
                    head, deprel = ROOT, "root"
                elif word.head == ROOT:  # a sentence is one tree
                    head, deprel = first + root, "punct" if word.upos == "PUNCT" else "parataxis"
                else:
                    head, deprel = first + word.head, word.deprel
                tokens.append(Token(start, end, text[start:end], *word[:4], head, deprel))
            sentences.append((first, len(tokens)))
        return Analysis(self.name, tokens, sentences)


def _batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    """Short documents go to the parser together, since each call has a fixed cost."""
    batch: list[Document] = []
    characters = 0
    for document in documents:
        batch.append(document)
        characters += len(document.text)
        if characters >= BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch
