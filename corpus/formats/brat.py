"""brat's pairs of .txt and .ann, and the annotation.conf that defines our task in it.

Attributes with a list of values are brat's own. The rest of an item, such as a time's value or a link's signal, is
JSON in its note. The creation time is a mark of no width at the start.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from corpus.analysis import Span
from corpus.document import Document, Link, Mark
from corpus.errors import Refusal
from corpus.formats import standoff
from corpus.formats.attributes import flattened
from corpus.formats.draft import LINK_TAGS, MARK_TAGS, Draft, Foreign
from corpus.formats.report import shown
from corpus.formats.sources import Source
from corpus.formats.standoff import EXTRAS_TAG, Extent
from corpus.formats.vocabulary import Vocabulary
from corpus.schema import ATTRIBUTES, ID_PREFIXES, RELATIONS
from corpus.text import lines_of
from corpus.translation import gettext as _
from corpus.translation import gettext_noop

_RESERVED = frozenset({"id", "relType", "signal"})
_LOWER_CASE = {name.lower(): name for attributes in ATTRIBUTES["fa"].values() for name in attributes}  # for "Tense"
_LINE = re.compile("[^\n\r\x0b\x0c\x85\u2028\u2029]+")  # a fragment may not cross what brat takes for a line break
_WORD = re.compile("[A-Za-z0-9_-]+")
_TEXT_BOUND = re.compile(r"(\S+) +(\d{1,9} +\d{1,9}(?: *; *\d{1,9} +\d{1,9})*)")


@dataclass
class _Entry:
    kind: str
    spans: list[Span] | None = None  # of a text-bound annotation
    words: str | None = None
    ends: list[str] = field(default_factory=list)  # of a relation
    attrs: dict[str, str] = field(default_factory=dict)


class _Ids:
    """The ids that a file's items get unless their notes say otherwise: e1, e2, t1, in file order."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def next(self, tag: str, has_width: bool = True) -> str:
        prefix = ID_PREFIXES.get(tag, "l")
        self._counts[prefix] += has_width
        return f"{prefix}{self._counts[prefix]}" if has_width else ""


def read(annotations: Source, text: Source | None) -> Draft:
    if text is None:
        raise Refusal(_("Its text, {name}, is missing.").format(name=annotations.path.with_suffix(".txt").name))
    draft = Draft(annotations.name(), text.text())
    entries, aliases = _entries(annotations.text(), draft)
    numbering, ids, extents = _Ids(), {}, []
    for key, entry in entries.items():
        if entry.kind == EXTRAS_TAG and "extras" in entry.attrs:
            standoff.take_extras(draft, annotations, entry.attrs["extras"])
        elif entry.spans is not None:
            spans = [span for span in entry.spans if span[0] != span[1]]
            if tag := standoff.mark_tag(entry.kind):
                usual = numbering.next(tag, bool(spans))
                ids[key] = entry.attrs.pop("id", usual or key)
            extents.append(Extent(ids.get(key, key), entry.kind, spans, entry.words, entry.attrs))
    standoff.add_extents(draft, extents, " ", units_first=False)
    for entry in (entry for entry in entries.values() if entry.spans is None):
        attrs, ends = entry.attrs, [aliases.get(end, end) for end in entry.ends]
        tag = standoff.link_tag(entry.kind, attrs.get("relType", entry.kind))
        if tag and all(end in ids or end not in entries for end in ends):
            relation = attrs.pop("relType", "" if entry.kind.upper() in LINK_TAGS else entry.kind)
            source, target = (ids.get(end, f"#{end}") for end in ends)
            signal = attrs.pop("signal", "")
            id = attrs.pop("id", numbering.next(tag))
            draft.link(id, tag, source, target, relation, ids.get(signal, signal), attrs)
        else:
            draft.foreign.append(Foreign(entry.kind, (), attrs | {"from": ends[0], "to": ends[1]}))
    return draft


def _entries(written: str, draft: Draft) -> tuple[dict[str, _Entry], dict[str, str]]:
    """Text-bound annotations and relations by brat's ids, and the trigger of each of brat's events."""
    entries: dict[str, _Entry] = {}
    aliases: dict[str, str] = {}
    remarks: list[tuple[str, dict[str, str]]] = []
    for number, line in enumerate(lines_of(written), 1):
        if not line.strip():
            continue
        key, body, tail = [*line.split("\t", 2), "", ""][:3]
        if key in entries:
            raise Refusal(_("Line {line} repeats the id {id}.").format(line=number, id=key))
        match key[:1], body.split():
            case "T", _words if bound := _TEXT_BOUND.fullmatch(body.strip()):
                offsets = list(map(int, re.findall(r"\d+", bound[2])))
                entries[key] = _Entry(bound[1], list(zip(offsets[::2], offsets[1::2], strict=True)), tail)
            case "R", [kind, first, second]:
                entries[key] = _Entry(kind, ends=[end.partition(":")[2] for end in sorted((first, second), key=_order)])
            case "*", [kind, first, *others]:
                entries |= {f"*{number}.{end}": _Entry(kind, ends=[first, end]) for end in others}
            case "E", [trigger, *arguments]:
                aliases[key] = trigger.partition(":")[2]
                for role, _colon, end in (argument.partition(":") for argument in arguments):
                    entries[f"{key}.{role}.{end}"] = _Entry(role, ends=[key, end])
            case "A" | "M", [name, target, *value]:
                remarks.append((target, {_LOWER_CASE.get(name.lower(), name): " ".join(value) or "true"}))
            case "N", [_kind, target, reference]:
                remarks.append((target, {"reference": reference}))
            case "#", [_kind, target]:
                remarks.append((target, _note(tail, entries.get(target))))
            case _:
                message = _("Line {line} is not a brat annotation, which has a tab after its id: {text}")
                raise Refusal(message.format(line=number, text=shown(line)))
    for target, attrs in remarks:
        if entry := entries.get(aliases.get(target, target)):
            for name in attrs.keys() & entry.attrs.keys():
                if attrs[name] != entry.attrs[name]:
                    draft.report.left_out(gettext_noop("a second value of an attribute"), f"{target} {attrs[name]}")
            entry.attrs = attrs | entry.attrs
        else:
            draft.report.left_out(gettext_noop("an attribute that points to nothing"), target)
    return entries, aliases


def _order(argument: str) -> bool:
    return argument.startswith("Arg2:")


def _note(written: str, target: _Entry | None) -> dict[str, str]:
    if target and target.kind == EXTRAS_TAG:
        return {"extras": written}
    with suppress(ValueError, RecursionError):
        if isinstance(attrs := json.loads(written), dict) and all(isinstance(value, str) for value in attrs.values()):
            return attrs
    return {"comment": written}


def write(document: Document) -> tuple[bytes, bytes]:
    encoding = "utf-8-sig" if document.text.startswith("\ufeff") else "utf-8"  # a reader takes the first one off
    return document.text.encode(encoding), "".join(f"{line}\n" for line in _lines(document)).encode()


def _lines(document: Document) -> Iterator[str]:
    text, marks = document.text, document.annotations.marks
    keys = {id: f"T{number}" for number, id in enumerate(marks, 1)}
    numbering, counts = _Ids(), Counter[str]()

    def line(kind: str, body: str) -> str:
        counts[kind] += 1
        return f"{kind}{counts[kind]}\t{body}"

    def note(key: str, written: str) -> str:
        one_line = re.sub("[\x85\u2028\u2029]", lambda match: f"\\u{ord(match[0]):04x}", written)
        return line("#", f"AnnotatorNotes {key}\t{one_line}")

    def rest(key: str, item: Mark | Link, usual_id: str, attrs: dict[str, str]) -> Iterator[str]:
        if attrs := attrs | ({"id": item.id} if item.id != usual_id else {}):
            yield note(key, json.dumps(attrs, ensure_ascii=False))

    for id, mark in marks.items():
        pieces = [piece for start, end in mark.spans for piece in _LINE.finditer(text, start, end)]
        offsets = ";".join(f"{piece.start()} {piece.end()}" for piece in pieces) or "0 0"
        yield line("T", f"{mark.tag} {offsets}\t{' '.join(piece[0] for piece in pieces)}")
        attrs = flattened(mark, _RESERVED)
        for name, attribute in ATTRIBUTES[document.lang][mark.tag].items():
            if attribute.values and _WORD.fullmatch(attrs.get(name, "")):
                yield line("A", f"{name} {keys[id]} {attrs.pop(name)}")
        yield from rest(keys[id], mark, numbering.next(mark.tag, bool(pieces)), attrs)
    for number, link in enumerate(document.annotations.links.values(), 1):
        is_named = link.tag == "TLINK" and link.relation in RELATIONS
        yield line("R", f"{link.relation if is_named else link.tag} Arg1:{keys[link.source]} Arg2:{keys[link.target]}")
        attrs = {} if is_named else {"relType": link.relation}
        attrs |= {"signal": keys[link.signal]} if link.signal else {}
        yield from rest(f"R{number}", link, numbering.next(link.tag), attrs | flattened(link, _RESERVED))
    yield line("T", f"{EXTRAS_TAG} 0 0\t")
    yield note(f"T{counts['T']}", standoff.extras_of(document))


def configuration(vocabulary: Vocabulary) -> bytes:
    relations = [name for name in vocabulary.values["TLINK", "relType"] if name in RELATIONS]
    lines = ["[entities]", *MARK_TAGS, EXTRAS_TAG, "", "[relations]"]
    lines += [f"{name}\tArg1:EVENT|TIMEX3, Arg2:EVENT|TIMEX3" for name in (*relations, *LINK_TAGS)]
    lines += ["<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>", "", "[events]", "", "[attributes]"]
    for (tag, name), values in vocabulary.values.items():
        if tag in MARK_TAGS:
            lines.append(f"{name}\tArg:{tag}, Value:{'|'.join(filter(_WORD.fullmatch, values))}")
    return ("\n".join(lines) + "\n").encode()
