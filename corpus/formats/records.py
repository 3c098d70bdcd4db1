"""JSON and JSON Lines: a document as one record, in columns that pandas and `datasets` take as they are."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import Any

import msgspec
from msgspec import Struct

from corpus.analysis import Span
from corpus.document import Document, Item, Link, LinkTag, Mark, MarkTag, Origin
from corpus.errors import Refusal
from corpus.formats import texts
from corpus.formats.attributes import flattened
from corpus.formats.draft import Draft
from corpus.formats.kept import decode_kept
from corpus.formats.sources import Source
from corpus.formats.standoff import misplaced
from corpus.text import lines_of
from corpus.tokens import segmentation_of
from corpus.translation import gettext as _
from corpus.translation import gettext_noop


class _Entry(Struct, kw_only=True, omit_defaults=True):
    """Anything may be null, which is how a data frame writes back what was absent."""

    attrs: dict[str, str | None] | None = None
    origin: Origin | None = None
    confirmed: bool | None = None
    edited: bool | None = None
    confidence: float | None = None
    reason: str | None = None

    def flat(self) -> dict[str, str]:
        item = Item(
            attrs={name: value for name, value in (self.attrs or {}).items() if value is not None},
            origin=self.origin or "import",
            confirmed=self.confirmed is not False,
            edited=bool(self.edited),
            confidence=self.confidence,
            reason=self.reason or "",
        )
        return flattened(item)


class _Mark(_Entry, omit_defaults=True):
    id: str
    tag: MarkTag
    spans: list[Span]
    text: str | None = None


class _Link(_Entry, omit_defaults=True):
    id: str
    source: str
    target: str
    relation: str
    signal: str | None = None
    tag: LinkTag | None = None


class _Token(Struct, gc=False):
    start: int
    end: int
    sentence: int
    text: str = ""


class _Record(Struct, kw_only=True):
    name: str = ""
    lang: str | None = None
    created: str | None = None
    meta: dict[str, str | None] | None = None
    text: str
    tokens: list[_Token] = []
    marks: list[_Mark]
    links: list[_Link] = []
    kept: str | None = None  # JSON in a string, so that it makes no columns


def write(document: Document) -> bytes:
    """One line."""
    text, layer = document.text, document.annotations
    sentences = enumerate(segmentation_of(document))
    record = _Record(
        name=document.name,
        lang=document.lang,
        created=document.created,
        meta=dict(sorted(document.meta.items())),
        text=text,
        tokens=[_Token(start, end, number, text[start:end]) for number, spans in sentences for start, end in spans],
        marks=[_Mark(m.id, m.tag, list(m.spans), document.words(m), **_fields(m)) for m in layer.marks.values()],
        links=[
            _Link(k.id, k.source, k.target, k.relation, k.signal, k.tag, **_fields(k)) for k in layer.links.values()
        ],
        kept=msgspec.json.encode(layer.kept).decode() if layer.kept else "",
    )
    return msgspec.json.encode(record) + b"\n"


def _fields(item: Mark | Link) -> dict[str, Any]:
    return {
        "attrs": item.attrs,
        "origin": None if item.origin == "import" else item.origin,
        "confirmed": None if item.confirmed else False,
        "edited": item.edited or None,
        "confidence": item.confidence,
        "reason": item.reason or None,
    }


def read(source: Source) -> Iterator[tuple[str, Callable[[], Draft]]]:
    """One record, a list of them, or one on each line, whatever the file's suffix."""
    written = source.text()
    lines = [(number, line) for number, line in enumerate(lines_of(written), 1) if line.strip()]
    is_list = bool(lines) and lines[0][1].lstrip().startswith("[")
    if len(lines) > 1 and not is_list and (source.suffix != ".json" or all(line[0] == "{" for _n, line in lines[:2])):
        for number, line in lines:
            yield _("line {number}").format(number=number), partial(_line, line, f"{source.name()}-{number}")
    elif lines and isinstance(whole := _decoded(written), list):
        for number, record in enumerate(whole, 1):
            yield _("record {number}").format(number=number), partial(_draft, record, f"{source.name()}-{number}")
    elif lines:
        yield "", partial(_only, whole, source)


def _decoded(written: str) -> object:
    try:
        return json.loads(written, parse_constant=lambda _nan: None)  # NaN is how Python writes an empty cell
    except (ValueError, RecursionError) as error:
        raise Refusal(_("It is not valid JSON: {cause}").format(cause=error)) from error


def _line(line: str, name: str) -> Draft:
    return _draft(_decoded(line), name)


def _only(fields: object, source: Source) -> Draft:
    draft = _draft(fields, source.name())
    if source.suffix == ".json":
        draft.name = source.name(draft.name)
    return draft


def _draft(fields: object, name: str) -> Draft:
    if not isinstance(fields, dict):
        raise Refusal(_('A record must be an object, such as {"title": "…", "date": "…", "text": "…"}.'))
    if "marks" not in fields:
        return texts.from_fields({key: _cell(key, value) for key, value in fields.items()}, name)
    try:
        record = msgspec.convert(fields, _Record, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal(_("The record is not as an export writes it: {cause}").format(cause=error)) from error
    draft = Draft(record.name or name, record.text, record.lang, created=record.created)
    draft.meta = {key: value for key, value in (record.meta or {}).items() if value is not None}
    draft.kept = decode_kept(record.kept or "")
    draft.segmentation = [[(t.start, t.end) for t in run] for _s, run in groupby(record.tokens, lambda t: t.sentence)]
    for mark in record.marks:
        found = " ".join(record.text[start:end] for start, end in mark.spans)
        if mark.text is not None and mark.text.split() != found.split():
            raise misplaced(mark.id, mark.text, found)
        draft.mark(mark.id, mark.tag, mark.spans, mark.flat())
    for k in record.links:
        draft.link(k.id, k.tag or "TLINK", k.source, k.target, k.relation, k.signal, k.flat())
    marked = next((mark.attrs.get("value") for mark in draft.marks if mark.is_creation_time), record.created)
    if record.created and record.created != marked:
        draft.report.left_out(gettext_noop("a date that differs from the creation time's mark"), record.created)
    return draft


def _cell(key: str, value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, list | dict) and texts.field_of(key) == "text":
        raise Refusal(_('Its "text" is not a string. From pandas, save with orient="records".'))
    return json.dumps(value, ensure_ascii=False)
