"""Run the event paper's system (Yaghoobzadeh et al., COLING 2012) on a corpus, and print its tables 1 to 4."""

import json
from argparse import ArgumentParser, Namespace

from annotation.commands import files
from annotation.commands.comparing import figure, print_table
from classifiers.events.baseline import tables
from classifiers.parsing import parsed


def add_arguments(parser: ArgumentParser) -> None:
    files.add_inputs(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> int:
    result = tables(list(parsed(files.documents(options))))
    if options.json:
        print(json.dumps(result, ensure_ascii=False))
        return 0
    print("Table 1. {documents} documents, {tokens} tokens, {events} events\n".format(**result))
    print_table(["part of speech", "events"], list(result["table1"]["pos"].items()))
    print_table(["class", "events"], list(result["table1"]["class"].items()))
    print("Table 2. Event recognition, by token, over five stratified folds\n")
    print_table(
        ["category", "rules: P", "R", "F", "learning: P", "R", "F"],
        [[name, *map(figure, [*r["rules"].values(), *r["learning"].values()])] for name, r in result["table2"].items()],
    )
    _print_features(result["table2"])
    print("Table 3. The class of a given event\n")
    print_table(
        ["category", "rules: correct", "incorrect", "accuracy", "learning: accuracy"],
        [
            [
                name,
                r["rules"]["correct"],
                r["rules"]["incorrect"],
                *(figure(r[by]["accuracy"]) for by in ("rules", "learning")),
            ]
            for name, r in result["table3"].items()
        ],
    )
    _print_features(result["table3"])
    print("Table 4. Learning, by class\n")
    print_table(
        ["class", "P", "R", "F"], [[name, *map(figure, row.values())] for name, row in result["table4"].items()]
    )
    return 0


def _print_features(table: dict[str, dict]) -> None:
    for name, row in table.items():
        print(f"{name}, chosen in most folds: {', '.join(row['features']) or 'no feature'}")
    print()
