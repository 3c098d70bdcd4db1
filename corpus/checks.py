"""What is wrong or missing in a layer. None of it stops a save; a contradiction stops a document being finished."""

from collections.abc import Iterator

from msgspec import Struct

from corpus import time_values
from corpus.document import Document, Link, Mark
from corpus.reasoning.reasoner import Reasoner, intervals
from corpus.schema import ATTRIBUTES, RELATIONS
from corpus.translation import gettext as _

CONTRADICTION = "contradiction"


class Finding(Struct, frozen=True):
    id: str  # the same for as long as the fault lasts
    kind: str
    message: str
    ids: list[str]  # the marks and links to go to


def findings(document: Document, reasoner: Reasoner | None = None) -> list[Finding]:
    """Contradictions first. A caller that has the layer's reasoner already can hand it in."""
    return [
        *contradictions(document, reasoner),
        *_attributes(document),
        *_overlapping_events(document),
        *_unlinked_signals(document),
        *_odd_links(document),
    ]


def contradictions(document: Document, reasoner: Reasoner | None = None) -> list[Finding]:
    reasoner = reasoner or Reasoner(document.annotations)
    found = []
    for link in reasoner.set_aside:
        links, times = reasoner.explain(link)
        claims = [_claim(document, link) for link in links] + [_value(document, id) for id in times]
        message = _("These can't all be true: {claims}.").format(claims="; ".join(claims))
        found.append(Finding(f"{CONTRADICTION}:{link.id}", CONTRADICTION, message, [link.id for link in links] + times))
    return found


def _finding(kind: str, message: str, *ids: str, about: str = "") -> Finding:
    return Finding(":".join(filter(None, (kind, *ids, about))), kind, message, list(ids))


def _name(document: Document, mark: Mark) -> str:
    if mark.is_creation_time:
        return _("the creation time")
    words = " ".join(document.words(mark).split())
    return (f"«{words}»" if document.lang == "fa" else f"“{words}”") if words else mark.id


def _claim(document: Document, link: Link) -> str:
    marks = document.annotations.marks
    return f"{_name(document, marks[link.source])} {link.relation} {_name(document, marks[link.target])}"


def _value(document: Document, time_id: str) -> str:
    time = document.annotations.marks[time_id]
    return f"{_name(document, time)} = {time.attrs.get('calendarValue') or time.attrs.get('value')}"


def _attributes(document: Document) -> Iterator[Finding]:
    for mark in document.annotations.marks.values():
        missing = []
        for name, attribute in ATTRIBUTES[document.lang][mark.tag].items():
            if not (value := mark.attrs.get(name)):
                missing += [name] * attribute.required
            elif attribute.values and value not in attribute.values:
                message = _("{mark} has an unknown {attribute}: {value}.")
                message = message.format(mark=_name(document, mark), attribute=name, value=value)
                yield _finding("unknown-value", message, mark.id, about=name)
        if missing:
            message = _("{mark} has no {attributes}.").format(mark=_name(document, mark), attributes=", ".join(missing))
            yield _finding("missing-attribute", message, mark.id)
        if mark.tag == "TIMEX3" and mark.attrs.get("value") and (problem := time_values.problem(mark.attrs)):
            yield _finding("bad-time-value", f"{_name(document, mark)}: {problem}", mark.id)


def _overlapping_events(document: Document) -> Iterator[Finding]:
    """Each event against the one that reaches furthest before it, so that a pile of them gives no flood."""
    marks = document.annotations.marks
    pairs: dict[tuple[str, ...], None] = {}
    reach, furthest = 0, ""
    for start, end, id in sorted((*span, m.id) for m in marks.values() if m.tag == "EVENT" for span in m.spans):
        if start < reach and id != furthest:
            pairs[tuple(sorted((furthest, id)))] = None
        if end > reach:
            reach, furthest = end, id
    for ids in pairs:
        first, second = (_name(document, marks[id]) for id in ids)
        message = _("The events {first} and {second} overlap.").format(first=first, second=second)
        yield _finding("overlapping-events", message, *ids)


def _unlinked_signals(document: Document) -> Iterator[Finding]:
    layer = document.annotations
    # TimeML also lets an event instance name a signal.
    used = {link.signal for link in layer.links.values()} | {m.attrs.get("signalID") for m in layer.marks.values()}
    for signal in layer.tagged("SIGNAL"):
        if signal.id not in used:
            message = _("The signal {mark} belongs to no link.").format(mark=_name(document, signal))
            yield _finding("unlinked-signal", message, signal.id)


def _odd_links(document: Document) -> Iterator[Finding]:
    first_links: dict[frozenset[str], Link] = {}
    for link in document.annotations.tlinks:
        ends = frozenset(intervals(link))
        first = first_links.setdefault(ends, link)
        if link.relation not in RELATIONS:
            message = _("This link has an unknown relation: {link}.").format(link=_claim(document, link))
            yield _finding("unknown-value", message, link.id, about="relType")
        if len(ends) == 1:
            message = _("This link joins a mark to itself: {link}.").format(link=_claim(document, link))
            yield _finding("self-link", message, link.id)
        elif first is not link:
            message = _("The same pair is linked twice: {first}; {second}.")
            message = message.format(first=_claim(document, first), second=_claim(document, link))
            yield _finding("repeated-link", message, first.id, link.id)
