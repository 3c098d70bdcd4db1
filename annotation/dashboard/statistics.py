"""Corpus statistics: counts that add up over documents, and the tables made from them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from corpus import schema
from corpus.document import Document, Link, Mark

# The relation paper counts a relation and its inverse as one.
FOLDED = {
    name: schema.inverse(name) for name in ("AFTER", "IAFTER", "BEGUN_BY", "ENDED_BY", "IS_INCLUDED", "DURING_INV")
}
# In English they go by their TimeML names, as in the paper.
RELATIONS = {name: schema.Label(name, relation.label.fa) for name, relation in schema.RELATIONS.items()}
SIZES = {
    "documents": _("Documents"),
    "tokens": _("Tokens"),
    "EVENT": _("Events"),
    "TIMEX3": _("Times"),
    "SIGNAL": _("Signals"),
    "TLINK": _("Links"),
}
EXTENTS = {"word": _("One word"), "phrase": _("Several words in a row"), "split": _("Split by other words")}
ENDS = {
    "event-event": _("Event and event"),
    "event-time": _("Event and time"),
    "creation": _("With the creation time"),
    "time-time": _("Time and time"),
}
TABLES: dict[str, tuple[Any, Mapping[str, Any]]] = {  # the title, and the names of the values
    "pos": (_("Events by part of speech"), schema.PARTS_OF_SPEECH),
    "class": (_("Events by class"), schema.CLASSES),
    "event_relation": (_("Links between events, inverses together"), RELATIONS),
    "relation": (_("All links by relation"), RELATIONS),
    "ends": (_("Links by what they join"), ENDS),
    "extent": (_("Events by extent"), EXTENTS),
    "tense": (_("Events by tense"), schema.TENSES),
    "time_type": (_("Times by type"), schema.TIME_TYPES),
}


@dataclass(frozen=True)
class Row:
    value: str
    label: str
    count: int
    share: float  # percent of the table's total
    length: float  # percent of its largest count
    tone: str


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    rows: list[Row]
    total: int


def count(document: Document) -> Counter[str]:
    """Keys are "table/value". The creation time is not one of the text's times."""
    sentences = document.segmentation or []
    tokens = len(document.analysis.tokens) if document.analysis else sum(map(len, sentences))
    counts = Counter({"size/documents": 1, "size/tokens": tokens})
    marks = document.annotations.marks
    counts.update(key for mark in marks.values() if not mark.is_creation_time for key in _mark_keys(document, mark))
    counts.update(key for link in document.annotations.tlinks for key in _link_keys(marks, link))
    return counts


def _mark_keys(document: Document, mark: Mark) -> Iterator[str]:
    yield f"size/{mark.tag}"
    if mark.tag == "TIMEX3":
        yield f"time_type/{mark.attrs.get('type', '')}"
    elif mark.tag == "EVENT":
        yield from (f"{name}/{mark.attrs.get(name, '')}" for name in ("pos", "class", "tense"))
        is_phrase = len(document.words(mark).split()) > 1
        yield "extent/split" if len(mark.spans) > 1 else "extent/phrase" if is_phrase else "extent/word"


def _link_keys(marks: Mapping[str, Mark], link: Link) -> Iterator[str]:
    yield "size/TLINK"
    yield f"relation/{link.relation}"
    ends = marks[link.source], marks[link.target]
    events = sum(end.tag == "EVENT" for end in ends)
    if events == 2:
        yield "ends/event-event"
        yield f"event_relation/{FOLDED.get(link.relation, link.relation)}"
    elif any(end.is_creation_time for end in ends):
        yield "ends/creation"
    else:
        yield "ends/event-time" if events else "ends/time-time"


def sizes(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    return [(str(label), counts.get(f"size/{name}", 0)) for name, label in SIZES.items()]


def table(name: str, title: object, entries: Iterable[tuple[str, str, int]], tone: str = "") -> Table:
    """From each row's value, label and count."""
    cells = list(entries)
    total, most = sum(cell[2] for cell in cells), max((cell[2] for cell in cells), default=0)
    rows = [
        Row(value, label, n, 100 * n / total, round(100 * n / most, 1), value if name == "class" else tone)
        for value, label, n in cells
        if total
    ]
    return Table(name, str(title), rows, total)


def tables(counts: Mapping[str, int]) -> list[Table]:
    """Those that have something to show, each with its most frequent value first."""
    ranked = [(key.split("/", 1), n) for key, n in sorted(counts.items(), key=lambda item: (-item[1], item[0])) if n]
    made = (
        table(name, title, ((value, _label(labels, value), n) for (of, value), n in ranked if of == name))
        for name, (title, labels) in TABLES.items()
    )
    return [each for each in made if each.total]


def _label(labels: Mapping[str, Any], value: str) -> str:
    label = labels.get(value, value or _("Not given"))
    return label.shown_in(get_language()) if isinstance(label, schema.Label) else str(label)
