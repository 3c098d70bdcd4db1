"""Where a document's marks stand in its parse: who governs whom, what is quoted, what a signal introduces."""

from bisect import bisect_left
from functools import cached_property
from typing import NamedTuple

from corpus.analysis import ROOT
from corpus.document import Document, Mark

VERBAL = {"VERB", "AUX"}
PUNCTUATION = "PUNCT"
OPENING_QUOTES, CLOSING_QUOTES, STRAIGHT_QUOTE = {"«", "“", "``"}, {"»", "”", "''"}, '"'


class Path(NamedTuple):
    """The words from each end up to, but not including, the lowest one above both."""

    rising: list[int]
    top: int  # ROOT between sentences, and to a mark with no words
    falling: list[int]  # also from its end upwards

    @property
    def length(self) -> int:
        return len(self.rising) + len(self.falling)


class Layout:
    """The parse with each event and time folded into its head word, so that a compound verb is one node."""

    def __init__(self, document: Document) -> None:
        self.document, self.parse, self.tokens = document, document.parse, document.parse.tokens
        self.marks = document.annotations.marks
        self.creation_time = document.annotations.creation_time
        heads = {id: self.parse.head_of(mark.spans) for id, mark in self.marks.items()}
        self.head = {id: head for id, head in heads.items() if head is not None}
        placed = sorted((self.marks[id] for id in self.head), key=lambda mark: mark.spans)
        self.signals = [mark for mark in placed if mark.tag == "SIGNAL"]
        self.ends = [mark for mark in placed if mark.tag != "SIGNAL" and not mark.is_creation_time]
        self.rank = {mark.id: place for place, mark in enumerate(self.ends)}
        self.mark_at = {self.head[mark.id]: mark for mark in sorted(self.ends, key=lambda m: m.tag == "EVENT")}
        self.by_sentence: list[list[Mark]] = [[] for _ in self.parse.sentences]
        self.node = list(range(len(self.tokens)))  # the word that each token is folded into
        for mark in self.ends:
            head = self.head[mark.id]
            sentence = self.parse.sentence_of[head]
            self.by_sentence[sentence].append(mark)
            for index in self.parse.indexes(mark.spans):
                if index not in self.mark_at and self.parse.sentence_of[index] == sentence:
                    self.node[index] = head
        self._words = {mark.id: self.node[self.head[mark.id]] for mark in placed if not mark.is_creation_time}
        self.parent = [ROOT if token.head == ROOT else self.node[token.head] for token in self.tokens]
        self.children: list[list[int]] = [[] for _ in self.tokens]
        for index, parent in enumerate(self.parent):
            if parent != ROOT and self.node[index] == index and self.tokens[index].upos != PUNCTUATION:
                self.children[parent].append(index)

    def word(self, mark: Mark) -> int:
        """The node of a mark. The creation time is above all sentences, even when the text spells it out."""
        return self._words.get(mark.id, ROOT)

    def sentence(self, mark: Mark) -> int:
        return self.parse.sentence_of[self._words[mark.id]] if mark.id in self._words else -1

    def upwards(self, word: int) -> list[int]:
        """A word and all above it in its sentence."""
        words = []
        while word != ROOT:
            words.append(word)
            word = self.parent[word]
        return words

    def path(self, a: Mark, b: Mark) -> Path:
        rising, falling, top = self.upwards(self.word(a)), self.upwards(self.word(b)), ROOT
        while rising and falling and rising[-1] == falling[-1]:
            top = rising.pop()
            falling.pop()
        return Path(rising, top, falling)

    @cached_property
    def governor(self) -> dict[str, Mark]:
        """The nearest event above each event or time that has one."""
        events, governors = {word: mark for word, mark in self.mark_at.items() if mark.tag == "EVENT"}, {}
        for mark in self.ends:
            word = self.parent[self.word(mark)]
            while word != ROOT and word not in events:
                word = self.parent[word]
            if word != ROOT:
                governors[mark.id] = events[word]
        return governors

    @cached_property
    def dates(self) -> dict[str, list[Mark]]:
        """The dates and times of day under each event that has some."""
        dates: dict[str, list[Mark]] = {}
        for mark in self.ends:
            if mark.tag == "TIMEX3" and mark.attrs.get("type") in {"DATE", "TIME"} and mark.id in self.governor:
                dates.setdefault(self.governor[mark.id].id, []).append(mark)
        return dates

    def is_finite(self, mark: Mark) -> bool:
        return mark.attrs.get("tense") in {"PAST", "PRESENT", "FUTURE"}

    def is_verb(self, mark: Mark) -> bool:
        word = self.word(mark)
        return mark.attrs.get("pos") == "VERB" or (word != ROOT and self.tokens[word].upos in VERBAL)

    def governing_verb(self, mark: Mark) -> Mark:
        """The event that lends its tense, aspect, mood and voice: the mark itself if it is a verb or has none."""
        lender: Mark | None = mark
        while lender and not (self.is_verb(lender) or self.is_finite(lender)):
            lender = self.governor.get(lender.id)
        return lender or mark

    @cached_property
    def main_events(self) -> list[Mark]:
        """For each sentence with events, the finite one nearest its root; failing that, any that is nearest."""

        def rank(event: Mark) -> tuple[bool, int]:
            return not self.is_finite(event), len(self.upwards(self.word(event)))

        sentences = ([mark for mark in marks if mark.tag == "EVENT"] for marks in self.by_sentence)
        return [min(events, key=rank) for events in sentences if events]

    @cached_property
    def quoted(self) -> list[bool]:
        """For each token, whether it is inside quotation marks. One left open ends with its paragraph."""
        inside, end, flags = False, 0, []
        for token in self.tokens:
            if token.text in CLOSING_QUOTES or "\n" in self.document.text[end : token.start]:
                inside = False
            if token.text in OPENING_QUOTES or token.text == STRAIGHT_QUOTE:
                inside = token.text != STRAIGHT_QUOTE or not inside
            end = token.end
            flags.append(inside)
        return flags

    @cached_property
    def signal_of(self) -> dict[str, Mark]:
        """The signal that introduces each event or time that has one: «پس از» for «جنگ» in «پس از جنگ»."""
        return {mark.id: signal for signal in self.signals if (mark := self._introduced_by(signal))}

    def is_adverb(self, signal: Mark) -> bool:
        """«سپس» and "then" look back to the clause before; other signals relate their phrase to its governor."""
        head = self.tokens[self.head[signal.id]]
        return head.upos == "ADV" and head.deprel == "advmod" and head.xpos != "WRB"

    def _introduced_by(self, signal: Mark) -> Mark | None:
        marks, last = self.by_sentence[self.sentence(signal)], self.parse.indexes(signal.spans)[-1]
        following = marks[bisect_left(marks, signal.spans[-1][1], key=lambda mark: mark.start) :]
        above = (self.mark_at.get(word) for word in self.upwards(self.head[signal.id])[:3])
        governing = next((mark for mark in above if mark in following), None)
        if following and self.parse.indexes(following[0].spans)[0] == last + 1:
            opens_clause = self.tokens[last].upos in {"SCONJ", "ADV"} or self.tokens[last].deprel == "mark"
            if not opens_clause:
                return following[0]
        return governing or next((mark for mark in following if self.is_finite(mark)), next(iter(following), None))
