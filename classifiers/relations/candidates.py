"""The pairs that the guideline says to link, and links for them by rule. Light enough for a web request."""

from collections.abc import Iterable, Iterator
from itertools import count, pairwise
from typing import NamedTuple

from msgspec.structs import replace

from classifiers.relations.guesses import guess
from classifiers.relations.layout import Layout
from corpus.document import Annotations, Document, Link, Mark
from corpus.reasoning import Reasoner
from corpus.translation import gettext_noop

SIGNALLED = gettext_noop("the two ends of a signal")
DATED = gettext_noop("an event and its time")
CREATED = gettext_noop("a main event and the creation time")
GOVERNED = gettext_noop("an event and one that it governs")
NEIGHBOURS = gettext_noop("main events of neighbouring sentences")
SUREST_FIRST = [CREATED, DATED, SIGNALLED, GOVERNED, NEIGHBOURS]


class Pair(NamedTuple):
    """Mark ids in text order, but with the creation time second."""

    source: str
    target: str
    signal: str | None = None
    reason: str = ""  # the line of the guideline that asks for it


def guideline_pairs(document: Document) -> list[Pair]:
    """All that the guideline asks to have linked, whether linked already or not, in reading order."""
    return pairs_in(Layout(document))


def rule_links(document: Document) -> list[Link]:
    """Links for the guideline's pairs that have none yet. They contradict neither each other nor the document's."""
    layout, linked = Layout(document), linked_pairs(document.annotations)
    pairs = [pair for pair in pairs_in(layout) if frozenset(pair[:2]) not in linked]
    reasoner, links = Reasoner(document.annotations), {}
    for pair in sorted(pairs, key=lambda pair: SUREST_FIRST.index(pair.reason)):
        link = rule_link(layout, pair)
        if not reasoner.add(link):
            if not (implied := reasoner.implied(pair.source, pair.target)):
                continue
            link = replace(link, relation=implied, reason=gettext_noop("it follows from other links"))
        links[pair] = link
    return numbered((links[pair] for pair in pairs if pair in links), document.annotations)


def rule_link(layout: Layout, pair: Pair) -> Link:
    """The rules' guess at one pair, with no id yet."""
    marks = layout.marks
    relation, reason = guess(layout, marks[pair.source], marks[pair.target], marks.get(pair.signal or ""))
    return Link("", pair.source, pair.target, relation, pair.signal, origin="rule", confirmed=False, reason=reason)


def linked_pairs(annotations: Annotations) -> set[frozenset[str]]:
    return {frozenset((link.source, link.target)) for link in annotations.tlinks}


def numbered(links: Iterable[Link], beside: Annotations) -> list[Link]:
    """The links under ids that the layer does not use yet."""
    free = (id for number in count(1) if (id := f"l{number}") not in beside.links and id not in beside.marks)
    return [replace(link, id=id) for link, id in zip(links, free, strict=False)]


def ordered(a: Mark, b: Mark) -> tuple[Mark, Mark]:
    return (a, b) if (a.is_creation_time, a.spans, a.id) <= (b.is_creation_time, b.spans, b.id) else (b, a)


def reading_order(layout: Layout, pair: Pair) -> tuple[int, int]:
    """A pair comes up when its later end has been read."""
    source, target = layout.marks[pair.source], layout.marks[pair.target]
    return (source.start, source.start) if target.is_creation_time else (target.start, source.start)


def pairs_in(layout: Layout) -> list[Pair]:
    pairs: dict[tuple[str, str], Pair] = {}
    for a, b, signal, reason in _asked_for(layout):
        source, target = ordered(a, b)
        if source is not target:
            pairs.setdefault((source.id, target.id), Pair(source.id, target.id, signal.id if signal else None, reason))
    return sorted(pairs.values(), key=lambda pair: reading_order(layout, pair))


def _asked_for(layout: Layout) -> Iterator[tuple[Mark, Mark, Mark | None, str]]:
    for mark in layout.ends:
        if (signal := layout.signal_of.get(mark.id)) and (other := _other_end(layout, signal, mark)):
            yield mark, other, signal, SIGNALLED
    for mark in layout.ends:
        if mark.tag == "TIMEX3" and (event := _dated_by(layout, mark)):
            yield mark, event, None, DATED
        elif governor := layout.governor.get(mark.id):
            yield mark, governor, None, GOVERNED
    for first, second in pairwise(layout.main_events):
        if layout.sentence(second) - layout.sentence(first) <= 2:  # a sentence with no event may lie between
            yield first, second, None, NEIGHBOURS
    if layout.creation_time:
        yield from ((event, layout.creation_time, None, CREATED) for event in layout.main_events)


def _dated_by(layout: Layout, mark: Mark) -> Mark | None:
    """The event above it; failing that, the nearest of its sentence."""
    events = (other for other in layout.by_sentence[layout.sentence(mark)] if other.tag == "EVENT" and other != mark)
    return layout.governor.get(mark.id) or min(events, key=lambda event: layout.path(mark, event).length, default=None)


def _other_end(layout: Layout, signal: Mark, introduced: Mark) -> Mark | None:
    if not layout.is_adverb(signal) or introduced.tag == "TIMEX3":
        return _dated_by(layout, introduced)
    sentence = layout.sentence(signal)
    earlier = [mark for marks in layout.by_sentence[max(sentence - 1, 0) : sentence + 1] for mark in marks]
    return next((mark for mark in reversed(earlier) if mark.start < signal.start and layout.is_finite(mark)), None)
