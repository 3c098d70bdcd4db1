"""Taking files in. They wait in the storage until a worker, on any host, has read them."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from pathlib import Path, PurePosixPath
from uuid import uuid4

from django.contrib.auth.models import User
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.jobs.models import Job
from annotation.jobs.queueing import enqueue
from annotation.projects.models import Project
from annotation.transfer.kinds import IMPORT
from annotation.transfer.models import Upload
from corpus.errors import Refusal
from corpus.formats import limits
from corpus.formats.draft import new_creation_time
from corpus.formats.reading import at
from corpus.formats.sources import Source, unpacked
from corpus.text import settled

KEPT_FOR = timedelta(days=7)  # the files of an import that was stopped, so that it can be taken up again


def start_upload(
    *,
    project: Project,
    actor: User,
    files: Sequence[UploadedFile] = (),
    text: str = "",
    title: str = "",
    created: str = "",
    lang: str = "",
    purpose: str = Upload.Purpose.AUTO,
    annotator: User | None = None,
) -> Upload:
    """Refuses at once what is past a limit. Whatever else is wrong with a file shows in the report."""
    if not files and not text.strip():
        raise Refusal(_("Choose some files, or paste a text."))
    if annotator and purpose == Upload.Purpose.AUTO:
        purpose = Upload.Purpose.ANNOTATOR
    if (purpose == Upload.Purpose.ANNOTATOR) != bool(annotator):
        raise Refusal(_("Name an annotator if the files are an annotator's work, and only then."))
    if annotator and not project.memberships.filter(user=annotator).exists():
        raise Refusal(_("{name} is not in this project.").format(name=annotator))
    if created:
        new_creation_time(created, ())
    limits.check_length(len(text))
    limits.check_size(sum(file.size or 0 for file in files), limits.UPLOAD_BYTES)
    _discard_abandoned()
    names = [settled(file.name or "") for file in files]
    upload = Upload(project=project, purpose=purpose, annotator=annotator, created=created, lang=lang)
    upload.text, upload.title = settled(text), settled(title).strip()
    upload.label = label([pasted_name(upload)] * bool(text.strip()) + names)
    try:
        for name, file in zip(names, files, strict=True):
            upload.files.append([name, default_storage.save(f"uploads/{uuid4().hex}", file)])
        sources(upload)
    except (Refusal, OSError):
        _delete_files(upload)
        raise
    with transaction.atomic():
        upload.save()
        upload.job = enqueue(IMPORT, project=project, actor=actor, upload=upload.pk)
        upload.save(update_fields=["job"])
    return upload


def label(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" +{len(names) - 3}" if len(names) > 3 else "")


def pasted_name(upload: Upload) -> str:
    return upload.title or " ".join(upload.text.split(maxsplit=5)[:5])[:60]


def sources(upload: Upload) -> list[Source]:
    found = at(map(Path, upload.paths))
    for name, stored in upload.files:
        source = Source(PurePosixPath(name), default_storage.size(stored), partial(_load, stored))
        found += unpacked(source, partial(default_storage.open, stored))
        limits.check_count(len(found))
        limits.check_size(sum(source.size for source in found), limits.UNZIPPED_BYTES)
    return found


def _load(stored: str) -> bytes:
    with default_storage.open(stored) as file:
        return file.read()


def discard_input(upload: Upload) -> None:
    Upload.objects.filter(pk=upload.pk).update(text="", files=[], paths=[])
    _delete_files(upload)


def _delete_files(upload: Upload) -> None:
    for _name, stored in upload.files:
        default_storage.delete(stored)


def _discard_abandoned() -> None:
    old = Upload.objects.filter(added_at__lt=timezone.now() - KEPT_FOR).exclude(job__state__in=Job.ACTIVE)
    for upload in old.exclude(files=[]):
        discard_input(upload)
