"""Asking for pre-annotation and training. No ML is imported here."""

from collections.abc import Iterable

from django.contrib.auth.models import User

from annotation.jobs.models import Job
from annotation.jobs.queueing import enqueue
from annotation.learning.kinds import PREANNOTATE
from annotation.projects.models import Project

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
