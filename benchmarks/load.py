"""Annotators each saving an edit a second, with and without a retrain; and two workers against one."""

import time
from itertools import chain
from pathlib import Path
from statistics import quantiles
from typing import Any

from benchmarks.common import arguments, report
from benchmarks.lab import Annotator, Lab, lab, working
from benchmarks.services import Redis, postgres, running

SECONDS = 20
PROJECT = 2  # after the demo
COPIES = 8  # of the sample's texts, to pre-annotate


def p95_ms(people: list[Annotator]) -> float:
    """Of the saves since it was last asked."""
    seconds = list(chain.from_iterable(person.seconds for person in people))
    for person in people:
        person.seconds.clear()
    return round(1000 * quantiles(seconds, n=20)[-1], 1)


def saves(installation: Lab, data: Path, count: int) -> dict[str, Any]:
    installation.run("import_corpus", "Load", data / "fa-sample/corpus", "--as", "gold")
    with installation.worker("--queue", "quick"), installation.worker("--queue", "training"):
        installation.wait_for_jobs(PROJECT)
        people = installation.annotators(count, pause=1, project=PROJECT)
        with working(people):
            time.sleep(3)
            p95_ms(people)  # the first save of each thread connects to the database
            time.sleep(SECONDS)
            idle = p95_ms(people)
            until, retrains = time.monotonic() + SECONDS, 0
            while time.monotonic() < until:
                job = installation.api.call("POST", f"projects/{PROJECT}/retrain/")["id"]
                while not installation.job(job)["ended_at"]:
                    time.sleep(0.6)
                retrains += installation.job(job)["state"] == "done"
            busy = p95_ms(people)
    return {
        "errors": sum(person.errors for person in people) + (retrains == 0),
        "lost_edits": sum(person.lost_edits() for person in people),
        "idle_p95_ms": idle,
        "retrain_p95_ms": busy,
        "p95_over_idle": round(busy / idle, 2),
    }


def two_workers_speedup(installation: Lab, data: Path) -> float:
    texts = [path.read_text(encoding="utf-8") for path in sorted((data / "fa-sample/text").glob("*.txt"))] * COPIES
    files = [("files", (f"{number}.txt", f"{number}\n{text}".encode())) for number, text in enumerate(texts)]
    project = installation.api.call("POST", "projects/", json={"name": "Scale"})["id"]

    def seconds() -> float:
        started = time.perf_counter()
        installation.api.call("POST", f"projects/{project}/preannotate/", json={"reparse": True})
        installation.wait_for_jobs(project, seconds=900)
        return time.perf_counter() - started

    with installation.worker("--queue", "quick"):
        with installation.worker("--queue", "quick"):
            installation.api.call("POST", f"projects/{project}/uploads/", files=files)
            installation.wait_for_jobs(project, seconds=900)  # both have now loaded the models
            with_two = seconds()
        return round(seconds() / with_two, 2)


def main() -> None:
    data = arguments(__doc__).parse_args().data.resolve()
    lease = {"PERSTIME_JOB_LEASE": "30"}
    with lab(**lease) as embedded:
        on_sqlite = saves(embedded, data, 10)
    with (
        postgres() as database,
        running(Redis()) as redis,
        lab(DATABASE_URL=database.new_database(), REDIS_URL=redis.url, **lease) as team,
    ):
        on_postgres = saves(team, data, 50)
        speedup = two_workers_speedup(team, data)
    both = on_sqlite, on_postgres
    report(
        errors=sum(run["errors"] for run in both),
        lost_edits=sum(run["lost_edits"] for run in both),
        p95_over_idle=max(run["p95_over_idle"] for run in both),
        two_workers_speedup=speedup,
        sqlite=on_sqlite,
        postgresql=on_postgres,
    )


if __name__ == "__main__":
    main()
