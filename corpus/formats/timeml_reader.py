"""Inline TimeML 1.1 and 1.2.1, as TimeBank and TempEval-3 have it."""

from collections.abc import Iterator

from corpus.analysis import Span
from corpus.formats.draft import LINK_TAGS, MARK_TAGS, Draft, Foreign
from corpus.formats.iso_timeml import pop_first
from corpus.formats.kept import Kept, Section
from corpus.formats.markup import XML_LANG, Element, content
from corpus.formats.sources import Source
from corpus.text import settled
from corpus.translation import gettext_noop

ID_NAMES = {"EVENT": "eid", "TIMEX3": "tid", "SIGNAL": "sid"}
IS_TEXT = "pt_text"  # on a headline that is part of the text, though it may have lost its events
_SOURCES = ("eventInstanceID", "timeID", "eventID")
_TARGETS = (
    "relatedToEventInstance",
    "relatedToTime",
    "subordinatedEventInstance",
    "relatedToEvent",
    "subordinatedEvent",
)
_BESIDE_TEXT = frozenset({"MAKEINSTANCE", "CONFIDENCE", *LINK_TAGS})
_TITLES = ("TITLE", "HL", "HEADLINE")

Found = list[tuple[Element, int, int]]  # elements, each with where it starts and ends


def read(root: Element, source: Source) -> Draft:
    draft = Draft(source.name(next(map(content, root.iterchildren("DOCID")), None)), "", root.get(XML_LANG))
    kept = Kept()
    has_body = next(root.iter("TEXT"), None) is not None
    for element in _sections(root) if has_body else [root]:
        _read_section(draft, kept, element, is_text=not has_body or _is_text(element))
    title = next((" ".join(content(element).split()) for element in root.iter(*_TITLES)), "")
    draft.meta = {"title": title} if title else {}
    _read_links(draft, root, _read_instances(draft, kept, root), kept)
    draft.foreign += [Foreign(element.tag, (), dict(element.items())) for element in root.iter("CONFIDENCE")]
    _choose_creation_time(draft, kept)
    draft.kept = kept.as_json()
    return draft


def _sections(parent: Element) -> Iterator[Element]:
    """TEXT and all that stands beside it, however deep it lies."""
    children = list(parent)
    loose = [parent.text or "", *[element.tail or "" for element in children]]
    for element in [element for element in children if element.tag not in _BESIDE_TEXT]:
        if element.tag != "TEXT" and len(element) and next(element.iter("TEXT"), None) is not None:
            yield from _sections(element)
        else:
            yield element
    if words := "".join(loose).strip():
        extra = parent.makeelement("EXTRAINFO")
        extra.text = words
        yield extra


def _is_text(element: Element) -> bool:
    """A headline or lead paragraph with events in it is annotated text too. EXTRAINFO is by definition not."""
    if element.tag == "TEXT" or element.attrib.pop(IS_TEXT, None):
        return True
    return "EXTRAINFO" not in element.tag and any(content(event).strip() for event in element.iter("EVENT"))


def _read_section(draft: Draft, kept: Kept, element: Element, is_text: bool) -> None:
    if is_text and draft.text:
        draft.text += "\n\n"
    base = len(draft.text) if is_text else 0
    pieces: list[str] = []
    found: Found = []
    end = _walk(element, base, pieces, found)
    is_bare = element.tag in MARK_TAGS or element.getparent() is None
    attrs = {} if is_bare else {name: value for name, value in element.items() if "{" not in name}
    section = Section(("TEXT" if is_text else "EXTRAINFO") if is_bare else element.tag, attrs)
    if is_text:
        draft.text += "".join(pieces)
        section.stretch = (base, end)
    else:
        section.text = "".join(pieces)
    for inner, start, stop in found:
        tag, attrs = inner.tag, dict(inner.items())
        spans: tuple[Span, ...] = ((start, stop),) if is_text else ()
        if tag in ID_NAMES:
            id = attrs.pop(ID_NAMES[tag], "")
            draft.mark(id, tag, spans, attrs)
            if not is_text:
                section.marks[id] = (start, stop)
        elif tag == "s":
            draft.sentences += spans
        elif inner is not element and tag not in _BESIDE_TEXT:
            draft.foreign.append(Foreign(tag, spans, attrs))
    if section.text or element.tag not in MARK_TAGS:
        kept.sections.append(section)


def _walk(element: Element, start: int, pieces: list[str], found: Found) -> int:
    """Gathers an element's text and all the elements in it, itself first. Returns where it ends."""
    place, end = len(found), start
    found.append((element, start, start))
    if text := element.text:
        pieces.append(text := settled(text) if "\r" in text else text)
        end += len(text)
    for child in element if len(element) else ():
        end = _walk(child, end, pieces, found)
        if text := child.tail:
            pieces.append(text := settled(text) if "\r" in text else text)
            end += len(text)
    found[place] = (element, start, end)
    return end


def _read_instances(draft: Draft, kept: Kept, root: Element) -> dict[str, str]:
    """An event takes the attributes of its first instance. Returns each instance's event."""
    events = {mark.id: mark.attrs for mark in reversed(draft.marks) if mark.tag == "EVENT"}
    event_of = {attrs["eiid"]: id for id, attrs in events.items() if "eiid" in attrs}
    described = set()
    for element in root.iter("MAKEINSTANCE"):
        attrs = dict(element.items())
        event = attrs.pop("eventID", "")
        if event not in events:
            draft.report.left_out(gettext_noop("an event instance that points to nothing"), attrs.get("eiid", ""))
            continue
        if event in described:
            kept.instances.setdefault(event, []).append(attrs)
            draft.report.flagged(gettext_noop("a further instance of an event, whose links show on the event"), event)
        else:
            described.add(event)
            events[event].update(attrs)
        if "eiid" in attrs:
            event_of.setdefault(attrs["eiid"], event)
    return event_of


def _read_links(draft: Draft, root: Element, event_of: dict[str, str], kept: Kept) -> None:
    further = {attrs["eiid"] for instances in kept.instances.values() for attrs in instances if "eiid" in attrs}
    for element in root.iter(*LINK_TAGS):
        attrs = dict(element.items())
        source, target = pop_first(attrs, _SOURCES), pop_first(attrs, _TARGETS)
        if source in further:
            attrs["sourceInstance"] = source
        if target in further:
            attrs["targetInstance"] = target
        id, relation, signal = attrs.pop("lid", ""), attrs.pop("relType", ""), attrs.pop("signalID", "")
        draft.link(id, element.tag, event_of.get(source, source), event_of.get(target, target), relation, signal, attrs)


def _choose_creation_time(draft: Draft, kept: Kept) -> None:
    roles = [(mark.attrs.get("functionInDocument", "").upper(), mark) for mark in draft.marks if mark.tag == "TIMEX3"]
    published = next((mark for role, mark in roles if role == "PUBLICATION_TIME"), None)
    if published and all(role != "CREATION_TIME" for role, _mark in roles):
        published.attrs["functionInDocument"] = "CREATION_TIME"
        kept.publication_time = published.id
        draft.report.changed(gettext_noop("a publication time, which stands in for the creation time"), published.id)
