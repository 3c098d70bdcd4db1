"""Keeps a project's statistics up to date, one document at a time."""

from collections import Counter
from collections.abc import Iterable, Mapping

from django.dispatch import receiver

from annotation.dashboard.models import DocumentCounts, ProjectCounts
from annotation.dashboard.statistics import count
from annotation.layers.models import Layer
from annotation.layers.signals import document_parsed, layer_state_changed, layer_written
from annotation.layers.storage import finished_layers, load
from annotation.projects.models import Document, Project
from annotation.projects.signals import documents_deleted_or_restored
from annotation.projects.states import lock


def project_counts(project: Project) -> dict[str, int]:
    """Over the layers that an export would hold: each document's gold, or else the one finished first."""
    return ProjectCounts.objects.filter(project=project).values_list("counts", flat=True).first() or {}


def _recount(document_id: int) -> None:
    row = Document.objects.filter(pk=document_id, deleted_at=None)
    lock(row)
    if (document := row.select_related("project").first()) is None:
        return
    counts: dict[str, int] = {}
    if layer := finished_layers(document.project).filter(document=document).first():
        counts = {**count(load(document, layer, parse=False)), "size/tokens": document.token_count}
    stored = DocumentCounts.objects.filter(document=document).first() or DocumentCounts(document=document)
    if counts != stored.counts:
        _shift(document.project, added=[counts], removed=[stored.counts])
        stored.counts = counts
        stored.save()


def _shift(
    project: Project, added: Iterable[Mapping[str, int]] = (), removed: Iterable[Mapping[str, int]] = ()
) -> None:
    row = ProjectCounts.objects.select_for_update().get_or_create(project=project)[0]
    total = Counter(row.counts)
    for counts in added:
        total.update(counts)
    for counts in removed:
        total.subtract(counts)
    row.counts = +total
    row.save()


@receiver(layer_state_changed)
def follow_state(layer: Layer, **_: object) -> None:
    _recount(layer.document_id)


@receiver(layer_written)
def follow_edit(layer: Layer, **_: object) -> None:
    if layer.finished_at:
        _recount(layer.document_id)


@receiver(document_parsed)
def follow_parse(document: Document, **_: object) -> None:
    if DocumentCounts.objects.filter(document=document).exists():
        _recount(document.pk)


@receiver(documents_deleted_or_restored)
def follow_deletion(project: Project, ids: list[int], deleted: bool, **_: object) -> None:
    counts = DocumentCounts.objects.filter(document__in=ids).values_list("counts", flat=True)
    _shift(project, added=() if deleted else counts, removed=counts if deleted else ())
