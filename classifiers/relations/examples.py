"""A pair of marks in its document: what every kernel takes a view of."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from classifiers.relations.candidates import Pair, ordered, pairs_in
from classifiers.relations.guesses import Guess, guess
from classifiers.relations.layout import Layout, Path
from corpus.analysis import ROOT
from corpus.document import Document, Link, Mark
from corpus.schema import inverse

T = TypeVar("T")


class Context(Layout):
    """A layout, with what all the pairs of its document share."""

    def __init__(self, document: Document, vectors: np.ndarray | None = None) -> None:
        super().__init__(document)
        self.vectors = vectors  # the encoder's, a row for each token
        self._described: dict[Hashable, Any] = {}

    def once(self, describe: Callable[..., T], *arguments: Hashable) -> T:
        """describe(self, *arguments), worked out once however many pairs ask."""
        call = describe, arguments
        if call not in self._described:
            self._described[call] = describe(self, *arguments)
        return self._described[call]

    @cached_property
    def guideline(self) -> dict[frozenset[str], Pair]:
        return {frozenset(pair[:2]): pair for pair in pairs_in(self)}


class Example:
    """The question of how `a` stands to `b`. Without a given signal, the pair's own is looked for in the text."""

    LONGEST_SIDE = 8  # of a path; the words above that, up to the top, are skipped

    def __init__(self, layout: Context, a: Mark, b: Mark, signal: Mark | None = None) -> None:
        self.layout, self.a, self.b = layout, a, b
        self.asked_for = layout.guideline.get(frozenset((a.id, b.id)))
        self.signal = signal or layout.marks.get((self.asked_for and self.asked_for.signal) or "")
        self.words = layout.word(a), layout.word(b)
        rising, top, falling = layout.path(a, b)
        self.path = Path(rising[: self.LONGEST_SIDE], top, falling[: self.LONGEST_SIDE])

    @property
    def joins_events(self) -> bool:
        return self.a.tag == self.b.tag == "EVENT"

    @cached_property
    def guess(self) -> Guess:
        return guess(self.layout, self.a, self.b, self.signal)

    def label(self, word: int) -> str:
        """A word's part of speech, with its role if it is one of the two ends."""
        role = "E1-" * (word == self.words[0]) + "E2-" * (word == self.words[1])
        if word == ROOT:
            return role + "ROOT"
        mark = self.layout.mark_at.get(word)
        return role + ("TIME" if mark and mark.tag == "TIMEX3" else self.layout.tokens[word].upos)


def posed(context: Context, a: Mark, b: Mark) -> Example:
    """A pair as the annotator's classifier sees it. Its order comes from the text alone, never from a link.

    Within a sentence the governing or finite event is first, wherever it stands, so both word orders teach each other.
    """
    first, second = ordered(a, b)
    rising, top, falling = context.path(first, second)
    leads = not falling or (bool(rising) and context.is_finite(second) and not context.is_finite(first))
    return Example(context, second, first) if top != ROOT and leads else Example(context, first, second)


def labelled(context: Context, links: Iterable[Link]) -> Iterator[tuple[Example, str]]:
    """Each link as a posed pair and its relation."""
    for link in links:
        source, target = context.marks[link.source], context.marks[link.target]
        if source is not target and "SIGNAL" not in (source.tag, target.tag):
            example = posed(context, source, target)
            yield example, link.relation if example.a is source else inverse(link.relation)
