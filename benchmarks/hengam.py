"""Time spans against Hengam's test sentences, which people labelled."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import arguments, report
from classifiers.parsing import parsed
from classifiers.rules.times import propose_times
from corpus.analysis import Span
from corpus.document import Document


def sentences(path: Path) -> Iterator[tuple[Document, list[tuple[Span, str]]]]:
    """Each sentence as text, with its words' offsets and their tags: B-DAT, I-TIM, O."""
    for number, block in enumerate(path.read_text("utf-8").strip().split("\n\n")):
        text, words = "", []
        for word, tag in (line.rsplit(None, 1) for line in block.splitlines() if len(line.split()) > 1):
            words.append(((len(text), len(text) + len(word)), tag))
            text += f"{word} "
        yield Document(str(number), text), words


def _runs(inside: list[bool]) -> list[set[int]]:
    runs: list[set[int]] = []
    for index in (index for index, is_inside in enumerate(inside) if is_inside):
        if not index or not inside[index - 1]:
            runs.append(set())
        runs[-1].add(index)
    return runs


def figures(data: Path) -> dict[str, float]:
    """F1 by word, and by span with any overlap.

    Hengam parts a time of day from its date, where TimeML has one expression, so spans that touch count as one.
    """
    documents, labels = zip(*sentences(data / "hengam/Gold.txt"), strict=True)
    n: Counter[str] = Counter()
    for document, words in zip(parsed(documents), labels, strict=True):
        spans = [span for mark in propose_times(document) for span in mark.spans]
        gold = [tag != "O" for _, tag in words]
        system = [any(start < stop and first < end for first, stop in spans) for (start, end), _ in words]
        n.update(word_hits=sum(map(min, gold, system)), words=sum(gold) + sum(system))
        theirs, ours = _runs(gold), _runs(system)
        n["spans"] += len(theirs) + len(ours)
        for span in theirs:
            if match := next((run for run in ours if run & span), None):
                ours.remove(match)
                n["span_hits"] += 1
    return {
        "hengam_token_f1": round(200 * n["word_hits"] / n["words"], 1),
        "hengam_overlap_f1": round(200 * n["span_hits"] / n["spans"], 1),
    }


if __name__ == "__main__":
    report(**figures(arguments(__doc__).parse_args().data))
