"""A system's annotations scored against gold ones."""

from collections.abc import Iterable

from corpus.comparison.alignment import MARK_TAGS, Alignment, Extent, LinkMatch, Match
from corpus.comparison.counts import Counts, Example, total
from corpus.document import Document, Language, Mark, MarkTag
from corpus.errors import Refusal
from corpus.schema import ATTRIBUTES, inverse
from corpus.tokens import segmentation_of
from corpus.translation import gettext as _

MEASURES = (
    "event_token_f1",
    "event_exact_f1",
    "class_accuracy",
    "class_f1",
    "verb_form_accuracy",
    "corrections_per_100_events",
    "timex_overlap_f1",
    "timex_value_f1",
    "signal_overlap_f1",
    "link_f1",
    "event_event_accuracy",
    "event_time_accuracy",
    "event_overlap_f1",
    "timex_exact_f1",
    "signal_exact_f1",
)
VERB_FORM = ("tense", "aspect", "mood", "polarity")
TABLES = {"EVENT": ("class", "pos", *VERB_FORM, "modality"), "TIMEX3": ("type",), "SIGNAL": ()}
PREFIXES = {"EVENT": "event", "TIMEX3": "timex", "SIGNAL": "signal"}
GOLD, SYSTEM = 0, 1


def align(*documents: Document) -> Alignment:
    if any(document.text != documents[0].text for document in documents):
        raise Refusal(_("The versions of {name} don't have the same text.").format(name=documents[0].name))
    return Alignment(documents[0].text, [document.annotations for document in documents])


def count(gold: Document, system: Document) -> Counts:
    return count_aligned(gold, align(gold, system))


def pooled(pairs: Iterable[tuple[Document, Document]]) -> Counts:
    """The counts of many (gold, system) pairs."""
    return total([_nothing(), *(count(gold, system) for gold, system in pairs)])


def count_aligned(gold: Document, alignment: Alignment) -> Counts:
    counts = _nothing()
    count_marks(counts, gold, alignment)
    count_links(counts, gold, alignment)
    return counts


def count_marks(counts: Counts, gold: Document, alignment: Alignment) -> None:
    _count_tokens(counts, gold, alignment)
    for tag in MARK_TAGS:
        names = tables(gold.lang, tag)
        for match in alignment.tagged(tag):
            _count_mark(counts, match)
            ours, theirs = match.marks
            example = _mark_example(gold, match)
            for name in names:
                counts.confusions[name][_label(ours, name), _label(theirs, name)].append(example)


def tables(lang: Language, tag: MarkTag) -> list[str]:
    """The attributes that have a confusion table."""
    return [name for name in TABLES[tag] if name in ATTRIBUTES[lang][tag]]


def _mark_example(document: Document, match: Match) -> Example:
    ours, theirs = (mark.id if mark else None for mark in match.marks)
    mark = match.found[0]
    return Example(document.name, ours, theirs, document.words(mark), mark.spans)


def _link_example(document: Document, pair: LinkMatch) -> Example:
    ours, theirs = (link.id if link else None for link in pair.links)
    ends = pair.source.found[0], pair.target.found[0]
    words = " … ".join(document.words(end) or end.attrs.get("value", end.id) for end in ends)
    return Example(document.name, ours, theirs, words, tuple(sorted(ends[0].spans + ends[1].spans)))


def _nothing() -> Counts:
    counts = Counts()
    for measure in MEASURES:
        counts.tally(measure, 0, 0)
    return counts


def _label(mark: Mark | None, attribute: str) -> str | None:
    return mark.attrs.get(attribute, "") if mark else None


def _count_tokens(counts: Counts, gold: Document, alignment: Alignment) -> None:
    letters = alignment.letters
    tokens = [letters.span(token) for sentence in segmentation_of(gold) for token in sentence]
    in_events = []
    for side in (GOLD, SYSTEM):
        covered = bytearray(letters.count)
        for match in alignment.tagged("EVENT"):
            for start, end in match.extents[side]:
                covered[start:end] = b"\1" * (end - start)
        in_events.append({number for number, (start, end) in enumerate(tokens) if 1 in covered[start:end]})
    counts.tally("event_token_f1", 2 * len(in_events[GOLD] & in_events[SYSTEM]), sum(map(len, in_events)))


def _count_mark(counts: Counts, match: Match) -> None:
    """An F1 is twice the hits over the marks of both sides."""
    marks, both, exact = len(match.found), match.in_all, match.is_exact
    gold, system = (mark.attrs if mark else {} for mark in match.marks)
    counts.tally(f"{PREFIXES[match.tag]}_overlap_f1", 2 * both, marks)
    counts.tally(f"{PREFIXES[match.tag]}_exact_f1", 2 * exact, marks)
    if match.tag == "TIMEX3":
        same_value = any(gold[name] == system.get(name) for name in ("value", "calendarValue") if name in gold)
        counts.tally("timex_value_f1", 2 * same_value, marks)
    elif match.tag == "EVENT":
        same_class = both and gold.get("class") == system.get("class")
        same_form = all(gold[name] == system.get(name) for name in VERB_FORM if name in gold)
        counts.tally("class_accuracy", same_class, both)
        counts.tally("class_f1", 2 * same_class, marks)
        if both and gold.get("pos") == "VERB":
            counts.tally("verb_form_accuracy", same_form)
        is_right = exact and same_class and same_form
        counts.tally("corrections_per_100_events", not is_right, match.marks[GOLD] is not None)


def count_links(counts: Counts, gold: Document, alignment: Alignment) -> None:
    pairs = [pair for pair in alignment.links if pair.tag == "TLINK"]
    for pair in pairs:
        ours, theirs = pair.relations
        counts.tally("link_f1", 2 * (ours == theirs), len(pair.found))
        counts.confusions["relation"][ours, theirs].append(_link_example(gold, pair))
    # Accuracy is for a system that was given the marks, so a link counts only between the very same extents.
    in_system = _by_extents(pairs, SYSTEM)
    for ends, relation in _by_extents(pairs, GOLD).items():
        between_events = ends[0][0] == ends[1][0] == "EVENT"
        measure = "event_event_accuracy" if between_events else "event_time_accuracy"
        counts.tally(measure, in_system.get(ends) == relation)


def _by_extents(pairs: list[LinkMatch], side: int) -> dict[tuple[tuple[str, Extent], ...], str]:
    relations: dict[tuple[tuple[str, Extent], ...], str] = {}
    for pair in pairs:
        if link := pair.links[side]:
            source, target = ((end.tag, end.extents[side]) for end in (pair.source, pair.target))
            relations[min(source, target), max(source, target)] = (
                link.relation if source <= target else inverse(link.relation)
            )
    return relations
