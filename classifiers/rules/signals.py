"""SIGNAL proposals: the function words that state a temporal relation, and the class of each."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from classifiers.rules.vocabulary import lists
from corpus.document import Document, Language, Mark
from corpus.spelling import fold
from corpus.translation import gettext_noop

_REASONS = {
    "before": gettext_noop("Says that one thing comes before another"),
    "after": gettext_noop("Says that one thing comes after another"),
    "during": gettext_noop("Says when, or during what, something happens"),
    "start": gettext_noop("Says when something starts"),
    "end": gettext_noop("Says when something ends"),
}
_LONGEST = 5  # tokens
_DETERMINERS = frozenset({"DET", "NUM"})


class _Entry(NamedTuple):
    temporal_class: str
    needs: list[str]


@cache
def _entries(lang: Language) -> dict[str, _Entry]:
    entries: dict[str, _Entry] = {}
    for line in Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines():
        if line.startswith(f"{lang}\t"):
            _, temporal_class, need, signals = line.split("\t")
            for signal in signals.split():
                entries.setdefault(fold(signal.replace("_", "")), _Entry(temporal_class, [])).needs.append(need)
    return entries


@cache
def _beginnings(lang: Language) -> frozenset[str]:
    return frozenset(beginning for signal in _entries(lang) for beginning in accumulate(signal))


def signal_class(words: str, lang: Language) -> str | None:
    """before, after, during, start or end. Of words that aren't listed, the longest listed part decides."""
    parts = words.split()[: 2 * _LONGEST]
    runs = (parts[first : first + size] for size in range(len(parts), 0, -1) for first in range(len(parts) - size + 1))
    entries = (_entries(lang).get(fold("".join(run))) for run in runs)
    return next((entry.temporal_class for entry in entries if entry), None)


class _Context:
    def __init__(self, document: Document, marks: Sequence[Mark]) -> None:
        self.tokens = document.parse.tokens
        self.mark_at = {index: mark for mark in marks for index in document.parse.indexes(mark.spans)}

    def meets(self, need: str, first: int, stop: int, sentence_end: int) -> bool:
        if need == "anything":
            return True
        if need in {"adverb", "conjunction"}:
            return self.tokens[first].upos == ("ADV" if need == "adverb" else "SCONJ")
        following = stop
        while (
            following < sentence_end and following not in self.mark_at and self.tokens[following].upos in _DETERMINERS
        ):
            following += 1
        if following == sentence_end or not (mark := self.mark_at.get(following)):
            return False
        if mark.tag == "TIMEX3":
            return need in {"time", "anchor"} or (need == "duration" and mark.attrs.get("type") == "DURATION")
        return need == "anchor" or (need == "event" and self.tokens[following].base in lists("times")["occasions"])


def propose_signals(document: Document, marks: Sequence[Mark]) -> list[Mark]:
    """The signals of a parsed document, given its events and times. None takes a word of theirs."""
    entries, beginnings = _entries(document.lang), _beginnings(document.lang)
    analysis, context = document.parse, _Context(document, marks)
    norms = [fold(token.text) for token in analysis.tokens]
    signals: list[Mark] = []
    for free, end in analysis.sentences:
        for first in [at for at in range(free, end) if norms[at] in beginnings]:
            words, found = "", None
            for stop in range(first + 1, min(first + _LONGEST, end) + 1) if first >= free else ():
                words += norms[stop - 1]
                if words not in beginnings or stop - 1 in context.mark_at:
                    break
                if words in entries and any(context.meets(need, first, stop, end) for need in entries[words].needs):
                    found = stop, _REASONS[entries[words].temporal_class]
            if found:
                free, reason = found
                spans = analysis.spans(range(first, free))
                signals.append(
                    Mark(f"s{len(signals) + 1}", "SIGNAL", spans, origin="rule", confirmed=False, reason=reason)
                )
    return signals
