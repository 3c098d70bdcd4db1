"""Counts that add up over documents. Ratios are taken last, and nothing to count gives None."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from corpus.analysis import Span


def percent(part: float, whole: float) -> float | None:
    return round(100 * part / whole, 1) if whole else None


class Ratio(NamedTuple):
    part: int
    whole: int

    @property
    def percent(self) -> float | None:
        return percent(self.part, self.whole)


class Example(Struct, frozen=True, gc=False):
    """A place behind a cell of a confusion table: a mark, or a link with the words of its two ends."""

    document: str
    gold_id: str | None
    system_id: str | None
    words: str
    spans: tuple[Span, ...]


Cell = tuple[str | None, str | None]  # the gold's label and the system's; None where that side has no mark or link


class Row(Struct, frozen=True):
    """How well one class, part of speech or relation was found."""

    gold: int
    system: int
    precision: float | None
    recall: float | None
    f1: float | None


@dataclass
class Counts:
    parts: Counter[str] = field(default_factory=Counter)
    wholes: Counter[str] = field(default_factory=Counter)
    # By table ("class", "pos", "relation"…), then by cell.
    confusions: defaultdict[str, defaultdict[Cell, list[Example]]] = field(
        default_factory=lambda: defaultdict(lambda: defaultdict(list))
    )

    def tally(self, measure: str, part: int, whole: int = 1) -> None:
        self.parts[measure] += part
        self.wholes[measure] += whole

    def update(self, other: "Counts") -> None:
        self.parts.update(other.parts)
        self.wholes.update(other.wholes)
        for table, cells in other.confusions.items():
            for cell, examples in cells.items():
                self.confusions[table][cell] += examples

    def __add__(self, other: "Counts") -> "Counts":
        return total((self, other))

    def ratio(self, measure: str) -> Ratio:
        return Ratio(self.parts[measure], self.wholes[measure])

    def figures(self) -> dict[str, float | None]:
        """Each measure that was counted, as a percentage."""
        return {measure: self.ratio(measure).percent for measure in self.wholes}

    def by_label(self, table: str, *, found_is_enough: bool = False) -> dict[str, Row]:
        """The most frequent label first. A hit has the same label on both sides, unless being found is enough."""
        gold, system, recalled, precise = (Counter[str | None]() for _ in range(4))
        for (in_gold, in_system), examples in self.confusions[table].items():
            hits = len(examples) * (None not in (in_gold, in_system) if found_is_enough else in_gold == in_system)
            gold[in_gold] += len(examples)
            system[in_system] += len(examples)
            recalled[in_gold] += hits
            precise[in_system] += hits
        rows = {}
        for label in sorted(filter(None, gold | system), key=lambda label: (-gold[label], label)):
            p, r = precise[label] / (system[label] or 1), recalled[label] / (gold[label] or 1)
            precision, recall = percent(precise[label], system[label]), percent(recalled[label], gold[label])
            rows[label] = Row(gold[label], system[label], precision, recall, percent(2 * p * r, p + r) or 0.0)
        return rows

    def by_class(self) -> dict[str, Row]:
        return self.by_label("class")

    def by_pos(self) -> dict[str, Row]:
        """How well the events of each part of speech were found."""
        return self.by_label("pos", found_is_enough=True)

    def by_relation(self) -> dict[str, Row]:
        return self.by_label("relation")


def total(many: Iterable[Counts]) -> Counts:
    pooled = Counts()
    for counts in many:
        pooled.update(counts)
    return pooled
