"""The headline chart: corrections per 100 events, document by document."""

from math import ceil
from typing import Any

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from annotation.learning.charts import Chart, Point, line_chart
from annotation.learning.models import BY_NOBODY, BY_RULES, BY_STARTER, Effort
from annotation.projects.models import Project

MOST_POINTS = 200  # a longer history is drawn in groups of documents
WINDOW = 5
MOST_NOTES = 8


def efforts(project: Project) -> QuerySet[Effort, Any]:
    """In the order in which they were finished."""
    finished = Effort.objects.filter(
        layer__document__project=project,
        layer__document__deleted_at=None,
        layer__finished_at__isnull=False,
        events__gt=0,
    )
    return finished.order_by("layer__finished_at").values(
        "layer", "corrections", "events", name=F("layer__document__name"), proposed_by=F("layer__document__proposed_by")
    )


def proposer_name(proposed_by: str) -> str:
    nobody = _("No suggestions")
    fixed = {BY_STARTER: _("Starter model"), BY_RULES: _("Rules"), BY_NOBODY: nobody, "": nobody}
    return fixed.get(proposed_by) or _("Model {number}").format(number=proposed_by.split()[-1])


def _rate(rows: list[dict[str, Any]]) -> float:
    return 100 * sum(row["corrections"] for row in rows) / sum(row["events"] for row in rows)


def effort_chart(project: Project) -> Chart | None:
    rows = list(efforts(project))
    if not rows:
        return None
    size = ceil(len(rows) / MOST_POINTS)
    points, line = [], []
    for first in range(0, len(rows), size):
        group = rows[first : first + size]
        points.append(Point(first + len(group), _rate(group), f"{group[-1]['name']}: {_rate(group):.0f}"))
        line.append(_rate(rows[max(0, first - (WINDOW - 1) * size) : first + size]))
    first_uses = {row["proposed_by"]: number for number, row in reversed(list(enumerate(rows, 1)))}
    notes = sorted((max(number, size), proposer_name(by)) for by, number in first_uses.items())
    return line_chart(points, line, notes[:: ceil(len(notes) / MOST_NOTES)])
