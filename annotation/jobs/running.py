"""Running a job exactly once: claim its row, keep the lease, and commit only while the attempt is still ours."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import DatabaseError, InterfaceError, OperationalError, connection, transaction
from django.db.models import F, Value
from django.db.models.functions import Concat, Now
from django.utils import translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _
from tqdm import tqdm

from annotation.jobs.models import Job
from annotation.jobs.queueing import new_job
from annotation.jobs.registry import KINDS, Kind
from annotation.projects.models import Project
from classifiers import Progress, no_progress
from corpus.errors import Refusal

logger = logging.getLogger(__name__)
HEARTBEAT_SECONDS = 0.5


class Superseded(BaseException):
    """The job was cancelled, or given to another worker. No `except Exception` in its work may swallow this."""


class Run:
    """One attempt at a job. A job may be tried again from the start, so its work must be safe to repeat."""

    def __init__(self, job: Job, watcher: Progress = no_progress) -> None:
        self.job = job
        self._watcher = watcher
        self.ours = Job.objects.filter(pk=job.pk, attempt=job.attempt, state=Job.State.RUNNING)
        self._share, self._step = 0.0, ""
        self._over = threading.Event()

    @property
    def project(self) -> Project:
        if self.job.project is None:
            raise ValueError("this job belongs to no project")
        return self.job.project

    def progress(self, share: float, step: str) -> None:
        """Cheap enough to call often. This is where a cancelled job stops."""
        if self._over.is_set():
            raise Superseded
        self._share, self._step = share, step
        self._watcher(share, step)

    def stretch(self, first: float, last: float) -> Progress:
        """The progress of one stage, which takes the job from `first` to `last`."""
        return lambda share, step: self.progress(first + (last - first) * share, _(step))

    def log(self, line: str) -> None:
        self.ours.update(log=Concat(F("log"), Value(line + "\n")))

    @contextmanager
    def commit(self) -> Iterator[None]:
        """A transaction for a part of the work. Keep it short: never parse or train inside it."""
        with transaction.atomic():
            if not self._renew():
                raise Superseded
            yield

    @contextmanager
    def finish(self) -> Iterator[dict[str, Any]]:
        """The last transaction, for work that must not be repeated: it ends the job too. Fill in the result."""
        result: dict[str, Any] = {}
        with self.commit():
            yield result
            self._end(Job.State.DONE, progress=1, step="", result=result)

    def _renew(self) -> bool:
        return bool(self.ours.update(lease_until=Now() + settings.JOB_LEASE, progress=self._share, step=self._step))

    def _end(self, state: str, **fields: object) -> None:
        if self.ours.update(state=state, ended_at=Now(), **fields):
            logger.info("Job %s is %s", self.job.pk, state)

    def _keep_lease(self) -> None:
        while not self._over.wait(HEARTBEAT_SECONDS):
            try:
                if not self._renew():
                    self._over.set()
            except (DatabaseError, InterfaceError):
                connection.close()  # the database may be back before the lease runs out
        connection.close()

    def execute(self) -> None:
        logger.info("Job %s (%s) starts attempt %s", self.job.pk, self.job.kind, self.job.attempt)
        threading.Thread(target=self._keep_lease, daemon=True).start()
        try:
            with translation.override(self.job.language):
                self._work()
        finally:
            self._over.set()

    def _work(self) -> None:
        try:
            result = import_string(KINDS[self.job.kind].function)(self, **self.job.params)
            self._end(Job.State.DONE, progress=1, step="", result=result or {})
        except Superseded:
            logger.info("Job %s was cancelled or taken over", self.job.pk)
        except KeyboardInterrupt:
            self._end(Job.State.CANCELLED)
            raise
        except Exception as error:
            if isinstance(error, OperationalError | InterfaceError) and not _database_answers():
                raise  # not the job's fault: it is queued again when its lease runs out
            if not isinstance(error, Refusal):
                logger.exception("Job %s failed", self.job.pk)
            self._end(Job.State.FAILED, error=_plain_reason(error))


def _database_answers() -> bool:
    return connection.connection is not None and connection.is_usable()


def _plain_reason(error: Exception) -> str:
    match error:
        case Refusal():
            return str(error)
        case MemoryError():
            return _("The worker ran out of memory.")
        case OSError() | OperationalError():
            return _("The server could not read or write its data. Is its disk full? ({error})").format(error=error)
    return _("Something went wrong in perstime ({error}). The server's log has the details.").format(
        error=type(error).__name__
    )


def claim(job_id: int) -> Job | None:
    """None if the job is not waiting, so its message may come twice."""
    with transaction.atomic():
        claimed = Job.objects.filter(pk=job_id, state=Job.State.QUEUED).update(
            state=Job.State.RUNNING, attempt=F("attempt") + 1, started_at=Now(), lease_until=Now() + settings.JOB_LEASE
        )
        return Job.objects.get(pk=job_id) if claimed else None


def run_job(job_id: int, watcher: Progress = no_progress) -> None:
    if job := claim(job_id):
        Run(job, watcher).execute()


def run_here(kind: Kind, *, project: Project | None, actor: User | None = None, **params: object) -> Job:
    """For commands: runs a job in this process, with a progress bar, and refuses if it does not succeed."""
    logger.setLevel(logging.WARNING)  # the command says how it went
    job = new_job(kind, project, actor, params)
    with tqdm(total=1, bar_format="{percentage:3.0f}% |{bar:20}| {desc}", disable=None, leave=False) as bar:

        def show(share: float, step: str) -> None:
            bar.set_description_str(step, refresh=False)
            bar.update(share - bar.n)

        run_job(job.pk, show)
    job.refresh_from_db()
    if job.state != Job.State.DONE:
        raise Refusal(job.error or _("The job was cancelled."))
    return job
