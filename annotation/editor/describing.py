"""What an edit leaves unsaid: the attributes that follow from a mark's words, and that a proposal was altered."""

from collections.abc import Sequence

from msgspec.structs import replace

from annotation.editor.loading import document_of, text_of
from annotation.layers.models import Layer
from classifiers.rules import describe_event
from classifiers.rules.times import describe_time
from corpus.analysis import Span
from corpus.document import Document, MarkTag, tidy_spans
from corpus.edits import AddMark, Change, Operation

VALUE = ("type", "value", "calendar", "calendarValue")  # of a time: they only make sense together


def described(layer: Layer, operations: list[Operation]) -> list[Operation]:
    """Reads no more than it must, since every save comes through here."""
    added = {operation.mark.tag for operation in operations if isinstance(operation, AddMark)}
    if "TIMEX3" in added or any(isinstance(operation, Change) and _alters(operation) for operation in operations):
        document = document_of(layer)
    elif "EVENT" in added:
        document = text_of(layer)
    else:
        return operations
    return [_with_attributes(document, _flagged(document, operation)) for operation in operations]


def _flagged(document: Document, operation: Operation) -> Operation:
    if isinstance(operation, Change) and _alters(operation):
        item = document.annotations.marks.get(operation.id) or document.annotations.links.get(operation.id)
        if item and item.origin != "person":
            return replace(operation, edited=True)
    return operation


def _alters(change: Change) -> bool:
    return bool(change.attrs or change.fields.keys() & {"spans", "relation", "signal"})


def _with_attributes(document: Document, operation: Operation) -> Operation:
    """What the operation sets itself stands, and so does an attribute that was chosen against the words."""
    match operation:
        case AddMark(mark) if mark.origin == "person" and "value" not in mark.attrs:
            return AddMark(replace(mark, attrs=_describe(document, mark.tag, mark.spans) | mark.attrs))
        case Change(id, attrs, tuple(spans)) if mark_before := document.annotations.marks.get(id):
            old, new = (_describe(document, mark_before.tag, extent) for extent in (mark_before.spans, spans))
            chosen = {name for name, value in mark_before.attrs.items() if value != old.get(name)} | attrs.keys()
            if mark_before.tag == "TIMEX3" and chosen.intersection(VALUE):
                return operation
            names = sorted((old.keys() | new.keys()) - chosen)
            following = {name: new.get(name) for name in names if new.get(name) != mark_before.attrs.get(name)}
            return replace(operation, attrs=following | attrs)
    return operation


def _describe(document: Document, tag: MarkTag, spans: Sequence[Span]) -> dict[str, str]:
    if not all(0 <= start < end <= len(document.text) for start, end in spans):
        return {}  # the write refuses it, and says why
    spans = tidy_spans(document.text, spans)
    if tag == "TIMEX3" and spans:
        return describe_time(document, spans)
    if tag == "EVENT" and document.analysis and document.analysis.indexes(spans):
        return describe_event(document, spans)
    return {}
