"""A lab's installation, as real processes that can be killed, and people who work on it over HTTP."""

import json
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import requests

from benchmarks.server import command, environment, serving, spare_port
from benchmarks.services import wait_for

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
ADMIN_TOKEN = """
from annotation.accounts.tokens import issue_token
result = issue_token(user=User.objects.get(username="admin"), name="lab")[1]
"""
ANNOTATORS = """
from annotation.accounts.tokens import issue_token
from annotation.projects.work import open_layer
project, result = Project.objects.get(pk={project}), []
documents = list(project.documents.all())
for number in range({count}):
    user = User.objects.create_user(f"annotator-{{User.objects.count()}}")
    project.memberships.create(user=user)
    layer = open_layer(document=documents[number % len(documents)], user=user)
    result.append([issue_token(user=user, name="lab")[1], layer.pk])
"""


class Api(requests.Session):
    def __init__(self, url: str, token: str) -> None:
        super().__init__()
        self.url, self.trust_env = url, False
        self.headers["Authorization"] = f"Token {token}"

    def call(self, method: str, path: str, **arguments: Any) -> Any:
        response = self.request(method, f"{self.url}/api/{path}", timeout=60, **arguments)
        response.raise_for_status()
        return response.json()


class Lab:
    """Its first project is the demo."""

    def __init__(self, home: Path, processes: ExitStack, settings: dict[str, str]) -> None:
        self.home, self.port, self._processes = home, spare_port(), processes
        self.settings = {"PERSTIME_JOB_LEASE": "4", "PERSTIME_LOG_LEVEL": "ERROR", **ONE_THREAD, **settings}
        self.start_web()
        self.api = Api(self.web.url, self.shell(ADMIN_TOKEN))

    def start_web(self) -> None:
        self.web = self._processes.enter_context(
            serving(self.home, "--demo", "--no-workers", port=self.port, **self.settings)
        )

    @contextmanager
    def worker(self, *arguments: str, wrapper: tuple[str, ...] = ()) -> Iterator[subprocess.Popen[bytes]]:
        with subprocess.Popen([*wrapper, *command("worker", *arguments)], env=self.environment) as process:
            try:
                yield process
            finally:
                process.kill()

    @property
    def environment(self) -> dict[str, str]:
        return environment(self.home, **self.settings)

    def run(self, *arguments: object) -> str:
        return subprocess.run(
            command(*arguments), env=self.environment, stdout=subprocess.PIPE, text=True, check=True
        ).stdout

    def shell(self, code: str) -> Any:
        """Runs code with the models imported, and gives its `result`."""
        return json.loads(self.run("shell", "-v0", "-c", f"{code}\nimport json\nprint(json.dumps(result))"))

    def job(self, id: int) -> dict[str, Any]:
        return self.api.call("GET", f"jobs/{id}/")

    def wait_for_jobs(self, project: int = 1, seconds: float = 300) -> None:
        def is_idle() -> bool:
            jobs = self.api.call("GET", f"projects/{project}/jobs/?page_size=500")["results"]
            return all(job["ended_at"] for job in jobs)

        wait_for(is_idle, seconds)

    def annotators(self, count: int, pause: float, project: int = 1) -> list["Annotator"]:
        people = self.shell(ANNOTATORS.format(project=project, count=count))
        return [
            Annotator(Api(self.web.url, token), layer, pause, delay=pause * number / count)
            for number, (token, layer) in enumerate(people)
        ]


@contextmanager
def lab(**settings: str) -> Iterator[Lab]:
    with TemporaryDirectory(prefix="perstime-lab-") as home, ExitStack() as processes:
        yield Lab(Path(home), processes, settings)


class Annotator:
    """Adds a mark after each pause. As the editor does, she sends an edit again until it is acknowledged."""

    def __init__(self, api: Api, layer: int, pause: float, delay: float) -> None:
        self.api, self.layer, self.pause, self.delay = api, layer, pause, delay
        self.acknowledged: list[str] = []
        self.seconds: list[float] = []
        self.errors = 0
        self.version = 1

    def work(self, stop: threading.Event) -> None:
        due = time.monotonic() + self.delay
        while not stop.wait(max(0, due - time.monotonic())):
            due = max(due + self.pause, time.monotonic())
            id = f"new{len(self.acknowledged)}"
            mark = {"id": id, "tag": "EVENT", "spans": [[0, 2]], "attrs": {"class": "STATE"}}
            edit = {"base_version": self.version, "request_id": id, "operations": [{"op": "add_mark", "mark": mark}]}
            started = time.perf_counter()
            try:
                self.version = self.api.call("POST", f"layers/{self.layer}/edit/", json=edit)["version"]
            except requests.RequestException:
                self.errors += 1
            else:
                self.seconds.append(time.perf_counter() - started)
                self.acknowledged.append(id)

    def lost_edits(self) -> int:
        stored = {mark["id"] for mark in self.api.call("GET", f"layers/{self.layer}/")["marks"]}
        return len(set(self.acknowledged) - stored)


@contextmanager
def working(annotators: list[Annotator]) -> Iterator[None]:
    stop = threading.Event()
    threads = [threading.Thread(target=annotator.work, args=[stop]) for annotator in annotators]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def wait_for_edits(annotators: list[Annotator], count: int = 3) -> None:
    """Until each has had that many more acknowledged."""
    goals = [len(annotator.acknowledged) + count for annotator in annotators]
    wait_for(lambda: all(len(each.acknowledged) >= goal for each, goal in zip(annotators, goals, strict=True)))
