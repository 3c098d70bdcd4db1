"""Keeps the embedded workers running for as long as the web server does."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)
CHECK_SECONDS = 2
STOP_SECONDS = 5


def _start(queue: str) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-m", "annotation", "worker", "--queue", queue, "--supervised"]
    # One thread each, so that the workers and the web server don't fight for the cores.
    environment = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", **os.environ}
    return subprocess.Popen(command, stdin=subprocess.PIPE, env=environment, start_new_session=True)


@contextmanager
def supervised_workers(queues: list[str]) -> Iterator[None]:
    workers = [_start(queue) for queue in queues]
    stopping = threading.Event()

    def restart_the_dead() -> None:
        while not stopping.wait(CHECK_SECONDS):
            for index, worker in enumerate(workers):
                if worker.poll() is not None:
                    logger.warning(
                        "The %s worker ended with code %s; starting another", queues[index], worker.returncode
                    )
                    workers[index] = _start(queues[index])

    watcher = threading.Thread(target=restart_the_dead, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopping.set()
        watcher.join()
        for worker in workers:
            try:
                worker.communicate(timeout=STOP_SECONDS)  # closes its input, which tells it to stop
            except subprocess.TimeoutExpired:
                worker.kill()
