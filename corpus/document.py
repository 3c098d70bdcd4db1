"""The one document model. Formats, classifiers and the editor all read and write these types."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from corpus.analysis import Analysis, Span

Language = Literal["fa", "en"]
MarkTag = Literal["EVENT", "TIMEX3", "SIGNAL"]
LinkTag = Literal["TLINK", "SLINK", "ALINK"]
Origin = Literal["person", "rule", "model", "import"]
Segmentation = list[list[Span]]  # sentences of tokens


class Item(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What marks and links share: attributes, and where they came from."""

    attrs: dict[str, str] = {}  # under their TimeML names, unknown ones included
    origin: Origin = "person"
    confirmed: bool = True  # false for a proposal that no person has accepted yet
    edited: bool = False  # a person changed it after it was proposed or imported
    confidence: float | None = None
    reason: str = ""  # why it was proposed: an English message of the catalogue


class Mark(Item, frozen=True, omit_defaults=True):
    id: str
    tag: MarkTag
    spans: tuple[Span, ...]  # in order and apart; none for a creation time that is not in the text

    @property
    def start(self) -> int:
        """Where it begins, for text order. A mark with no extent comes first."""
        return self.spans[0][0] if self.spans else -1

    @property
    def is_creation_time(self) -> bool:
        return self.attrs.get("functionInDocument") == "CREATION_TIME"


class Link(Item, frozen=True, omit_defaults=True):
    """`source` stands in `relation` to `target`. All three of source, target and signal are mark ids."""

    id: str
    source: str
    target: str
    relation: str
    signal: str | None = None
    tag: LinkTag = "TLINK"


class Annotations(Struct, frozen=True, omit_defaults=True):
    """One layer over a text. Marks and links share one space of ids."""

    marks: dict[str, Mark] = {}
    links: dict[str, Link] = {}
    kept: dict[str, Any] = {}  # JSON that only a format needs, to write a file back as it came

    @classmethod
    def of(cls, marks: Iterable[Mark] = (), links: Iterable[Link] = ()) -> "Annotations":
        return cls({mark.id: mark for mark in marks}, {link.id: link for link in links})

    def tagged(self, tag: MarkTag) -> list[Mark]:
        """The marks of one kind, in text order."""
        return sorted((mark for mark in self.marks.values() if mark.tag == tag), key=lambda mark: mark.spans)

    @property
    def tlinks(self) -> list[Link]:
        return [link for link in self.links.values() if link.tag == "TLINK"]

    @property
    def creation_time(self) -> Mark | None:
        return next((mark for mark in self.marks.values() if mark.is_creation_time), None)


class Document(Struct, frozen=True, omit_defaults=True):
    name: str
    text: str
    lang: Language = "fa"
    annotations: Annotations = field(default_factory=Annotations)
    segmentation: Segmentation | None = None  # the tokens and sentences that came with an imported file
    analysis: Analysis | None = None
    meta: dict[str, str] = {}  # "title", "topic" and whatever else a file said of the whole document

    @property
    def created(self) -> str | None:
        """The creation time's TimeML value, which may be partial: 2000-XX-XX."""
        mark = self.annotations.creation_time
        return mark.attrs.get("value") if mark else None

    @property
    def parse(self) -> Analysis:
        """The analysis, for code that only ever gets parsed documents."""
        if self.analysis is None:
            raise ValueError(f"{self.name} has not been parsed")
        return self.analysis

    def words(self, mark: Mark) -> str:
        return " ".join(self.text[start:end] for start, end in mark.spans)

    def with_annotations(self, annotations: Annotations) -> "Document":
        return replace(self, annotations=annotations)


def creation_time(value: str) -> Mark:
    attrs = {"type": "TIME" if "T" in value else "DATE", "value": value, "functionInDocument": "CREATION_TIME"}
    return Mark("t0", "TIMEX3", (), attrs=attrs, origin="import")


def tidy_spans(text: str, spans: Iterable[Span]) -> tuple[Span, ...]:
    """The one way to write an extent: in order, with no space at the edges, and joined where only space parts it."""
    tidy: list[Span] = []
    for start, end in sorted(spans):
        piece = text[start:end]
        start, end = end - len(piece.lstrip()), start + len(piece.rstrip())
        if start >= end:
            continue
        if tidy and not text[tidy[-1][1] : start].strip():
            start, end = tidy[-1][0], max(end, tidy.pop()[1])
        tidy.append((start, end))
    return tuple(tidy)
