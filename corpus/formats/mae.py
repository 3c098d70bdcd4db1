"""MAE's stand-off XML, and the DTD that defines our task in it."""

import re

from corpus.analysis import Span
from corpus.document import Document, Link, Mark
from corpus.errors import Refusal
from corpus.formats import standoff
from corpus.formats.attributes import ESCAPED, flattened, items_of
from corpus.formats.draft import LINK_TAGS, MARK_TAGS, Draft, Foreign, numbered_ids
from corpus.formats.iso_timeml import pop_first
from corpus.formats.markup import DECLARATION, Element, attributes, content, quoted
from corpus.formats.sources import Source
from corpus.formats.standoff import EXTRAS_TAG, Extent
from corpus.formats.vocabulary import Vocabulary
from corpus.schema import ID_PREFIXES
from corpus.translation import gettext as _

TASK = "PersTimeML"
# MAE fails on an id that is not its tag's prefix and a number. Such an item gets one, and keeps its own beside it.
_PREFIXES = ID_PREFIXES | {"SLINK": "sl", "ALINK": "al", EXTRAS_TAG: "doc"}
_OWN_ID = "pt_id"
_BETWEEN_PIECES = " ... "
_ON_MARKS = frozenset({"id", "spans", "text", "start", "end", "xmlns"})
_ON_LINKS = frozenset({"id", "fromID", "fromText", "toID", "toText", "relType", "signal", "signalID"}) | _ON_MARKS
_SPAN = re.compile(r"\s*(-?\d{1,9})\s*~\s*(-?\d{1,9})\s*")


def read(root: Element, source: Source) -> Draft:
    draft = Draft(source.name(), content(root.find("TEXT")))
    extents, others, own_ids = [], [], {}
    for element in root.find("TAGS"):
        attrs = dict(element.items())
        is_extent = "spans" in attrs or "start" in attrs
        if not all(attrs.values()):
            attrs = {name: value for name, value in attrs.items() if value or name.startswith(ESCAPED)}
        if "extras" in attrs and element.tag == EXTRAS_TAG:
            standoff.take_extras(draft, source, attrs["extras"])
        elif is_extent:
            id = attrs.pop("id", "")
            if _OWN_ID in attrs:
                own_ids[id] = attrs.pop(_OWN_ID)
                id = own_ids[id]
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
            if own_ids:
                source_id, target_id, signal = (own_ids.get(end, end) for end in (source_id, target_id, signal))
            draft.link(attrs.pop(_OWN_ID, attrs.pop("id", "")), tag, source_id, target_id, relation, signal, attrs)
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
    text, marks, links = document.text, document.annotations.marks, document.annotations.links
    ids: dict[str, str] = {}
    for tag, prefix in _PREFIXES.items():
        ids |= numbered_ids(prefix, [item.id for item in items_of(document.annotations) if item.tag == tag])
    units = standoff.in_utf16(text)
    body = text.replace("]]>", "]]]]><![CDATA[>").replace("\r", "]]>&#13;<![CDATA[")
    lines = [f"{DECLARATION}<{TASK}>\n<TEXT><![CDATA[{body}]]></TEXT>\n<TAGS>"]
    extras = quoted(standoff.extras_of(document))
    lines.append(f'<{EXTRAS_TAG} id="doc0" spans="-1~-1" text="" extras="{extras}"/>')
    words = {id: quoted(_BETWEEN_PIECES.join([text[s:e] for s, e in mark.spans])) for id, mark in marks.items()}
    for id, mark in marks.items():
        spans = ",".join([f"{units(start)}~{units(end)}" for start, end in mark.spans]) or "-1~-1"
        attrs = _attributes(mark, ids[id], _ON_MARKS)
        lines.append(f'<{mark.tag} id="{ids[id]}" spans="{spans}" text="{words[id]}"{attrs}/>')
    for id, link in links.items():
        ends = f'fromID="{ids[link.source]}" fromText="{words[link.source]}"'
        ends += f' toID="{ids[link.target]}" toText="{words[link.target]}"'
        signal = f' signal="{ids[link.signal]}"' if link.signal else ""
        attrs = _attributes(link, ids[id], _ON_LINKS)
        lines.append(f'<{link.tag} id="{ids[id]}" {ends} relType="{quoted(link.relation)}"{signal}{attrs}/>')
    lines.append(f"</TAGS>\n</{TASK}>\n")
    return "\n".join(lines).encode()


def _attributes(item: Mark | Link, id: str, reserved: frozenset[str]) -> str:
    """MAE writes an unset attribute as empty, so one that is really empty goes under its escaped name."""
    if "" in item.attrs.values():
        reserved |= {name for name, value in item.attrs.items() if not value}
    return attributes(flattened(item, reserved) | ({} if id == item.id else {_OWN_ID: item.id}))


def dtd(vocabulary: Vocabulary) -> bytes:
    lines = [f'<!ENTITY name "{TASK}">']
    for tag in (*MARK_TAGS, EXTRAS_TAG, *LINK_TAGS):
        is_link = tag in LINK_TAGS
        lines += ["", f"<!ELEMENT {tag} {'EMPTY' if is_link else '( #PCDATA )'} >"]
        lines.append(f'<!ATTLIST {tag} id ID prefix="{_PREFIXES[tag]}" #REQUIRED >')
        if not is_link:
            lines.append(f"<!ATTLIST {tag} spans #IMPLIED >")  # it may cover no text
        own = ["relType", "signal", _OWN_ID] if is_link else ["extras"] if tag == EXTRAS_TAG else [_OWN_ID]
        reserved = _ON_LINKS if is_link else _ON_MARKS
        for name in own + [ESCAPED + name if name in reserved else name for name in vocabulary.names[tag]]:
            values = vocabulary.values.get((tag, name), ())
            is_list = len(values) > 1 and all(re.fullmatch(r"[\w-]+", value) for value in values)  # as MAE demands
            lines.append(
                f"<!ATTLIST {tag} {name} {'( ' + ' | '.join(values) + ' )' if is_list else 'CDATA'} #IMPLIED >"
            )
    return ("\n".join(lines) + "\n").encode()
