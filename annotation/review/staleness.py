"""A gold layer is stale when an annotator's layer is no longer what was merged into it."""

from collections.abc import Iterable

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.dispatch import receiver

from annotation.layers.models import Layer
from annotation.layers.signals import layer_state_changed, layer_written
from annotation.projects.models import Assignment, Document, Project
from annotation.review.models import Adjudication


@receiver([layer_written, layer_state_changed])
def follow_layer(layer: Layer, **_: object) -> None:
    if not layer.is_gold:
        Adjudication.objects.filter(gold__document=layer.document_id).update(may_be_stale=True)


def changed_layers() -> QuerySet[Layer]:
    """Those that changed after they were merged, and finished ones that never were."""
    never = Q(merged=None, finished_at__isnull=False, owner__isnull=False)
    return Layer.objects.filter(never | Q(version__gt=F("merged__version"))).defer("json")


def unmerged_layers() -> QuerySet[Layer]:
    return changed_layers().exclude(assignment__status=Assignment.Status.WITHDRAWN)


def stale_golds(project: Project) -> QuerySet[Layer]:
    """Not those whose events were sent out for linking: their sources are meant to change."""
    # Not a join, for SQLite would then go through all of the project's documents.
    ours = project.documents.filter(pk=OuterRef("document"), deleted_at=None, stage=OuterRef("adjudication__stage"))
    return Layer.objects.filter(
        Exists(ours),
        Exists(unmerged_layers().filter(document=OuterRef("document"))),
        pk__in=Adjudication.objects.filter(may_be_stale=True).values("gold"),
    ).defer("json")


def stale_among(project: Project, documents: Iterable[Document]) -> set[int]:
    """The ids of those whose gold is stale."""
    return set(stale_golds(project).filter(document__in=list(documents)).values_list("document", flat=True))
