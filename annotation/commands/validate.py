"""Lists contradictions, missing attributes and other findings. Exits with 1 if there is one."""

import argparse

from annotation.commands.files import add_inputs, documents, tell
from corpus.checks import findings
from corpus.reasoning import Reasoner


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser)
    parser.add_argument("--ignore-values", action="store_true", help="look for contradictions among the links alone")


def run(options: argparse.Namespace) -> int:
    per_document = []
    for document in documents(options):
        found = findings(document, Reasoner(document.annotations, use_values=not options.ignore_values))
        for finding in found:
            print(f"{document.name}: {finding.kind} ({' '.join(finding.ids)}): {finding.message}")
        per_document.append(len(found))
    tell(f"Findings: {sum(per_document)}, in {sum(map(bool, per_document))} of {len(per_document)} documents.")
    return int(any(per_document))
