"""A real `perstime serve` on a spare port, for benchmarks and end-to-end tests."""

import os
import re
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple


class Server(NamedTuple):
    url: str
    password: str | None  # the first admin's, on a first run
    process: subprocess.Popen[str]


def spare_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(home: Path, **settings: str) -> dict[str, str]:
    """An installation of its own, whatever this process is set up for."""
    inherited = {name: value for name, value in os.environ.items() if name not in {"DATABASE_URL", "REDIS_URL"}}
    return inherited | {"PERSTIME_HOME": str(home), "DJANGO_SETTINGS_MODULE": "annotation.settings"} | settings


def command(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "annotation", *map(str, arguments)]


def use_installation(home: Path, **settings: str) -> None:
    """Sets Django up in this process, on that installation's database."""
    import django

    own = environment(home, **settings)
    os.environ.clear()
    os.environ.update(own, PERSTIME_LOG_LEVEL="WARNING")
    django.setup()
    from annotation.server.database import ensure_database

    ensure_database()


@contextmanager
def serving(home: Path, *arguments: str, port: int | None = None, **settings: str) -> Iterator[Server]:
    port = port or spare_port()
    serve = command("serve", "--port", port, *arguments)
    with subprocess.Popen(serve, env=environment(home, **settings), stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            greeting = process.stdout.readline() + process.stdout.readline()
            if "Sign in" not in greeting:
                raise RuntimeError(f"the server did not start: {greeting}")
            password = re.search(r"with the password (\w+)", greeting)
            yield Server(f"http://127.0.0.1:{port}", password[1] if password else None, process)
        finally:
            process.terminate()
