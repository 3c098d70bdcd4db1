"""Stand-off ISO-TimeML, the export format. It holds all of a document; iso-timeml.xsd is its schema."""

import re
from collections.abc import Iterator
from itertools import chain, groupby

import msgspec

from corpus.analysis import Span
from corpus.document import Document, Link, Mark
from corpus.errors import Refusal
from corpus.formats.attributes import flattened
from corpus.formats.draft import LINK_TAGS, MARK_TAGS, Draft
from corpus.formats.extents import Tokens
from corpus.formats.kept import decode_kept
from corpus.formats.markup import DECLARATION, XML_ID, XML_LANG, Element, attributes, content, escaped, quoted
from corpus.formats.report import shown
from corpus.formats.sources import Source
from corpus.text import settled_offsets
from corpus.translation import gettext as _
from corpus.translation import gettext_noop

_SOURCES = ("eventID", "timeID", "eventInstanceID")
_TARGETS = (
    "relatedToEvent",
    "relatedToTime",
    "subordinatedEvent",
    "relatedToEventInstance",
    "subordinatedEventInstance",
)
_ON_MARKS = frozenset({"id", "target", "anchor", "text", "xmlns"})
_ON_LINKS = frozenset({"id", "relType", "signalID", "xmlns", *_SOURCES, *_TARGETS})
_RANGE_OR_ID = re.compile(r"range\(\s*#?([^\s,()]+)\s*,\s*#?([^\s,()]+)\s*\)|([^\s#,]+)")


def read(root: Element, source: Source) -> Draft:
    body = next(root.iter("TEXT", "text", "Text"), None)
    elements = list(root.iter("token", "Token", "TOKEN"))
    draft = Draft(source.name(root.get("name")), "" if body is None else content(body), root.get(XML_LANG))
    spans = _token_spans(draft, elements, has_text=body is not None)
    ids = [element.get(XML_ID) or element.get("id") for element in elements]
    tokens = dict(zip(ids, spans, strict=True))
    if len(tokens) < len(ids) and any(ids):
        raise Refusal(_("Two tokens have the same id, or none."))
    remaining = iter(spans)
    sentences = [[next(remaining) for _token in run] for _s, run in groupby(e.getparent() for e in elements)]
    draft.segmentation = sentences if elements and elements[0].getparent().tag in {"s", "S", "sentence"} else None
    places = {id: place for place, id in enumerate(ids)}

    for element in _beside_tokens(root):
        tag, attrs = element.tag.upper(), dict(element.items())
        id = (attrs.pop(XML_ID, None) or attrs.pop("id", "")).lstrip("#")
        if tag in MARK_TAGS:
            attrs.pop("text", None)
            target = attrs.pop("target", None) or attrs.pop("anchor", "")
            try:
                extent = [tokens[target[1:]]] if target[1:] in tokens else _extent(target, places, spans)
            except KeyError:
                draft.report.left_out(gettext_noop("a mark on a token that is not there"), id)
            else:
                draft.mark(id, tag, extent, attrs)
        elif tag in LINK_TAGS:
            ends = pop_first(attrs, _SOURCES), pop_first(attrs, _TARGETS)
            draft.link(id, tag, *ends, attrs.pop("relType", ""), attrs.pop("signalID", "").lstrip("#"), attrs)
        elif tag == "META":
            draft.meta[attrs.get("name", "")] = content(element)
        elif tag == "KEPT":
            draft.kept = decode_kept(content(element))
        elif element is not body and not len(element):
            draft.report.left_out(gettext_noop("an element that is not ISO-TimeML's"), element.tag)
    return draft


def _beside_tokens(parent: Element) -> Iterator[Element]:
    for element in parent:
        if element.tag not in {"tokens", "s", "S", "sentence", "token", "Token", "TOKEN"}:
            yield element
            if len(element):
                yield from _beside_tokens(element)


def pop_first(attrs: dict[str, str], names: tuple[str, ...]) -> str:
    for name in names:
        if name in attrs:
            return attrs.pop(name).strip().lstrip("#")
    return ""


def _token_spans(draft: Draft, elements: list[Element], has_text: bool) -> list[Span]:
    forms = [element.text for element in elements]
    if not has_text:
        draft.text = " ".join((form or "").strip() for form in forms)
    if not has_text or (elements and elements[0].get("from") is None):
        return list(_found(draft.text, [(form or "").strip() for form in forms]))
    try:
        spans = [(int(element.get("from")), int(element.get("to"))) for element in elements]
    except (TypeError, ValueError):
        raise Refusal(_("A token's from or to is missing or is not a number.")) from None
    text = draft.text
    if [text[start:end] for start, end in spans] == forms:
        return spans
    # A parser reads CRLF as LF, though the program that wrote the offsets may have counted both.
    moved = settled_offsets(text.replace("\n", "\r\n"))
    for reading in (spans, [(moved(start), moved(end)) for start, end in spans]):
        pairs = zip(forms, reading, strict=True)
        wrong = next(
            ((form, span) for form, span in pairs if form and form.split() != text[slice(*span)].split()), None
        )
        if wrong is None:
            return reading
        if reading is spans:
            form, (start, end) = wrong
    message = _("The token “{form}” is said to be from {start} to {end}, where the text has “{found}”.")
    raise Refusal(message.format(form=shown(form), start=start, end=end, found=shown(text[start:end])))


def _found(text: str, forms: list[str]) -> Iterator[Span]:
    end = 0
    for form in forms:
        start = text.find(form, end)
        if start < 0 or not form:
            raise Refusal(_("The token “{form}” is not in the text.").format(form=shown(form)))
        end = start + len(form)
        yield start, end


def _extent(target: str, places: dict[str, int], spans: list[Span]) -> list[Span]:
    """From "#a #b", "#a#b", "a b" or "#range(a,b)"."""
    extent = []
    for first, last, only in _RANGE_OR_ID.findall(target):
        low, high = sorted((places[first or only], places[last or only]))
        extent.append((spans[low][0], spans[high][1]))
    return extent


def write(document: Document) -> bytes:
    text, marks, links = document.text, document.annotations.marks, document.annotations.links
    tokens = Tokens(document)
    prefix = "token"
    while any(id.startswith(prefix) for id in chain(marks, links)):
        prefix += "_"
    lines = [f'{DECLARATION}<isoTimeML xml:lang="{document.lang}" name="{quoted(document.name)}">']
    lines += [f'  <meta name="{quoted(name)}">{escaped(value)}</meta>' for name, value in sorted(document.meta.items())]
    body = escaped(text)
    lines.append(f'  <TEXT xml:space="preserve">{body}</TEXT>\n  <tokens>')
    form = str if len(body) == len(text) else escaped
    for first, sentence in tokens.numbered():
        lines.append("    <s>")
        lines += [
            f'      <token xml:id="{prefix}{number}" from="{start}" to="{end}">{form(text[start:end])}</token>'
            for number, (start, end) in enumerate(sentence, first + 1)
        ]
        lines.append("    </s>")
    lines.append("  </tokens>")
    for mark in marks.values():
        target = " ".join([f"#{prefix}{index + 1}" for index in tokens.under(mark.spans)])
        extent = f' target="{target}" text="{quoted(document.words(mark))}"' if target else ""
        lines.append(f'  <{mark.tag} xml:id="{mark.id}"{extent}{attributes(flattened(mark, _ON_MARKS))}/>')
    lines += [_link(link, marks) for link in links.values()]
    if document.annotations.kept:
        lines.append(f"  <kept>{escaped(msgspec.json.encode(document.annotations.kept).decode())}</kept>")
    lines.append("</isoTimeML>\n")
    return "\n".join(lines).encode()


def _link(link: Link, marks: dict[str, Mark]) -> str:
    source = "timeID" if marks[link.source].tag == "TIMEX3" else "eventID"
    to_event = "subordinatedEvent" if link.tag == "SLINK" else "relatedToEvent"
    target = "relatedToTime" if marks[link.target].tag == "TIMEX3" else to_event
    signal = f' signalID="#{link.signal}"' if link.signal else ""
    return (
        f'  <{link.tag} xml:id="{link.id}" {source}="#{link.source}" {target}="#{link.target}"'
        f' relType="{quoted(link.relation)}"{signal}{attributes(flattened(link, _ON_LINKS))}/>'
    )
