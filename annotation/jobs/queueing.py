"""Asking for work, and changing one's mind."""

import logging
from datetime import timedelta
from functools import partial

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.db.models.functions import Now
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from kombu.exceptions import OperationalError

from annotation.celery import app
from annotation.jobs.models import Job
from annotation.jobs.registry import Kind
from annotation.projects.models import Project
from corpus.errors import Refusal

logger = logging.getLogger(__name__)
TASK = "perstime.run_job"
MOST_LOSSES = 3
RESEND_AFTER = timedelta(seconds=3)


def new_job(kind: Kind, project: Project | None, actor: User | None, params: dict[str, object]) -> Job:
    language = get_language() or "en"
    return Job.objects.create(
        project=project, actor=actor, kind=kind.name, queue=kind.queue, language=language, params=params
    )


def enqueue(kind: Kind, *, project: Project | None, actor: User | None, **params: object) -> Job:
    job = new_job(kind, project, actor, params)
    transaction.on_commit(partial(send, job))
    return job


def send(job: Job) -> None:
    try:
        app.send_task(TASK, [job.pk], queue=job.queue)
    except (OperationalError, OSError) as error:
        logger.warning("Job %s waits for the sweep, as the broker failed: %s", job.pk, error)


def cancel(job: Job) -> None:
    if not Job.objects.filter(pk=job.pk, state__in=Job.ACTIVE).update(state=Job.State.CANCELLED, ended_at=Now()):
        raise Refusal(_("This job has already ended."))
    job.refresh_from_db()


def retry(job: Job) -> None:
    ended = Job.objects.filter(pk=job.pk, state__in=[Job.State.FAILED, Job.State.CANCELLED])
    if not ended.update(state=Job.State.QUEUED, losses=0, progress=0, step="", error="", ended_at=None, sent_at=Now()):
        raise Refusal(_("Only a failed or cancelled job can be tried again."))
    job.refresh_from_db()
    transaction.on_commit(partial(send, job))


def reclaim_lost() -> None:
    """Queues again the jobs whose worker has stopped renewing its lease, a few times at most."""
    lost = Job.objects.filter(state=Job.State.RUNNING, lease_until__lt=Now())
    if not lost.exists():
        return
    reason = _("Its worker stopped {count} times while running it, perhaps for lack of memory.")
    lost.filter(losses__gte=MOST_LOSSES - 1).update(
        state=Job.State.FAILED, error=reason.format(count=MOST_LOSSES), ended_at=Now()
    )
    lost.update(state=Job.State.QUEUED, losses=F("losses") + 1, progress=0)


def resend_waiting(queues: list[str]) -> None:
    """For an idle worker to call: if jobs of its queues still wait, the broker has lost their messages."""
    waiting = Job.objects.filter(state=Job.State.QUEUED, queue__in=queues, sent_at__lt=Now() - RESEND_AFTER)
    for job in waiting.order_by("id")[:20]:
        Job.objects.filter(pk=job.pk).update(sent_at=Now())
        send(job)
