"""Real faults in real processes, on SQLite and on PostgreSQL with Redis, while three people annotate.

Each fault returns how many of its jobs did not end exactly once, with the right outcome.
"""

import resource
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import requests

from benchmarks.common import arguments, report
from benchmarks.lab import Annotator, Lab, lab, wait_for_edits, working
from benchmarks.services import Postgres, Redis, postgres, running, wait_for

FILE_SIZE_LIMIT = 6_000_000  # half of what the large import holds
DELIVER = """
from annotation.jobs.queueing import send
result = [send(Job.objects.get(pk={job})) for _ in range(3)]
"""


@dataclass
class Scene:
    lab: Lab
    people: list[Annotator]

    def models(self) -> list[dict]:
        return self.lab.api.call("GET", "projects/1/models/")["results"]

    def documents(self) -> int:
        return self.lab.api.call("GET", "projects/1/documents/")["count"]

    def retrain(self) -> int:
        return self.lab.api.call("POST", "projects/1/retrain/", json={"parts": ["tagger"]})["id"]

    def upload(self, count: int = 1, sentences: int = 1) -> int:
        mark = time.time_ns()
        texts = [f"خبر {mark} {number} رسید.\n" + "باران بارید و سیل آمد.\n" * sentences for number in range(count)]
        files = [("files", (f"{mark}-{number}.txt", text.encode())) for number, text in enumerate(texts)]
        return self.lab.api.call("POST", "projects/1/uploads/", files=files)["job"]

    def ended(self, job: int) -> dict:
        self.lab.wait_for_jobs()
        return self.lab.job(job)


def kill_worker_in_training(scene: Scene) -> int:
    before, job = len(scene.models()), scene.retrain()
    with scene.lab.worker("--queue", "training"):
        wait_for(lambda: scene.lab.job(job)["state"] == "running")
    wait_for_edits(scene.people)  # with no worker at all
    with scene.lab.worker():
        ended = scene.ended(job)
    return (ended["state"], ended["attempt"], len(scene.models())) != ("done", 2, before + 1)


def kill_web_server_in_edits(scene: Scene) -> int:
    for _ in range(2):
        wait_for_edits(scene.people)
        scene.lab.web.process.kill()
        scene.lab.web.process.wait()
        scene.lab.start_web()
    return 0


def deliver_twice(scene: Scene) -> int:
    before, job = scene.documents(), scene.upload()
    scene.lab.shell(DELIVER.format(job=job))
    with scene.lab.worker(), scene.lab.worker():
        ended = scene.ended(job)
    return (ended["state"], ended["attempt"], scene.documents()) != ("done", 1, before + 1)


def corrupt_model(scene: Scene) -> int:
    if not scene.models():
        scene.lab.run("retrain", scene.lab.api.call("GET", "projects/1/")["name"], "--only", "tagger")
    for path in (scene.lab.home / "files/models").iterdir():
        path.write_bytes(path.read_bytes()[:5000])
    scene.lab.api.call("PUT", "projects/1/live-model/", json={"model": scene.models()[0]["id"]})
    scene.upload()
    with scene.lab.worker():
        scene.lab.wait_for_jobs()
        last = scene.lab.api.call("GET", "projects/1/jobs/")["results"][0]
        scene.lab.api.call("PUT", "projects/1/live-model/", json={"model": None})
        scene.lab.wait_for_jobs()
    return (last["state"], last["attempt"]) != ("failed", 1) or "can't be opened" not in last["error"]


def run_out_of_room(scene: Scene) -> int:
    """On SQLite, where the worker writes the database's files itself. A retry must bring in the rest, once."""
    before, count = scene.documents(), 60
    job = scene.upload(count, sentences=5000)
    with scene.lab.worker(wrapper=("prlimit", f"--fsize={FILE_SIZE_LIMIT}")):
        first = wait_for(lambda: (state := scene.lab.job(job))["ended_at"] and state)
    print(f"  under the limit: {first['state']}. {first['error']}", file=sys.stderr)
    if first["state"] != "failed" or "disk" not in first["error"]:
        return 1
    scene.lab.api.call("POST", f"jobs/{job}/retry/")
    with scene.lab.worker():
        wait_for(lambda: scene.lab.job(job)["ended_at"])
    return (scene.lab.job(job)["state"], scene.documents()) != ("done", before + count)


def run_out_of_room_in_upload(scene: Scene) -> int:
    """The web server can't store the files. The upload must fail whole, and the next one go in."""
    before, web = scene.documents(), scene.lab.web.process.pid
    usual = resource.prlimit(web, resource.RLIMIT_FSIZE)
    resource.prlimit(web, resource.RLIMIT_FSIZE, (FILE_SIZE_LIMIT, usual[1]))
    try:
        scene.upload(60, sentences=5000)
    except requests.RequestException as error:
        print(f"  under the limit: {error}", file=sys.stderr)
    resource.prlimit(web, resource.RLIMIT_FSIZE, usual)
    job = scene.upload()
    with scene.lab.worker():
        return (scene.ended(job)["state"], scene.documents()) != ("done", before + 1)


def restart_redis(redis: Redis, scene: Scene) -> int:
    before, jobs = scene.documents(), [scene.upload()]
    redis.stop()
    jobs.append(scene.upload())  # asked for while the broker is down
    redis.start()
    with scene.lab.worker():
        scene.lab.wait_for_jobs()
        redis.stop()  # now under a worker's feet
        jobs.append(scene.upload())
        redis.start()
        ended = [scene.ended(job) for job in jobs]
    return sum((job["state"], job["attempt"]) != ("done", 1) for job in ended) + (scene.documents() != before + 3)


def stop_postgres(server: Postgres, scene: Scene) -> int:
    before, job = len(scene.models()), scene.retrain()
    with scene.lab.worker():
        wait_for(lambda: scene.lab.job(job)["state"] == "running")
        server.stop()
        time.sleep(6)  # longer than the lease
        server.start()
        wait_for_edits(scene.people)
        ended = scene.ended(job)
    return (ended["state"], len(scene.models())) != ("done", before + 1)


Fault = Callable[[Scene], int]
ON_BOTH: list[Fault] = [
    kill_worker_in_training,
    kill_web_server_in_edits,
    deliver_twice,
    corrupt_model,
    run_out_of_room_in_upload,
]


def endure(faults: list[Fault], **settings: str) -> dict[str, int]:
    with lab(**settings) as installation:
        scene = Scene(installation, installation.annotators(3, pause=0.25))
        not_once = 0
        with working(scene.people):
            for fault in faults:
                wrong = fault(scene)
                wait_for_edits(scene.people)
                print(f"{getattr(fault, 'func', fault).__name__}: {'WRONG' if wrong else 'survived'}", file=sys.stderr)
                not_once += wrong
        edits = sum(len(person.acknowledged) for person in scene.people)
        return {"edits": edits, "lost_edits": sum(p.lost_edits() for p in scene.people), "jobs_not_once": not_once}


def main() -> None:
    arguments(__doc__).parse_args()
    results = [endure([*ON_BOTH, run_out_of_room])]
    with postgres() as database, running(Redis()) as redis:
        faults: list[Fault] = [*ON_BOTH, partial(restart_redis, redis), partial(stop_postgres, database)]
        results.append(endure(faults, DATABASE_URL=database.new_database(), REDIS_URL=redis.url))
    report(**{name: sum(result[name] for result in results) for name in results[0]})


if __name__ == "__main__":
    main()
