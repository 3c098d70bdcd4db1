"""One parsed sentence as the rules see it, and what they find in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from corpus.analysis import ROOT, Token
from corpus.spelling import fold

Extent = tuple[int, ...]  # positions in a sentence, in order
SentenceT = TypeVar("SentenceT", bound="Sentence")


class Found(NamedTuple):
    extent: Extent
    reason: str


class Sentence(ABC):
    """Parallel lists with an entry for each word. Each language adds its rules."""

    def __init__(self, tokens: Sequence[Token], first: int) -> None:
        self.tokens = tokens
        self.words = [fold(token.text) for token in tokens]
        self.tags = [token.upos for token in tokens]
        self.roles = [token.deprel for token in tokens]
        self.heads = [ROOT if token.head == ROOT else token.head - first for token in tokens]
        self.children: list[list[int]] = [[] for _ in tokens]
        for at, head in enumerate(self.heads):
            if head != ROOT:
                self.children[head].append(at)

    def word(self, at: int) -> str:
        """The folded word, or "" beyond the sentence's ends."""
        return self.words[at] if 0 <= at < len(self.words) else ""

    def tag(self, at: int) -> str:
        return self.tags[at] if 0 <= at < len(self.tags) else ""

    def dependents(self, at: int, *roles: str) -> list[int]:
        return [child for child in self.children[at] if self.roles[child] in roles]

    @abstractmethod
    def events(self) -> Iterator[Found]:
        """What the rules take for events. No two share a word."""

    @abstractmethod
    def describe(self, extent: Extent) -> dict[str, str]:
        """The attributes of any extent, taken as an event."""

    @abstractmethod
    def lemma(self, extent: Extent) -> str:
        """Its folded dictionary form."""

    @abstractmethod
    def voice(self, extent: Extent) -> str:
        """One of passive, transitive and intransitive; none for what is not a verb."""


class Rules(list[tuple[str, Callable[[SentenceT, int], bool]]]):
    """Tests of a word in its sentence, tried in the order of their definition. Each has a reason to show."""

    def because(self, reason: str) -> Callable[[Callable[[SentenceT, int], bool]], Callable[[SentenceT, int], bool]]:
        def add(test: Callable[[SentenceT, int], bool]) -> Callable[[SentenceT, int], bool]:
            self.append((reason, test))
            return test

        return add

    def reason(self, sentence: SentenceT, at: int) -> str | None:
        for reason, test in self:
            if test(sentence, at):
                return reason
        return None
