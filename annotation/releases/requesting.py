"""Asking for a release, downloading it and deleting it: the same for the pages and the API."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.contrib.auth.models import User
from django.core.files.storage import default_storage
from django.db import transaction
from django.http import FileResponse
from django.utils.translation import gettext as _

from annotation.jobs.models import Job
from annotation.jobs.queueing import cancel, enqueue
from annotation.projects.models import Document, Project
from annotation.releases.kinds import FREEZE
from annotation.releases.models import Release, latest_frozen
from annotation.releases.provenance import MODEL_ACCOUNTS, labellers
from annotation.transfer.exporting import selected
from corpus.errors import Refusal

SETTINGS = [
    *("name", "licence", "authors", "description", "to", "layers"),
    *("dev_percent", "test_percent", "split_afresh", "model_labelled", "card_language"),
]


def models_among(project: Project, ticked: Sequence[str] | None = None) -> list[str]:
    """The labellers that were ticked, now or else for the last release, and those whose names say that they are."""
    names = labellers(project)
    if ticked is None:
        ticked = earlier.model_labelled if (earlier := latest_frozen(project)) else []
    elif unknown := set(ticked).difference(names):
        raise Refusal(_("{name} has no finished layer in this project.").format(name=min(unknown)))
    return [name for name in names if name in ticked or name.startswith(MODEL_ACCOUNTS)]


@transaction.atomic
def request_release(
    *, project: Project, actor: User, model_labelled: Sequence[str] | None = None, **settings: Any
) -> Release:
    """Notes each layer's version now. Whatever is edited while the job waits or runs stays out."""
    Project.objects.select_for_update(no_key=True).get(pk=project.pk)  # a double click makes one release
    release = Release(project=project, actor=actor, model_labelled=models_among(project, model_labelled), **settings)
    if release.dev_percent + release.test_percent > 100:
        raise Refusal(_("Dev and test together can't be more than 100%."))
    namesakes = project.releases.filter(name=release.name)
    namesakes.filter(frozen_at=None).exclude(job__state__in=Job.ACTIVE).delete()  # one that failed gives way
    if namesakes.exists():
        raise Refusal(_("There is a release with this name already, and a release never changes."))
    layers = selected(actor, project, release.layers).exclude(document__stage=Document.Stage.EVENTS)  # no links yet
    release.versions = list(layers.values_list("pk", "version"))
    if not release.versions:
        raise Refusal(_("There are no such layers to release yet."))
    release.save()
    release.job = enqueue(FREEZE, project=project, actor=actor, release=release.pk)
    release.save(update_fields=["job"])
    return release


def download(release: Release) -> FileResponse:
    if not release.frozen_at:
        raise Refusal(_("This release is not ready."))
    try:
        file = release.archive.open()
    except FileNotFoundError:
        raise Refusal(_("This release's file is missing from the server. Restore it from a backup.")) from None
    headers = {"ETag": f'"{release.sha256}"'}
    return FileResponse(
        file, as_attachment=True, filename=release.file_name, content_type="application/zip", headers=headers
    )


@transaction.atomic
def delete_release(release: Release) -> None:
    if job := Job.objects.select_for_update().filter(release=release, state__in=Job.ACTIVE).first():
        cancel(job)
    release.refresh_from_db(fields=["archive"])  # its job may just have ended
    if stored := release.archive.name:
        transaction.on_commit(partial(default_storage.delete, stored))
    release.delete()
