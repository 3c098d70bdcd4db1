"""How far the work has come, per person and per state."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db.models import Count, QuerySet, Sum

from annotation.projects.models import Assignment, Document, Project

Status = Assignment.Status


@dataclass
class Person:
    username: str
    assigned: int = 0  # and not yet started
    started: int = 0
    finished: int = 0
    working_seconds: float = 0
    seconds_per_document: float | None = None  # over those that she has finished

    @property
    def total(self) -> int:
        return self.assigned + self.started + self.finished


def people(project: Project, assignments: QuerySet[Assignment], also: QuerySet[User]) -> list[Person]:
    """Those who have any of the assignments, and the people in `also`, who may have none."""
    deleted = project.documents.filter(deleted_at__isnull=False)
    sums = list(
        assignments.exclude(document__in=deleted)
        .values_list("user", "status")
        .annotate(Count("document"), Sum("working_seconds"))
    )
    users = (User.objects.filter(pk__in={row[0] for row in sums}) | also).order_by("username")
    by_id = {id: Person(name) for id, name in users.values_list("pk", "username")}
    for id, status, count, seconds in sums:
        by_id[id].working_seconds += seconds
        if status != Status.WITHDRAWN:
            setattr(by_id[id], status, count)
        if status == Status.FINISHED and seconds:
            by_id[id].seconds_per_document = seconds / count
    return list(by_id.values())


def states(project: Project) -> dict[str, int]:
    counts = project.documents.filter(deleted_at=None).values_list("state").annotate(Count("pk"))
    return dict.fromkeys(Document.State.values, 0) | dict(counts)
