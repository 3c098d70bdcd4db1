"""A Celery worker process, with the sweep that makes up for what brokers lose."""

import logging
import os
import sys
import threading
import time
import warnings
from pathlib import Path

from celery.exceptions import SecurityWarning
from django.db import DatabaseError, InterfaceError, close_old_connections, connection

from annotation.celery import app
from annotation.jobs.models import Job
from annotation.jobs.queueing import TASK, reclaim_lost, resend_waiting
from annotation.jobs.registry import TRAINING
from annotation.jobs.running import Run, claim

logger = logging.getLogger(__name__)
SWEEP_SECONDS = 2
TRAINING_NICENESS = 15


class Worker:
    def __init__(self, queues: list[str], alive_file: Path | None = None) -> None:
        self.queues = queues
        self.alive_file = alive_file
        self.run: Run | None = None

    def start(self, *, supervised: bool) -> None:
        if self.queues == [TRAINING] and hasattr(os, "nice"):
            os.nice(TRAINING_NICENESS)  # annotators' saves come first

        @app.task(name=TASK)
        def run_job(job_id: int) -> None:
            self._run(job_id)

        warnings.simplefilter("ignore", SecurityWarning)  # of running as root: a message here is only a number
        threading.Thread(target=self._sweep, daemon=True).start()
        if supervised:
            threading.Thread(target=self._follow_supervisor, daemon=True).start()
        # Forked pools abort or hang once OpenMP has been used. For more workers, start more processes.
        options = ["--pool=solo", "--without-gossip", "--without-mingle", "--without-heartbeat", "--loglevel=WARNING"]
        app.worker_main(["--quiet", "worker", *options, "--queues", ",".join(self.queues)])

    def _run(self, job_id: int) -> None:
        close_old_connections()
        try:
            if job := claim(job_id):
                self.run = Run(job)
                self.run.execute()
        except (DatabaseError, InterfaceError) as error:
            logger.error("Job %s waits for the sweep, as the database failed: %s", job_id, error)
        finally:
            self.run = None

    def _sweep(self) -> None:
        while True:
            time.sleep(SWEEP_SECONDS)
            try:
                reclaim_lost()
                if self.run is None:
                    resend_waiting(self.queues)
                if self.alive_file:
                    self.alive_file.touch()
            except (DatabaseError, InterfaceError, OSError) as error:
                logger.warning("The sweep failed: %s", error)
                connection.close()

    def _follow_supervisor(self) -> None:
        """The supervisor holds our standard input open, so we stop when it does, however it ends."""
        os.read(sys.stdin.fileno(), 1)
        try:
            if run := self.run:
                run.ours.update(state=Job.State.QUEUED, progress=0)
        finally:
            os._exit(0)
