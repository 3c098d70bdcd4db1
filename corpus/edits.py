"""The one way that a layer changes: operations, applied all or not at all, each with its inverse."""

from collections.abc import Iterable
from itertools import count
from typing import TypeVar

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from corpus.analysis import Span
from corpus.document import Annotations, Link, Mark, tidy_spans
from corpus.errors import Refusal
from corpus.schema import ID_PREFIXES
from corpus.text import is_xml_name, is_xml_safe
from corpus.translation import gettext as _

ItemT = TypeVar("ItemT", Mark, Link)


class Op(Struct, frozen=True, tag_field="op", omit_defaults=True, forbid_unknown_fields=True):
    """In JSON, "op" holds the name of the operation."""


class AddMark(Op, frozen=True, tag="add_mark"):
    mark: Mark


class AddLink(Op, frozen=True, tag="add_link"):
    link: Link


class Remove(Op, frozen=True, tag="remove"):
    """A mark takes its links with it; a signal only lets go of them."""

    id: str


class Change(Op, frozen=True, tag="change"):
    """Sets the named fields alone, so that changes to different fields merge. None removes an attribute."""

    id: str
    attrs: dict[str, str | None] = {}
    spans: tuple[Span, ...] | UnsetType = UNSET
    source: str | UnsetType = UNSET
    target: str | UnsetType = UNSET
    relation: str | UnsetType = UNSET
    signal: str | UnsetType | None = UNSET
    confirmed: bool | UnsetType = UNSET
    edited: bool | UnsetType = UNSET

    @property
    def fields(self) -> dict[str, object]:
        return {
            name: value for name, value in asdict(self).items() if name not in {"id", "attrs"} and value is not UNSET
        }


Operation = AddMark | AddLink | Remove | Change


def apply(text: str, annotations: Annotations, operations: Iterable[Operation]) -> tuple[Annotations, list[Operation]]:
    """The new layer, and the operations that undo it. Refuses what would break its structure."""
    draft = _Draft(text, dict(annotations.marks), dict(annotations.links))
    undo = [draft.do(operation) for operation in operations]
    return Annotations(draft.marks, draft.links, annotations.kept), [step for steps in reversed(undo) for step in steps]


def difference(old: Annotations, new: Annotations) -> list[Operation]:
    """Operations that turn one layer into another."""
    lost = {id for id, mark in old.marks.items() if id not in new.marks or new.marks[id] != mark}
    kept_links = {
        id
        for id, link in old.links.items()
        if new.links.get(id) == link and lost.isdisjoint((link.source, link.target, link.signal))
    }
    return [
        *(Remove(id) for id in old.links if id not in kept_links),
        *(Remove(id) for id in old.marks if id in lost),
        *(AddMark(mark) for id, mark in new.marks.items() if id in lost or id not in old.marks),
        *(AddLink(link) for id, link in new.links.items() if id not in kept_links),
    ]


def renumbered(marks: Iterable[Mark], beside: Annotations) -> Annotations:
    """A layer with the marks added to it, in text order, under ids that it does not use yet."""
    numbers = {tag: count(1) for tag in ID_PREFIXES}
    joined = dict(beside.marks)
    for mark in sorted(marks, key=lambda mark: mark.spans):
        ids = (f"{ID_PREFIXES[mark.tag]}{number}" for number in numbers[mark.tag])
        id = next(id for id in ids if id not in joined and id not in beside.links)
        joined[id] = replace(mark, id=id)
    return replace(beside, marks=joined)


class _Draft:
    def __init__(self, text: str, marks: dict[str, Mark], links: dict[str, Link]) -> None:
        self.text, self.marks, self.links = text, marks, links
        self._linked: set[str | None] | None = None

    def do(self, operation: Operation) -> list[Operation]:
        match operation:
            case AddMark(mark):
                self._check_new(mark.id)
                self._put_mark(mark)
                return [Remove(mark.id)]
            case AddLink(link):
                self._check_new(link.id)
                self._put_link(link)
                return [Remove(link.id)]
            case _ if operation.id not in self.marks and operation.id not in self.links:
                raise Refusal(_("There is no mark or link {id}.").format(id=operation.id))
            case Remove(id) if id in self.links:
                self._linked = None
                return [AddLink(self.links.pop(id))]
            case Remove(id):
                return self._remove_mark(id)
            case Change(id):
                old = self.marks.get(id) or self.links[id]
                if isinstance(old, Mark):
                    self._put_mark(_changed(old, operation))
                else:
                    self._put_link(_changed(old, operation))
                attrs = {name: old.attrs.get(name) for name in operation.attrs}
                return [Change(id, attrs, **{name: getattr(old, name) for name in operation.fields})]

    def _check_new(self, id: str) -> None:
        if id in self.marks or id in self.links:
            raise Refusal(_("The id {id} is taken.").format(id=id))
        if not is_xml_name(id):
            raise Refusal(_("{id} can't be an id: use a letter, then letters and digits.").format(id=repr(id)))

    def _put_mark(self, mark: Mark) -> None:
        if not all(0 <= start < end <= len(self.text) for start, end in mark.spans):
            raise Refusal(_("The offsets of {id} are not within the text.").format(id=mark.id))
        spans = tidy_spans(self.text, mark.spans)
        if not spans and mark.origin != "import" and not mark.is_creation_time:
            raise Refusal(_("{id} covers no text.").format(id=mark.id))
        _check_strings(mark, mark.reason)
        # An imported mark stays as its file had it.
        self.marks[mark.id] = mark if mark.origin == "import" and not mark.edited else replace(mark, spans=spans)

    def _put_link(self, link: Link) -> None:
        for id in (link.source, link.target, link.signal):
            if id is not None and id not in self.marks:
                raise Refusal(_("The link {link} points to {id}, which is not there.").format(link=link.id, id=id))
        ends_on_signal = "SIGNAL" in (self.marks[link.source].tag, self.marks[link.target].tag)
        if link.origin != "import" and (ends_on_signal or (link.signal and self.marks[link.signal].tag != "SIGNAL")):
            raise Refusal(_("A link joins events and times, and its signal is a SIGNAL."))
        _check_strings(link, link.reason + link.relation)
        self.links[link.id] = link
        self._linked = None

    def _remove_mark(self, id: str) -> list[Operation]:
        undo: list[Operation] = [AddMark(self.marks.pop(id))]
        if self._linked is None:  # spares a scan of the links for each of many removals
            self._linked = {end for link in self.links.values() for end in (link.source, link.target, link.signal)}
        for link in list(self.links.values()) if id in self._linked else ():
            if id in (link.source, link.target):
                undo.append(AddLink(self.links.pop(link.id)))
            elif link.signal == id:
                self.links[link.id] = replace(link, signal=None)
                undo.append(Change(link.id, signal=id))
        return undo


def _changed(item: ItemT, change: Change) -> ItemT:
    if foreign := change.fields.keys() - set(item.__struct_fields__):
        raise Refusal(_("{id} has no {field}.").format(id=item.id, field=min(foreign)))
    attrs = {name: value for name, value in {**item.attrs, **change.attrs}.items() if value is not None}
    return replace(item, attrs=attrs, **change.fields)


def _check_strings(item: Mark | Link, others: str) -> None:
    """All that is stored must be fit to export."""
    if not all(map(is_xml_name, item.attrs)) or not is_xml_safe("".join(item.attrs.values()) + others):
        raise Refusal(_("An attribute of {id} has a character that XML can't hold.").format(id=item.id))
