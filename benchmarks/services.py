"""PostgreSQL and Redis servers of our own, on spare ports, so that they can be stopped and killed.

`python -m benchmarks.services COMMAND...` runs a command with DATABASE_URL set to such a PostgreSQL.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from benchmarks.server import spare_port

T = TypeVar("T")


def wait_for(condition: Callable[[], T | None], seconds: float = 120) -> T:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting after {seconds} s")
        time.sleep(0.1)
    return found


class Postgres:
    def __init__(self, folder: Path) -> None:
        self.folder, self.port, self.numbers = folder, spare_port(), count()
        self.user = "postgres" if os.geteuid() == 0 else None  # it won't run as root
        if self.user:
            shutil.chown(folder, self.user)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "--username=perstime", "--encoding=UTF8", "--locale=C.UTF-8", "db"
        )

    def _run(self, program: str, *arguments: str) -> None:
        debians = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
        command = [str(debians[-1]) if debians else program, *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)

    def start(self) -> None:
        self._run("pg_ctl", "start", "-D", "db", "-l", "log", "-o", f"-p {self.port} -h 127.0.0.1 -k {self.folder}")

    def stop(self) -> None:
        """As a crash would."""
        self._run("pg_ctl", "stop", "-D", "db", "-m", "immediate")

    def new_database(self) -> str:
        name = f"perstime{next(self.numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "perstime", name)
        return f"postgres://perstime@127.0.0.1:{self.port}/{name}"


class Redis:
    def __init__(self) -> None:
        self.port = str(spare_port())
        self.url = f"redis://127.0.0.1:{self.port}"

    def start(self) -> None:
        command = ["redis-server", "--port", self.port, "--bind", "127.0.0.1", "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_for(lambda: b"PONG" in subprocess.run(["redis-cli", "-p", self.port, "ping"], capture_output=True).stdout)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


Service = TypeVar("Service", Postgres, Redis)


@contextmanager
def running(service: Service) -> Iterator[Service]:
    service.start()
    try:
        yield service
    finally:
        service.stop()


@contextmanager
def postgres() -> Iterator[Postgres]:
    with TemporaryDirectory(prefix="perstime-postgres-") as folder, running(Postgres(Path(folder))) as server:
        yield server


if __name__ == "__main__":
    with postgres() as own:
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | {"DATABASE_URL": own.new_database()}).returncode)
