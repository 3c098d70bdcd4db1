"""MAE's stand-off XML, and the DTD that defines our task in it."""

import re

from corpus.analysis import Span
from corpus.document import Document, Item
from corpus.errors import Refusal
from corpus.formats import standoff
from corpus.formats.attributes import ESCAPED, flattened
from corpus.formats.draft import LINK_TAGS, MARK_TAGS, Draft, Foreign
from corpus.formats.iso_timeml import pop_first
from corpus.formats.markup import DECLARATION, Element, attributes, content, quoted
from corpus.formats.sources import Source
from corpus.formats.standoff import EXTRAS_TAG, Extent
from corpus.formats.vocabulary import Vocabulary
from corpus.schema import ID_PREFIXES
from corpus.translation import gettext as _

TASK = "PersTimeML"
_BETWEEN_PIECES = " ... "
_ON_MARKS = frozenset({"id", "spans", "text", "start", "end", "xmlns"})
_ON_LINKS = frozenset({"id", "fromID", "fromText", "toID", "toText", "relType", "signal", "signalID"}) | _ON_MARKS
_SPAN = re.compile(r"\s*(-?\d{1,9})\s*~\s*(-?\d{1,9})\s*")


def read(root: Element, source: Source) -> Draft:
    draft = Draft(source.name(), content(root.find("TEXT")))
    extents, others = [], []
    for element in root.find("TAGS"):
        attrs = dict(element.items())
        is_extent = "spans" in attrs or "start" in attrs
        if not all(attrs.values()):
            attrs = {name: value for name, value in attrs.items() if value or name.startswith(ESCAPED)}
        if "extras" in attrs and element.tag == EXTRAS_TAG:
            standoff.take_extras(draft, source, attrs["extras"])
        elif is_extent:
            id = attrs.pop("id", "")
            spans = _spans(id, attrs.pop("spans", "") or f"{attrs.pop('start', -1)}~{attrs.pop('end', -1)}")
            extents.append(Extent(id, element.tag, spans, attrs.pop("text", None), attrs))
        else:
            others.append((element.tag, attrs))
    standoff.add_extents(draft, extents, _BETWEEN_PIECES, units_first=True)
    foreign = {other.attrs.get("id") for other in draft.foreign} - {""}
    for name, written in others:
        attrs = written.copy()
        relation = attrs.pop("relType", "") or pop_first(attrs, ("relationship", "relation", "type"))
        source_id, target_id = attrs.pop("fromID", ""), attrs.pop("toID", "")
        tag = name if name in LINK_TAGS else standoff.link_tag(name, relation)
        if tag and source_id not in foreign and target_id not in foreign:
            attrs.pop("fromText", None)
            attrs.pop("toText", None)
            signal = attrs.pop("signal", "") or attrs.pop("signalID", "")
            draft.link(attrs.pop("id", ""), tag, source_id, target_id, relation, signal, attrs)
        else:
            draft.foreign.append(Foreign(name, (), written))
    return draft


def _spans(id: str, written: str) -> list[Span]:
    if only := _SPAN.fullmatch(written):
        return [] if only[1] == "-1" else [(int(only[1]), int(only[2]))]
    pieces = [_SPAN.fullmatch(piece) for piece in written.split(",")]
    if not all(pieces):
        raise Refusal(_("The spans of {id} are not of the form 3~8,12~15.").format(id=id))
    return [(int(piece[1]), int(piece[2])) for piece in pieces if piece and piece[1] != "-1"]


def write(document: Document) -> bytes:
    text, marks = document.text, document.annotations.marks
    units = standoff.in_utf16(text)
    body = text.replace("]]>", "]]]]><![CDATA[>").replace("\r", "]]>&#13;<![CDATA[")
    lines = [f"{DECLARATION}<{TASK}>\n<TEXT><![CDATA[{body}]]></TEXT>\n<TAGS>"]
    extras = quoted(standoff.extras_of(document))
    lines.append(f'<{EXTRAS_TAG} id="doc0" spans="-1~-1" text="" extras="{extras}"/>')
    words = {id: quoted(_BETWEEN_PIECES.join([text[s:e] for s, e in mark.spans])) for id, mark in marks.items()}
    for id, mark in marks.items():
        spans = ",".join([f"{units(start)}~{units(end)}" for start, end in mark.spans]) or "-1~-1"
        attrs = _attributes(mark, _ON_MARKS)
        lines.append(f'<{mark.tag} id="{id}" spans="{spans}" text="{words[id]}"{attrs}/>')
    for id, link in document.annotations.links.items():
        ends = (
            f'fromID="{link.source}" fromText="{words[link.source]}" toID="{link.target}" toText="{words[link.target]}"'
        )
        signal = f' signal="{link.signal}"' if link.signal else ""
        attrs = _attributes(link, _ON_LINKS)
        lines.append(f'<{link.tag} id="{id}" {ends} relType="{quoted(link.relation)}"{signal}{attrs}/>')
    lines.append(f"</TAGS>\n</{TASK}>\n")
    return "\n".join(lines).encode()


def _attributes(item: Item, reserved: frozenset[str]) -> str:
    """MAE writes an unset attribute as empty, so one that is really empty goes under its escaped name."""
    if "" in item.attrs.values():
        reserved |= {name for name, value in item.attrs.items() if not value}
    return attributes(flattened(item, reserved))


def dtd(vocabulary: Vocabulary) -> bytes:
    lines = [f'<!ENTITY name "{TASK}">']
    for tag in (*MARK_TAGS, EXTRAS_TAG, *LINK_TAGS):
        is_link = tag in LINK_TAGS
        prefix = ID_PREFIXES.get(tag) or ("doc" if tag == EXTRAS_TAG else tag[:2].lower())
        lines += ["", f"<!ELEMENT {tag} {'EMPTY' if is_link else '( #PCDATA )'} >"]
        lines.append(f'<!ATTLIST {tag} id ID prefix="{prefix}" #REQUIRED >')
        if not is_link:
            lines.append(f"<!ATTLIST {tag} spans #IMPLIED >")  # it may cover no text
        own = ["relType", "signal"] if is_link else ["extras"] if tag == EXTRAS_TAG else []
        reserved = _ON_LINKS if is_link else _ON_MARKS
        for name in own + [ESCAPED + name if name in reserved else name for name in vocabulary.names[tag]]:
            values = vocabulary.values.get((tag, name), ())
            is_list = values and all(re.fullmatch(r"[\w-]+", value) for value in values)
            lines.append(
                f"<!ATTLIST {tag} {name} {'( ' + ' | '.join(values) + ' )' if is_list else 'CDATA'} #IMPLIED >"
            )
    return ("\n".join(lines) + "\n").encode()
