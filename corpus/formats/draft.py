"""A document as a reader found it, and the one place where that is made sound."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from corpus.analysis import Analysis, Span
from corpus.calendars import read_date_attrs
from corpus.document import Annotations, Document, Language, Link, Mark, Segmentation, creation_time, tidy_spans
from corpus.errors import Refusal
from corpus.formats import limits
from corpus.formats.attributes import ESCAPED, OWN, unflattened
from corpus.formats.report import Report
from corpus.schema import ATTRIBUTES, ID_PREFIXES, RELATIONS
from corpus.spelling import INVISIBLE
from corpus.text import is_xml_name, is_xml_safe, settled, settled_offsets
from corpus.tokens import segment
from corpus.translation import gettext as _
from corpus.translation import gettext_noop

MARK_TAGS = ("EVENT", "TIMEX3", "SIGNAL")
LINK_TAGS = ("TLINK", "SLINK", "ALINK")
_LISTED = {
    (name, value)
    for tags in ATTRIBUTES.values()
    for attributes in tags.values()
    for name, attribute in attributes.items()
    for value in attribute.values or ()
} | {("functionInDocument", "CREATION_TIME"), ("functionInDocument", "PUBLICATION_TIME")}
_FREE_TEXT = frozenset({"eiid", "value", "anchorTimeID", "stem"})  # common, and so worth a short cut
_ARABIC_SCRIPT = re.compile("[\u0600-\u06ff\ufb50-\ufdff\ufe70-\ufefc]+")
_LATIN_SCRIPT = re.compile("[A-Za-z]+")
_TIMEML_ONLY = re.compile(r"(?=.*[A-Z])(1[6-9]|2[0-9]|XX)[0-9X]{2}(-[0-9A-Z:]+)*")  # 2000-XX-XX, 1998-W04
_BLANK = re.compile(rf"[\s{INVISIBLE}]*")
_PLAIN_IDS = re.compile(r"(?:[A-Za-z_][A-Za-z0-9_.-]*\0)*")


class Foreign(NamedTuple):
    """An annotation that is not TimeML's, such as a named entity. It is carried along and never shown."""

    tag: str
    spans: Sequence[Span]
    attrs: dict[str, str]

    def as_json(self) -> list[object]:
        attrs = {settled(name): settled(value) for name, value in self.attrs.items()}
        return [settled(self.tag), list(map(list, self.spans)), attrs]


@dataclass
class Draft:
    """Offsets are those of `text` as it stands. Ids may be missing or repeated, and links may dangle."""

    name: str
    text: str
    lang: str | None = None
    marks: list[Mark] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    foreign: list[Foreign] = field(default_factory=list)
    segmentation: Segmentation | None = None
    sentences: list[Span] = field(default_factory=list)  # for a file that has them but no tokens
    analysis: Analysis | None = None
    meta: dict[str, str] = field(default_factory=dict)
    kept: dict[str, Any] = field(default_factory=dict)
    created: str | None = None  # as typed, for a file that gives it apart from its marks
    report: Report = field(default_factory=Report)

    def mark(self, id: str, tag: Any, spans: Iterable[Span], attrs: dict[str, str]) -> None:
        self.marks.append(Mark(id, tag, tuple(spans), attrs=attrs, origin="import"))

    def link(
        self, id: str, tag: Any, source: str, target: str, relation: str, signal: str | None, attrs: dict[str, str]
    ) -> None:
        self.links.append(Link(id, source, target, relation, signal or None, tag, attrs=attrs, origin="import"))

    @property
    def _items(self) -> list[Mark | Link]:
        return [*self.marks, *self.links]

    def finish(self, lang: Language | None = None) -> Document:
        limits.check_length(len(self.text))
        self._check_offsets()
        self._settle_text()
        if _BLANK.fullmatch(self.text):
            raise Refusal(_("It has no text."))
        self._settle_attributes()
        if self.created and not any(mark.is_creation_time for mark in self.marks):
            self.marks.append(new_creation_time(self.created, {item.id for item in self._items}))
        self._settle_ids()
        marks, links = self._tidy_marks(), {link.id: link for link in self.links}
        self._resolve(links, marks)
        if self.foreign:
            self.kept["foreign"] = [*self.kept.get("foreign", ()), *map(Foreign.as_json, self.foreign)]
            for tag, _spans, _attrs in self.foreign:
                self.report.flagged(gettext_noop("an annotation that is not TimeML's, which is not shown"), tag)
        lang = lang or self._language()
        return Document(
            " ".join(settled(self.name).split()) or "untitled",
            self.text,
            lang,
            Annotations(marks, links, self.kept),
            self.segmentation or self._tokens_in_sentences(lang),
            self.analysis,
            {settled(name): settled(value) for name, value in self.meta.items()},
        )

    def _check_offsets(self) -> None:
        length, covered = len(self.text), 0
        for mark in self.marks:
            for start, end in mark.spans:
                if not 0 <= start <= end <= length:
                    raise Refusal(_("The offsets of {id} are not within the text.").format(id=mark.id))
                covered += end - start
        if covered > limits.MARKS_DEEP * max(length, 10_000):
            raise Refusal(_("Its marks cover the text more than {limit} times over.").format(limit=limits.MARKS_DEEP))
        previous = 0
        for start, end in chain.from_iterable(self.segmentation or ()):
            if not previous <= start < end <= length:
                message = _("The token from {start} to {end} is out of order, empty or not within the text.")
                raise Refusal(message.format(start=start, end=end))
            previous = end

    def _settle_text(self) -> None:
        if "\r\n" in self.text:
            self._move(settled_offsets(self.text))
        if not is_xml_safe(self.text):
            self.report.changed(gettext_noop("a text with control characters, which became spaces or line breaks"))
        elif "\r" not in self.text:
            return
        self.text = settled(self.text)

    def _move(self, moved: Callable[[int], int]) -> None:
        def each(spans: Iterable[Span]) -> list[Span]:
            return [(moved(start), moved(end)) for start, end in spans if moved(start) < moved(end)]

        self.marks = [replace(mark, spans=tuple(each(mark.spans))) for mark in self.marks]
        self.foreign = [other._replace(spans=each(other.spans)) for other in self.foreign]
        self.segmentation = [tokens for sentence in self.segmentation or () if (tokens := each(sentence))]

    def _settle_attributes(self) -> None:
        """A corpus has few distinct attributes, so those are checked, and the items only if one is at fault."""
        pairs = set(chain.from_iterable([item.attrs.items() for item in self._items if item.attrs]))
        unusual = [pair for pair in pairs - _LISTED if pair[0] not in _FREE_TEXT or not pair[1].isprintable()]
        fixes = {pair: fixed for pair in unusual if (fixed := _settled_pair(*pair)) != pair}
        if fixes or any(name.startswith(OWN) for name in dict(pairs)):
            for (name, _value), (new_name, _new_value) in sorted(fixes.items()):
                if name != new_name:
                    self.report.changed(gettext_noop("an attribute's name that XML can't hold"), name)

            def fields(flat: dict[str, str]) -> dict[str, Any]:
                return unflattened(dict(fixes.get(pair, pair) for pair in flat.items()) if fixes else flat)

            self.marks = [replace(mark, **fields(mark.attrs)) for mark in self.marks]
            self.links = [replace(link, **fields(link.attrs)) for link in self.links]

    def _settle_ids(self) -> None:
        """Links to a repeated id go to the first mark that has it."""
        ids = [item.id for item in self._items]
        taken = set(ids)
        joined = "\0".join(ids) + "\0"
        if len(taken) == len(ids) == joined.count("\0") and _PLAIN_IDS.fullmatch(joined):
            return
        fresh = {prefix: unused_ids(prefix, taken) for prefix in ID_PREFIXES.values()}
        seen: set[str] = set()

        def sound(item: Mark | Link) -> str:
            if item.id not in seen and is_xml_name(item.id):
                seen.add(item.id)
                return item.id
            if item.id:
                self.report.changed(gettext_noop("an id that is repeated or is not a name, now a new one"), item.id)
            return next(fresh[ID_PREFIXES.get(item.tag, "l")])

        marks = [replace(mark, id=sound(mark)) for mark in self.marks]
        new = {old.id: mark.id for old, mark in zip(reversed(self.marks), reversed(marks), strict=True) if old.id}
        self.marks = marks

        def end(id: str) -> str:
            return new.get(id) or f"#{id}"  # no mark has such an id, whereas one may have been given the bare one

        self.links = [
            replace(k, id=sound(k), source=end(k.source), target=end(k.target), signal=k.signal and end(k.signal))
            for k in self.links
        ]

    def _tidy_marks(self) -> dict[str, Mark]:
        text, marks = self.text, {mark.id: mark for mark in self.marks}
        for mark in self.marks:
            if len(mark.spans) == 1:
                start, end = mark.spans[0]
                if start < end and not text[start].isspace() and not text[end - 1].isspace():
                    continue
            marks[mark.id] = replace(mark, spans=(spans := tidy_spans(text, mark.spans)))
            if not spans and not mark.is_creation_time:
                self.report.flagged(gettext_noop("a mark that covers none of the text"), mark.id)
        return marks

    def _resolve(self, links: dict[str, Link], marks: dict[str, Mark]) -> None:
        for link in self.links:
            if link.source not in marks or link.target not in marks:
                ends = " → ".join(id.lstrip("#") or "?" for id in (link.source, link.target))
                self.report.left_out(gettext_noop("a link that points to nothing"), f"{link.id}: {ends}")
                del links[link.id]
                continue
            if link.signal is not None and link.signal not in marks:
                self.report.left_out(gettext_noop("a link's signal that points to nothing"), link.id)
                links[link.id] = replace(link, signal=None)
            if link.relation not in RELATIONS:
                links[link.id] = replace(links[link.id], relation=settled(link.relation).strip().upper() or "NONE")

    def _language(self) -> Language:
        """The one that the file names, else English if over four fifths of its first words are in Latin letters."""
        named = (self.lang or "").lower()
        if named.startswith(("fa", "per")):
            return "fa"
        if named.startswith("en"):
            return "en"
        opening = self.text[:1000]
        persian_words = len(_ARABIC_SCRIPT.findall(opening))
        return "en" if next(islice(_LATIN_SCRIPT.finditer(opening), 4 * persian_words, None), None) else "fa"

    def _tokens_in_sentences(self, lang: Language) -> Segmentation | None:
        given = [[span] for span in self.sentences]
        return (segment(Document(self.name, self.text, lang, segmentation=given)) or None) if given else None


def new_creation_time(typed: str, taken: Container[str]) -> Mark:
    """From a date in either calendar, or a TimeML value."""
    attrs = {"value": typed} if _TIMEML_ONLY.fullmatch(typed) else read_date_attrs(typed)
    mark = creation_time(attrs["value"])
    return replace(mark, id=next(unused_ids("t", taken, first=0)), attrs=mark.attrs | attrs)


def unused_ids(prefix: str, taken: Container[str], first: int = 1) -> Iterator[str]:
    return (id for number in count(first) if (id := f"{prefix}{number}") not in taken)


def numbered_ids(prefix: str, ids: Iterable[str]) -> dict[str, str]:
    """Each id as the prefix and a number, which most are already."""
    is_fit = re.compile(prefix + "[0-9]+").fullmatch
    given = dict.fromkeys(ids)
    fresh = unused_ids(prefix, given)
    return {id: id if is_fit(id) else next(fresh) for id in given}


def _settled_pair(name: str, value: str) -> tuple[str, str]:
    if not is_xml_name(name.removeprefix(ESCAPED)):
        name = "x_" + re.sub("[^A-Za-z0-9]", "_", name.rpartition("}")[2])
    value = value if is_xml_safe(value) else settled(value)
    listed = value.strip().upper()
    return name, listed if (name.removeprefix(ESCAPED), listed) in _LISTED else value
