"""The reasoner's findings on real corpora, and what reasoning and comparing cost on a very long document."""

from collections.abc import Callable
from itertools import cycle, pairwise

from msgspec.structs import replace

from benchmarks.common import arguments, best_seconds, report
from corpus import formats
from corpus.checks import findings
from corpus.comparison import scores
from corpus.comparison.merge import Merge
from corpus.document import Annotations, Document, Link, Mark, creation_time
from corpus.reasoning import Reasoner
from corpus.reasoning.timeline import layout

CREATED = "2018-09-30"


def joined(documents: list[Document], events: int) -> Document:
    """Documents end to end, over and over, all linked to one creation time."""
    text = ""
    marks: list[Mark] = [creation_time(CREATED)]
    links: list[Link] = []
    for number, part in enumerate(cycle(documents)):
        if (events := events - len(part.annotations.tagged("EVENT"))) < 0:
            break
        ids = {id: "t0" if mark.is_creation_time else f"{id}_{number}" for id, mark in part.annotations.marks.items()}
        for mark in part.annotations.marks.values():
            spans = tuple((start + len(text), end + len(text)) for start, end in mark.spans)
            marks += [] if mark.is_creation_time else [replace(mark, id=ids[mark.id], spans=spans)]
        for link in part.annotations.tlinks:
            ends = ids[link.source], ids[link.target]
            links.append(Link(f"l{len(links)}", *ends, link.relation, ids.get(link.signal or "")))
        text += part.text + "\n"
    return Document("long", text, "fa", Annotations.of(marks, links))


def timings(document: Document) -> dict[str, float]:
    layer = document.annotations
    reasoner, events = Reasoner(layer), [event.id for event in layer.tagged("EVENT")]

    def add_one_by_one() -> int:
        return sum(map(Reasoner(replace(layer, links={})).add, layer.tlinks))

    work: dict[str, Callable[[], object]] = {
        "build": lambda: Reasoner(layer),
        "add_one_by_one": add_one_by_one,
        "ask_each_neighbour": lambda: [reasoner.allowed(a, b) for a, b in pairwise(events)],
        "inferred": lambda: reasoner.inferred(layer.tlinks[0].source),
        "findings": lambda: findings(document, reasoner),
        "timeline": lambda: layout(document, reasoner),
        "score": lambda: scores.count(document, document),
        "merge": lambda: Merge(document.text, [layer, layer]).take_agreed(),
    }
    return {f"{name}_ms": round(1000 * best_seconds(task), 1) for name, task in work.items()}


def contradictory(documents: list[Document], use_values: bool) -> int:
    return sum(bool(Reasoner(document.annotations, use_values).set_aside) for document in documents)


def main() -> None:
    data = arguments(__doc__).parse_args().data
    english, persian = formats.read(data / "timeml/tempeval3-training"), formats.read(data / "fa-sample/corpus")
    same_day = [document for document in persian if document.created == CREATED]
    short, long = timings(joined(same_day, 1_000)), timings(joined(same_day, 10_000))
    report(
        tempeval3_contradictory=contradictory(english, use_values=False),
        tempeval3_contradictory_with_values=contradictory(english, use_values=True),
        persian_contradictory=contradictory(persian, use_values=True),
        events_1000=short,
        events_10000=long,
    )


if __name__ == "__main__":
    main()
