"""Scores a system's documents against the gold documents of the same names."""

import argparse
import json
from pathlib import Path

from msgspec import to_builtins

from annotation.commands.comparing import add_options, by_name, figure, print_table
from annotation.commands.files import tell
from corpus.comparison import scores
from corpus.comparison.closure import awareness, count_awareness
from corpus.comparison.counts import Counts
from corpus.errors import Refusal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="GOLD", help="a file, folder or zip, in any format")
    parser.add_argument("system", type=Path, metavar="SYSTEM", help="the same documents as the system annotated them")
    add_options(parser)


def run(options: argparse.Namespace) -> int:
    gold, system = by_name([options.gold, options.system], options.lang)
    # Leaving a document out would flatter a system that failed on it.
    if missing := [name for name in gold if name not in system]:
        raise Refusal(f"{options.system} lacks {len(missing)} of the {len(gold)} gold documents, such as {missing[0]}.")
    if extra := len(system) - len(gold):
        tell(f"Not scored, for want of gold: {extra} of the system's {len(system)} documents.")
    counts = Counts()
    for name, document in gold.items():
        alignment = scores.align(document, system[name])
        counts.update(scores.count_aligned(document, alignment))
        counts.update(count_awareness(alignment))
    breakdowns = {"class": counts.by_class(), "pos": counts.by_pos(), "relation": counts.by_relation()}
    if options.json:
        figures = counts.figures() | {"temporal_awareness": awareness(counts), "documents": len(gold)}
        print(json.dumps(figures | {f"by_{name}": to_builtins(rows) for name, rows in breakdowns.items()}))
        return 0
    rows = [[name, figure(value), *counts.ratio(name)] for name, value in counts.figures().items()]
    last = ["temporal_awareness", figure(awareness(counts)), "", ""]
    print_table([f"documents: {len(gold)}", "%", "count", "of"], [*rows, last])
    for name, labels in breakdowns.items():
        print_table(
            [name, "gold", "system", "precision", "recall", "F1"],
            [[label, r.gold, r.system, *map(figure, (r.precision, r.recall, r.f1))] for label, r in labels.items()],
        )
    return 0
