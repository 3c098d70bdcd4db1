"""Scores that give credit for a link that the other side doesn't state, but implies."""

from collections.abc import Iterator

from corpus.comparison.alignment import Alignment
from corpus.comparison.counts import Counts, percent
from corpus.document import Annotations, Link
from corpus.reasoning import Reasoner
from corpus.reasoning.relations import CONSTRAINTS
from corpus.schema import inverse


def count_awareness(alignment: Alignment) -> Counts:
    """TempEval-3's temporal awareness (UzZaman and Allen 2011), from the links alone.

    Of each side's links that its earlier ones don't imply already, the share that the other side states or implies.
    """
    counts = Counts()
    for side, measure in ((1, "awareness_precision"), (0, "awareness_recall")):
        links = list(_informative(alignment.layers[side].tlinks))
        counts.tally(measure, _borne_out(links, side, alignment, use_values=False), len(links))
    return counts


def awareness(counts: Counts) -> float | None:
    """The F1 of the pooled precision and recall."""
    sides = counts.ratio("awareness_precision"), counts.ratio("awareness_recall")
    precision, recall = (part / (whole or 1) for part, whole in sides)
    return (percent(2 * precision * recall, precision + recall) or 0.0) if any(side.whole for side in sides) else None


def count_implied(alignment: Alignment) -> Counts:
    """Of both sides' links, those that the other side states, or implies by its links and its dates."""
    counts = Counts()
    for side in (0, 1):
        links = [link for pair in alignment.links if pair.tag == "TLINK" and (link := pair.links[side])]
        counts.tally("link_implied_f1", _borne_out(links, side, alignment, use_values=True), len(links))
    return counts


def _informative(links: list[Link]) -> Iterator[Link]:
    reasoner = Reasoner(Annotations())
    for link in links:
        if link.relation in CONSTRAINTS and not reasoner.entails(link.source, link.target, link.relation):
            reasoner.add(link)
            yield link


def _borne_out(links: list[Link], side: int, alignment: Alignment, use_values: bool) -> int:
    other = alignment.layers[1 - side]
    reasoner = Reasoner(other, use_values)
    stated = {(link.source, link.target, link.relation) for link in other.tlinks}
    stated |= {(target, source, inverse(relation)) for source, target, relation in stated}
    hits = 0
    for link in links:
        source, target = (alignment.match_of[side][end].marks[1 - side] for end in (link.source, link.target))
        if source and target:
            claim = source.id, target.id, link.relation
            hits += claim in stated or reasoner.entails(*claim)
    return hits
