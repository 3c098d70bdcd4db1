"""Tokens and their Universal Dependencies parse. No annotation points at them, so they can be replaced."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from corpus.spelling import fold

Span = tuple[int, int]  # half-open, in code points
ROOT = -1


class Token(Struct, frozen=True, array_like=True, gc=False):
    """A surface word. «می رود» typed with a space is one token."""

    start: int
    end: int
    text: str
    lemma: str
    upos: str
    xpos: str
    feats: str  # "Number=Sing|Person=3", or ""
    head: int  # an index into the document's tokens, or ROOT
    deprel: str

    @property
    def norm(self) -> str:
        return fold(self.text)

    @property
    def base(self) -> str:
        """The folded lemma."""
        return fold(self.lemma)


class Analysis(Struct, frozen=True, dict=True):
    parser: str  # its name and version
    tokens: list[Token]
    sentences: list[tuple[int, int]]  # half-open ranges of token indexes

    @cached_property
    def children(self) -> list[list[int]]:
        """Each token's dependents, in text order."""
        children: list[list[int]] = [[] for _ in self.tokens]
        for index, token in enumerate(self.tokens):
            if token.head != ROOT:
                children[token.head].append(index)
        return children

    @cached_property
    def sentence_of(self) -> list[int]:
        """Each token's sentence number."""
        return [number for number, (first, stop) in enumerate(self.sentences) for _ in range(first, stop)]

    @cached_property
    def _bounds(self) -> tuple[list[int], list[int]]:
        return [token.start for token in self.tokens], [token.end for token in self.tokens]

    def indexes(self, spans: Iterable[Span]) -> list[int]:
        """The tokens that the spans touch, in text order."""
        starts, ends = self._bounds
        touched: set[int] = set()
        for start, end in spans:
            touched.update(range(bisect_right(ends, start), bisect_left(starts, end)))
        return sorted(touched)

    def spans(self, indexes: Iterable[int]) -> tuple[Span, ...]:
        """The extent of some tokens: one span for each run of neighbours."""
        spans: list[Span] = []
        previous = None
        for index in sorted(set(indexes)):
            token = self.tokens[index]
            spans.append((spans.pop()[0] if previous == index - 1 else token.start, token.end))
            previous = index
        return tuple(spans)

    def path_to_root(self, index: int) -> list[int]:
        path = [index]
        while (index := self.tokens[index].head) != ROOT:
            path.append(index)
        return path

    def head_of(self, spans: Iterable[Span]) -> int | None:
        """The token that stands for an extent: the one nearest the root. None if it touches no token."""
        if len(indexes := self.indexes(spans)) == 1:
            return indexes[0]
        return min(reversed(indexes), key=lambda index: len(self.path_to_root(index)), default=None)
