"""Making, changing and deleting projects and documents. Deleting only hides, so that it can be undone."""

from collections.abc import Mapping

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from annotation.projects.models import Document, Project, Role
from annotation.projects.signals import documents_deleted_or_restored
from annotation.projects.states import lock, refresh_states

WORK_SETTINGS = ["annotators_per_document", "doubled_percent", "events_first", "queue_order"]
MACHINE_SETTINGS = ["suggestions", "parser", "use_encoder", "retrain_every"]


@transaction.atomic
def create_project(*, creator: User, settings: Mapping[str, object]) -> Project:
    project = Project.objects.create(**settings)
    project.memberships.create(user=creator, role=Role.ADMIN)
    return project


@transaction.atomic
def change_settings(*, project: Project, settings: Mapping[str, object]) -> None:
    Project.objects.filter(pk=project.pk).update(**settings)
    project.refresh_from_db()
    if settings.keys() & {"annotators_per_document", "doubled_percent"}:
        refresh_states(project, project.documents.filter(started=True))


def set_project_deleted(*, project: Project, deleted: bool) -> None:
    project.deleted_at = timezone.now() if deleted else None
    project.save(update_fields=["deleted_at"])


@transaction.atomic
def set_documents_deleted(*, project: Project, documents: QuerySet[Document], deleted: bool) -> int:
    lock(documents)
    ids = list(documents.filter(deleted_at__isnull=deleted).values_list("pk", flat=True))
    project.documents.filter(pk__in=ids).update(deleted_at=timezone.now() if deleted else None)
    documents_deleted_or_restored.send(Document, project=project, ids=ids, deleted=deleted)
    return len(ids)
