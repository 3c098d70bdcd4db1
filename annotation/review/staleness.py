"""A gold layer is stale when an annotator's layer is no longer what was merged into it."""

from collections.abc import Iterable

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from annotation.layers.models import Layer
from annotation.projects.models import Assignment, Document, Project


def unmerged_layers() -> QuerySet[Layer]:
    """Those that changed after they were merged, and finished ones that never were."""
    never = Q(merged=None, finished_at__isnull=False, owner__isnull=False)
    changed = Layer.objects.filter(never | Q(version__gt=F("merged__version")))
    return changed.exclude(assignment__status=Assignment.Status.WITHDRAWN).defer("json")


def stale_golds(project: Project) -> QuerySet[Layer]:
    """Not those whose events were sent out for linking: their sources are meant to change."""
    return Layer.objects.filter(
        Exists(unmerged_layers().filter(document=OuterRef("document"))),
        adjudication__stage=F("document__stage"),
        document__project=project,
        document__deleted_at=None,
    ).defer("json")


def stale_among(project: Project, documents: Iterable[Document]) -> set[int]:
    """The ids of those whose gold is stale."""
    return set(stale_golds(project).filter(document__in=list(documents)).values_list("document", flat=True))
