from django import template
from django.utils.translation import gettext as _

from annotation.projects.models import Assignment, Document

register = template.Library()
State, Status = Document.State, Assignment.Status
BADGES: dict[str, str] = {
    State.IN_PROGRESS: "info",
    State.ANNOTATED: "success",
    State.WAITING: "warning",
    State.ADJUDICATING: "warning",
    State.GOLD: "gold",
    Status.STARTED: "info",
    Status.FINISHED: "success",
}


@register.filter
def badge(state: str) -> str:
    """The classes of the badge for a document's state or an assignment's status."""
    return f"badge {BADGES.get(state, '')}"


@register.filter
def duration(seconds: float | None) -> str:
    if not seconds:
        return "—"
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    return (_("{hours} h {minutes} min") if hours else _("{minutes} min")).format(hours=hours, minutes=minutes)


@register.filter
def working_seconds(assignments: list[Assignment]) -> float:
    return sum(assignment.working_seconds for assignment in assignments)
