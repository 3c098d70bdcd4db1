"""Asking for pre-annotation and training. No ML is imported here."""

from collections.abc import Iterable

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from annotation.jobs.models import Job
from annotation.jobs.queueing import enqueue
from annotation.jobs.registry import Kind
from annotation.layers.storage import finished_layers
from annotation.learning.kinds import PREANNOTATE
from annotation.learning.models import ModelVersion
from annotation.projects.models import Project
from corpus.errors import Refusal

DOCUMENTS_PER_JOB = 100  # a large upload becomes several jobs, which several workers can share


def request_preannotation(
    *, project: Project, actor: User | None, documents: Iterable[int] | None = None, reparse: bool = False
) -> list[Job]:
    """Parses the documents that have no parse, and renews the proposals of those that nobody has started."""
    if documents is None:
        rows = project.documents.filter(deleted_at=None)
        documents = (rows if reparse else rows.exclude(started=True, parser__gt="")).values_list("pk", flat=True)
    ids = list(documents)
    return [
        enqueue(PREANNOTATE, project=project, actor=actor, ids=ids[first : first + DOCUMENTS_PER_JOB], reparse=reparse)
        for first in range(0, len(ids), DOCUMENTS_PER_JOB)
    ]


def request_training(kind: Kind, *, project: Project, actor: User | None, **params: object) -> Job:
    """A second press of the button finds the job of the first."""
    if not finished_layers(project).exists():
        raise Refusal(_("There is nothing to learn from yet. Finish some documents first."))
    waiting = project.jobs.filter(kind=kind.name, state=Job.State.QUEUED)
    return next((job for job in waiting if job.params == params), None) or enqueue(
        kind, project=project, actor=actor, **params
    )


@transaction.atomic
def make_live(*, project: Project, version: ModelVersion | None, actor: User | None) -> None:
    """None goes back to the starter. Documents that nobody has started get new proposals."""
    Project.objects.select_for_update().get(pk=project.pk)
    versions = project.model_versions.filter(lang=version.lang) if version else project.model_versions.all()
    versions.update(is_live=False)
    if version:
        version.is_live = True
        version.save(update_fields=["is_live"])
    request_preannotation(project=project, actor=actor)
