"""Agreement as plain data and as CSV, the same for the command and for the web."""

import csv
from collections.abc import Sequence
from io import StringIO
from typing import Any

from msgspec import to_builtins

from corpus.comparison.agreement import INFLATION, MEASURES, Summary

COLUMNS = "annotators documents measure percent agreed of cohen_kappa fleiss_kappa krippendorff_alpha"


def as_data(overall: Summary, pairs: Sequence[Summary]) -> dict[str, Any]:
    """The overall figures at the top level, and each pair's under "pairs"."""
    return _data(overall) | {"pairs": [_data(pair) for pair in pairs]}


def _data(summary: Summary) -> dict[str, Any]:
    return {
        **{name: ratio.percent for name, ratio in summary.measures.items()},
        "annotators": list(summary.annotators),
        "documents": summary.documents,
        "counts": {name: ratio._asdict() for name, ratio in summary.measures.items()},
        "attributes": {name: to_builtins(r) | {"percent": r.percent} for name, r in summary.attributes.items()},
    }


def as_csv(overall: Summary, pairs: Sequence[Summary]) -> str:
    """A row for each figure. An empty cell means no data."""
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(COLUMNS.split())
    for summary in (overall, *pairs):
        who = "(overall)" if summary is overall else _never_a_formula(" & ".join(summary.annotators))
        for name in (*MEASURES, *INFLATION):
            ratio = summary.measures[name]
            writer.writerow([who, summary.documents, name, ratio.percent, *ratio, None, None, None])
        for name, r in summary.attributes.items():
            writer.writerow([who, summary.documents, name, r.percent, r.agreed, r.items, *r.coefficients])
    return file.getvalue()


def _never_a_formula(text: str) -> str:
    return text if text[:1].isalnum() else f"'{text}"
