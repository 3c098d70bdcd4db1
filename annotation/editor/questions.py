"""Reasoning for the editor. A person's answers come first: a proposed link counts only if it fits them."""

from msgspec import Struct
from msgspec.structs import replace

from classifiers.relations.candidates import Pair, linked_pairs, pairs_in, reading_order, rule_link
from classifiers.relations.layout import Layout
from corpus.document import Annotations, Document, Link
from corpus.reasoning import Reasoner
from corpus.schema import RELATIONS
from corpus.translation import gettext as _


class Question(Struct):
    """A pair of the link pass, with the rules' guess if the layer has no proposal for it."""

    source: str
    target: str
    relation: str | None = None
    signal: str | None = None
    reason: str = ""


def answers(annotations: Annotations) -> Annotations:
    return replace(annotations, links={id: link for id, link in annotations.links.items() if link.confirmed})


def standing(document: Document) -> tuple[Document, Reasoner]:
    """The document without the proposed links that contradict its others, and a reasoner over what is left."""
    layer = document.annotations
    answered_first = sorted(layer.links.values(), key=lambda link: not link.confirmed)
    reasoner = Reasoner(replace(layer, links={link.id: link for link in answered_first}))
    overruled = {link.id for link in reasoner.set_aside if not link.confirmed}
    reasoner.set_aside = [link for link in reasoner.set_aside if link.confirmed]
    links = {id: link for id, link in layer.links.items() if id not in overruled}
    return document.with_annotations(replace(layer, links=links)), reasoner


def open_questions(document: Document, *, guess: bool) -> list[Question]:
    """The guideline's pairs and the proposed links, less those that are answered or that the answers imply."""
    layer, answered = document.annotations, answers(document.annotations)
    reasoner, done, linked = Reasoner(answered), linked_pairs(answered), linked_pairs(layer)
    layout = Layout(document) if document.analysis else None
    pairs = {frozenset(pair[:2]): pair for pair in (pairs_in(layout) if layout else [])}
    for link in layer.tlinks:
        pairs.setdefault(frozenset((link.source, link.target)), Pair(link.source, link.target))
    left = [pair for ends, pair in pairs.items() if ends not in done and not reasoner.implied(*pair[:2])]
    if layout:
        left.sort(key=lambda pair: reading_order(layout, pair))

    def question(pair: Pair) -> Question:
        if not (guess and layout) or frozenset(pair[:2]) in linked:
            return Question(pair.source, pair.target)
        link = rule_link(layout, pair)
        return Question(pair.source, pair.target, link.relation, link.signal, _(link.reason))

    return [question(pair) for pair in left]


def about_pair(annotations: Annotations, source: str, target: str) -> dict[str, object]:
    """The relation that the other answers imply for two marks, and the links and dates against each they forbid."""
    others = [link for link in annotations.tlinks if link.confirmed and {link.source, link.target} != {source, target}]
    reasoner = Reasoner(Annotations.of(annotations.marks.values(), others))
    allowed = reasoner.allowed(source, target)
    chains = {name: reasoner.explain(Link("", source, target, name)) for name in RELATIONS if name not in allowed}
    return {
        "implied": reasoner.implied(source, target),
        "conflicts": {name: [link.id for link in links[:-1]] + times for name, (links, times) in chains.items()},
    }


def nearest_inferred(annotations: Annotations, id: str, most: int = 12) -> list[Link]:
    marks = annotations.marks
    linked = {
        end for link in annotations.tlinks if id in (link.source, link.target) for end in (link.source, link.target)
    }
    inferred = (link for link in Reasoner(answers(annotations)).inferred(id) if link.target not in linked)
    return sorted(inferred, key=lambda link: abs(marks[link.target].start - marks[id].start))[:most]
