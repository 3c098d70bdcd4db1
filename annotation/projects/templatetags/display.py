from datetime import date, datetime

from django import template
from django.contrib.auth.models import User
from django.utils.formats import date_format
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from annotation.projects.models import Assignment, Document
from corpus.calendars import from_gregorian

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


@register.filter
def at_work(assignments: list[Assignment]) -> list[User]:
    return [assignment.user for assignment in assignments if assignment.status in Assignment.OPEN]


@register.filter(expects_localtime=True)
def day(when: date | None) -> str:
    """In the Solar Hijri calendar for a Persian reader."""
    if not when:
        return "—"
    if get_language() != "fa":
        return date_format(when, "j M Y")
    return "{}/{:02}/{:02}".format(*from_gregorian("JALALI", date(when.year, when.month, when.day)))


@register.filter(expects_localtime=True)
def moment(when: datetime | None) -> str:
    return f"{day(when)} · {when:%H:%M}" if when else "—"
