"""Time expressions and signals from raw text: the Persian check set, Hengam, and half of TempEval-3's training set."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from benchmarks import hengam
from benchmarks.common import arguments, persian_split, report
from classifiers.parsing import parsed
from classifiers.rules import propose_marks
from corpus.comparison.scores import pooled
from corpus.document import Annotations, Document
from corpus.edits import renumbered
from corpus.formats import read


def by_rule(document: Document) -> Document:
    created = Annotations.of(filter(None, [document.annotations.creation_time]))
    return document.with_annotations(renumbered(propose_marks(document.with_annotations(created)), created))


def scores(paths: Iterable[Path], prefix: str, *names: str) -> dict[str, float | None]:
    gold = [document for path in paths for document in read(path)]
    raw = (replace(document, segmentation=None, analysis=None) for document in gold)
    figures = pooled(zip(gold, map(by_rule, parsed(raw)), strict=True)).figures()
    return {f"{prefix}_{name}": figures[name] for name in names}


def main(data: Path) -> None:
    # The English grammar was written with the other half at hand.
    english = sorted((data / "timeml/tempeval3-training").rglob("*.tml"))[1::2]
    report(
        **scores(persian_split(data)[1], "fa", "timex_overlap_f1", "timex_value_f1", "signal_overlap_f1"),
        **hengam.figures(data),
        **scores(english, "en", "timex_overlap_f1", "timex_value_f1"),
    )


if __name__ == "__main__":
    main(arguments(__doc__).parse_args().data)
