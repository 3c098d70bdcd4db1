"""Measures how far annotators agree. Each DIR is one annotator's work; documents are matched by name."""

import argparse
import json
import sys
from pathlib import Path

from annotation.commands.comparing import add_options, by_name, figure, print_table
from annotation.commands.files import tell
from corpus.comparison.agreement import INFLATION, MEASURES, Agreement, Summary
from corpus.comparison.report import as_csv, as_data
from corpus.errors import Refusal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", type=Path, metavar="DIR", help="a folder, zip or file, in any format")
    parser.add_argument("others", type=Path, nargs="+", metavar="DIR", help="the same for each other annotator")
    add_options(parser)
    parser.add_argument("--csv", action="store_true", help="print a row for each figure")


def run(options: argparse.Namespace) -> int:
    if options.json and options.csv:
        raise Refusal("Choose one of --json and --csv.")
    paths = [options.first, *options.others]
    work = dict(zip(_names(paths), by_name(paths, options.lang), strict=True))
    names = dict.fromkeys(name for documents in work.values() for name in documents)
    agreement = Agreement()
    for name in names:
        agreement.add({annotator: documents[name] for annotator, documents in work.items() if name in documents})
    if not agreement.pairs:
        raise Refusal("No two of them have a document of the same name.")
    overall, pairs = agreement.overall(), [agreement.of_pair(pair) for pair in agreement.pairs]
    if alone := len(names) - overall.documents:
        tell(f"Left out, as only one annotator has them: {alone} of {len(names)} documents.")
    if options.json:
        print(json.dumps(as_data(overall, pairs)))
    elif options.csv:
        sys.stdout.write(as_csv(overall, pairs))
    else:
        for summary in [overall, *pairs] if len(pairs) > 1 else pairs:
            _print(summary)
    return 0


def _names(paths: list[Path]) -> list[str]:
    """The shortest names that tell the annotators apart."""
    choices = [path.resolve().name for path in paths], list(map(str, paths))
    numbered = [f"{number}: {path}" for number, path in enumerate(paths, 1)]
    return next((names for names in choices if len(set(names)) == len(paths)), numbered)


def _print(summary: Summary) -> None:
    print(f"{' & '.join(summary.annotators)} (documents: {summary.documents})\n")
    ratios = {label: summary.measures[name] for name, label in (MEASURES | INFLATION).items()}
    print_table(["", "%", "count", "of"], [[label, figure(ratio.percent), *ratio] for label, ratio in ratios.items()])
    print_table(
        ["", "%", "count", "of", "Cohen", "Fleiss", "Krippendorff"],
        [
            [name, figure(r.percent), r.agreed, r.items, *(figure(value, 3) for value in r.coefficients)]
            for name, r in summary.attributes.items()
        ],
    )
