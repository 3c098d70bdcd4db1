"""Run the experiments of the relation paper (Eshaghzadeh Torbati et al. 2013) on a corpus's links between events."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from annotation.commands import files
from classifiers.parsing import parsed
from classifiers.relations.experiments import Experiment, feature_rows, simple_kernel
from classifiers.relations.presets import PRESETS, Settings, own

KERNELS = PRESETS | {"perstime": own}
TABLES = {
    "features": ("feature", "ExcEva", "G-ExcEva", "G-IncEva"),
    "kernels": ("kernel", "without SSK", "with SSK"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    files.add_inputs(parser)
    add = parser.add_argument
    add("--test", nargs="+", type=Path, metavar="INPUT", help="test on these (default: five-fold cross-validation)")
    add("--task", choices=["E", "F"], help="take only the links of this TempEval-2 task")
    add(
        "--setting",
        choices=["paper", "annotator"],
        default="paper",
        help="paper (default): the events' order is given, and folds are by pair; annotator: neither",
    )
    add("--table", choices=TABLES, help="features is tables 2 to 4, kernels is 5 to 8 (default: both)")
    add("--preset", choices=KERNELS, action="append", help="try this kernel alone; may be repeated (default: all)")
    add("--search", action="store_true", help="choose alpha, C and the decays by inner cross-validation (slow)")
    add("--json", action="store_true", help="print one JSON object")


def run(options: argparse.Namespace) -> int:
    test = parsed(files.read_documents(options.test, options.lang)) if options.test else None
    experiment = Experiment(parsed(files.documents(options)), test, options.setting, options.task)
    results: dict[str, Any] = {
        "pairs": int(experiment.tested.sum()),
        "majority": experiment.majority(),
        "simple": experiment.accuracy(simple_kernel(), Settings().cost),
    }
    chosen: dict[str, list[dict[str, float]]] = {}
    rows = {"features": feature_rows(experiment, Settings()), "kernels": _kernel_rows(experiment, options, chosen)}
    for table in [options.table] if options.table else TABLES:
        shown = tqdm(rows[table], table, unit="row", delay=2, leave=False, mininterval=5)
        results[table] = {name: dict(zip(TABLES[table][1:], values, strict=True)) for name, *values in shown}
    if chosen:
        results["chosen"] = chosen
    print(json.dumps(results) if options.json else "\n".join(_lines(results)))
    return 0


def _kernel_rows(
    experiment: Experiment, options: argparse.Namespace, chosen: dict[str, list[dict[str, float]]]
) -> Iterator[tuple[str, float, float]]:
    for name in options.preset or KERNELS:
        scores = []
        for settings in (replace(Settings(), with_ssk=with_ssk) for with_ssk in (False, True)):
            if options.search:
                right, picks = experiment.searched(KERNELS[name], settings)
                chosen[name] = [asdict(pick) for pick in picks]
            else:
                right = experiment.right(KERNELS[name](settings), settings.cost)
            scores.append(experiment.percent(right))
        yield name, scores[0], scores[1]


def _lines(results: dict[str, Any]) -> Iterator[str]:
    yield "{pairs} pairs. Accuracy in percent: majority {majority:.2f}, K_simple {simple:.2f}".format(**results)
    for table, (first, *columns) in TABLES.items():
        if table in results:
            yield f"\n{first:16}" + "".join(f"{column:>13}" for column in columns)
            for name, row in results[table].items():
                yield f"{name:16}" + "".join(f"{value:13.2f}" for value in row.values())
    for name, picks in results.get("chosen", {}).items():
        yield f"\nChosen for {name} with SSK, in each fold:"
        yield from ("  " + ", ".join(f"{k} {v}" for k, v in pick.items() if k != "with_ssk") for pick in picks)
