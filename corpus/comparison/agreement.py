"""How far annotators agree, pooled over documents, for each pair of them and overall."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from statistics import fmean

from msgspec import Struct

from corpus.comparison import scores
from corpus.comparison.alignment import MARK_TAGS, Alignment
from corpus.comparison.closure import count_implied
from corpus.comparison.coefficients import Ratings, cohen_kappa, fleiss_kappa, krippendorff_alpha
from corpus.comparison.counts import Cell, Counts, Example, Ratio, total
from corpus.document import Document, Item, Language
from corpus.translation import gettext_noop as _

# Each is the share of what either annotator marked that the other marked too.
MEASURES = {
    "event_token_f1": _("Events, by token"),
    "event_overlap_f1": _("Events, by overlap"),
    "event_exact_f1": _("Events, exact"),
    "class_f1": _("Events, with their class"),
    "timex_overlap_f1": _("Times, by overlap"),
    "timex_exact_f1": _("Times, exact"),
    "timex_value_f1": _("Times, with their value"),
    "signal_overlap_f1": _("Signals, by overlap"),
    "signal_exact_f1": _("Signals, exact"),
    "link_pair_f1": _("Links, the same pair"),
    "link_f1": _("Links, the same relation"),
    "link_implied_f1": _("Links, stated or implied"),
}
INFLATION = {
    "untouched_marks": _("Agreed marks that are proposals both left untouched"),
    "untouched_links": _("Agreed links that are proposals both left untouched"),
    "event_exact_f1_by_hand": _("Events, exact, without those proposals"),
    "link_f1_by_hand": _("Links, the same relation, without those proposals"),
}
TABLES = (*scores.TABLES["EVENT"], *scores.TABLES["TIMEX3"], "relation")
MOST_EXAMPLES = 500  # of a cell, so that memory doesn't grow with the corpus


class Reliability(Struct, frozen=True):
    """Agreement on one attribute, over the marks or pairs that at least two annotators have."""

    items: int
    agreed: int
    cohen_kappa: float | None  # for more than two annotators, the mean over their pairs (Light 1971)
    fleiss_kappa: float | None
    krippendorff_alpha: float | None

    @property
    def percent(self) -> float | None:
        return Ratio(self.agreed, self.items).percent

    @property
    def coefficients(self) -> tuple[float | None, ...]:
        return self.cohen_kappa, self.fleiss_kappa, self.krippendorff_alpha


class Summary(Struct, frozen=True):
    annotators: tuple[str, ...]
    documents: int
    measures: dict[str, Ratio]
    attributes: dict[str, Reliability]


@dataclass
class Confusion:
    count: int = 0
    examples: list[Example] = field(default_factory=list)


@dataclass
class Pair:
    """Two annotators' counts, and the cells of their confusion tables."""

    counts: Counts = field(default_factory=Counts)
    tables: defaultdict[str, dict[Cell, Confusion]] = field(default_factory=lambda: defaultdict(dict))

    def add(self, counts: Counts) -> None:
        self.counts.update(Counts(counts.parts, counts.wholes))
        for table, cells in counts.confusions.items():
            for cell, examples in cells.items():
                confusion = self.tables[table].setdefault(cell, Confusion())
                confusion.count += len(examples)
                confusion.examples += examples[: MOST_EXAMPLES - len(confusion.examples)]

    def both_labelled(self, table: str) -> Ratings:
        return {(a, b): cell.count for (a, b), cell in self.tables[table].items() if a is not None and b is not None}


@dataclass
class Agreement:
    """Add documents one at a time, then ask for summaries."""

    pairs: dict[tuple[str, str], Pair] = field(default_factory=dict)
    documents: Counter[tuple[str, ...]] = field(default_factory=Counter)  # by pair; all of them under ()
    ratings: defaultdict[str, Counter[tuple[str, ...]]] = field(default_factory=lambda: defaultdict(Counter))
    annotators: dict[str, None] = field(default_factory=dict)

    def add(self, versions: Mapping[str, Document], as_marked: Mapping[str, Document] | None = None) -> None:
        """One document as each annotator has it. Give the annotators in the same order every time.

        If they were handed common events to link, `as_marked` has the marks of those who made any before that.
        """
        if len(versions) < 2:
            return
        self.annotators |= dict.fromkeys(versions)
        self.documents.update([(), *combinations(versions, 2)])
        linked = _alignments(versions)
        marked = linked if as_marked is None else _alignments(as_marked)
        for first, second in combinations(versions, 2):
            counts = Counts()
            if (first, second) in marked:
                _count_marks(counts, versions[first], marked[first, second])
            _count_links(counts, versions[first], linked[first, second])
            self.pairs.setdefault((first, second), Pair()).add(counts)
        if marked:
            self._rate_marks(next(iter(versions.values())).lang, marked[tuple(as_marked or versions)])
        self._rate_links(linked[tuple(versions)])

    def of_pair(self, pair: tuple[str, str]) -> Summary:
        ratings = {table: self.pairs[pair].both_labelled(table) for table in TABLES}
        attributes = {table: _reliability(given, [given]) for table, given in ratings.items() if given}
        return Summary(pair, self.documents[pair], _measures(self.pairs[pair].counts), attributes)

    def overall(self) -> Summary:
        attributes = {
            table: _reliability(self.ratings[table], [pair.both_labelled(table) for pair in self.pairs.values()])
            for table in TABLES
            if self.ratings[table]
        }
        pooled = total(pair.counts for pair in self.pairs.values())
        return Summary(tuple(self.annotators), self.documents[()], _measures(pooled), attributes)

    def _rate_marks(self, lang: Language, marked: Alignment) -> None:
        for tag in MARK_TAGS:
            shared = [match.found for match in marked.tagged(tag) if len(match.found) > 1]
            for name in scores.tables(lang, tag):
                self.ratings[name].update(tuple(mark.attrs.get(name, "") for mark in marks) for marks in shared)

    def _rate_links(self, linked: Alignment) -> None:
        pairs = (pair.found for pair in linked.links if pair.tag == "TLINK")
        self.ratings["relation"].update(tuple(link.relation for link in links) for links in pairs if len(links) > 1)


def _alignments(versions: Mapping[str, Document]) -> dict[tuple[str, ...], Alignment]:
    """Of each pair by itself, and of all together."""
    groups = {tuple(versions), *combinations(versions, 2)}
    return {names: scores.align(*(versions[name] for name in names)) for names in groups if len(names) > 1}


def _is_untouched(item: Item) -> bool:
    """Two people who accept the same proposal agree with the machine, which says less than agreeing unprompted."""
    return item.origin in {"rule", "model"} and not item.edited


def _count_marks(counts: Counts, document: Document, alignment: Alignment) -> None:
    scores.count_marks(counts, document, alignment)
    for tag in MARK_TAGS:
        for match in alignment.tagged(tag):
            untouched = match.is_exact and all(map(_is_untouched, match.found))
            counts.tally("untouched_marks", untouched, match.is_exact)
            if tag == "EVENT" and not untouched:
                counts.tally("event_exact_f1_by_hand", 2 * match.is_exact, len(match.found))


def _count_links(counts: Counts, document: Document, alignment: Alignment) -> None:
    scores.count_links(counts, document, alignment)
    counts.update(count_implied(alignment))
    for pair in alignment.links:
        if pair.tag == "TLINK":
            agreed = len(set(pair.relations)) == 1
            untouched = agreed and all(map(_is_untouched, pair.found))
            counts.tally("link_pair_f1", 2 * (len(pair.found) == 2), len(pair.found))
            counts.tally("untouched_links", untouched, agreed)
            if not untouched:
                counts.tally("link_f1_by_hand", 2 * agreed, len(pair.found))


def _measures(counts: Counts) -> dict[str, Ratio]:
    return {name: counts.ratio(name) for name in (*MEASURES, *INFLATION, *scores.MEASURES)}


def _reliability(ratings: Ratings, by_pair: Iterable[Ratings]) -> Reliability:
    kappas = [kappa for kappa in map(cohen_kappa, by_pair) if kappa is not None]
    coefficients = fmean(kappas) if kappas else None, fleiss_kappa(ratings), krippendorff_alpha(ratings)
    agreed = sum(number for labels, number in ratings.items() if len(set(labels)) == 1)
    return Reliability(sum(ratings.values()), agreed, *(None if c is None else round(c, 3) for c in coefficients))
