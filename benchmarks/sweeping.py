"""The jobs and requests of the speed sweep. Django must be set up before this is imported."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import transaction
from django.test import Client

from annotation.jobs.models import Job
from annotation.jobs.queueing import enqueue
from annotation.jobs.running import run_job
from annotation.learning.kinds import CURVE, MISTAKES, RETRAIN
from annotation.learning.requests import request_preannotation
from annotation.projects.models import Project, Role
from annotation.releases.requesting import request_release
from annotation.review import agreement
from benchmarks.common import best_seconds
from benchmarks.routes import path_of, routes

Timings = Iterator[tuple[str, float]]
QUERIES = {
    "agreement-examples": "of=first&of=second&table=class&row=OCCURRENCE&column=OCCURRENCE",
    "api-date": "calendar=JALALI&year=1402",
    "api-export": "layers=all",
    "api-mark": "id=e1",
    "api-pair": "source=e1&target=e2",
    "api-search": "word=گفت",
    "api-tree": "sentence=0",
    "passage": "at=0&to=3",
    "search": "word=گفت",
}
NEW_MARK = {"op": "add_mark", "mark": {"id": "new", "tag": "EVENT", "spans": [[0, 2]], "attrs": {"class": "STATE"}}}


def staff(name: str, second_labelling: Path) -> Project:
    call_command("import_corpus", name, second_labelling, "--as", "second")
    project = Project.objects.get(name=name)
    project.memberships.create(user=User.objects.get_or_create(username="lead", is_superuser=True)[0], role=Role.ADMIN)
    return project


def jobs(project: Project) -> Timings:
    lead = User.objects.get(username="lead")
    asks: dict[str, Callable[[], object]] = {
        "parse": partial(request_preannotation, project=project, actor=lead, reparse=True),
        "agreement": partial(agreement.standing, project=project, actor=lead),
        "release": partial(request_release, project=project, actor=lead, name="v1", licence="MIT", layers="finished"),
        **{kind.name: partial(enqueue, kind, project=project, actor=lead) for kind in (RETRAIN, MISTAKES, CURVE)},
    }
    for name, ask in asks.items():
        project.jobs.filter(state=Job.State.QUEUED, kind="preannotate").delete()
        started = time.perf_counter()
        ask()
        for job in project.jobs.filter(state=Job.State.QUEUED):
            run_job(job.pk)
        yield f"job {name}", time.perf_counter() - started
    if failed := project.jobs.filter(state=Job.State.FAILED).first():
        raise RuntimeError(failed.error)


def _signed_in(name: str) -> Client:
    client = Client(headers={"host": "localhost"})
    client.force_login(User.objects.get(username=name), backend="django.contrib.auth.backends.ModelBackend")
    return client


def requests(project: Project) -> Timings:
    """Every route that answers a GET, then the writes of an annotator's and a curator's day."""
    document = project.documents.latest("token_count")
    layer = document.layers.get(owner__username="first")
    rows = {
        "projects": project,
        "documents texts": document,
        "layers": layer,
        "assignments": layer.assignment,
        "people members": project.memberships.earliest("pk"),
        "users": layer.owner,
        "upload uploads": project.uploads.earliest("pk"),
        "jobs": project.jobs.earliest("pk"),
        "models": project.model_versions.earliest("pk"),
        "releases": project.releases.get(),
    }
    ids = {word: row.pk for words, row in rows.items() if row for word in words.split()}
    logging.getLogger("django.request").disabled = True  # it would list each route that takes no GET
    lead, first = _signed_in("lead"), _signed_in("first")
    for name, _pattern in routes():
        with suppress(KeyError):  # it shows one row, of a kind that this project has none of
            address = f"{path_of(name, ids)}?{QUERIES.get(name, '')}"
            get = partial(lambda address: lead.get(address).getvalue(), address)
            if lead.get(address).status_code == 200:
                yield f"GET {name}", best_seconds(get, clock=time.perf_counter)
    writes: list[tuple[Client, str, dict[str, Any]]] = [
        (lead, "adjudicate", {}),
        (first, "api-reopen", {}),
        (first, "api-edit", {"base_version": 1, "request_id": "a", "operations": [NEW_MARK]}),
        (first, "api-undo", {"base_version": 2, "request_id": "b"}),
        (first, "api-restore", {"base_version": 3, "request_id": "c", "version": 2}),
        (first, "api-finish", {"version": 4, "proposals": "accept"}),
        (lead, "next-document", {}),
        (lead, "api-preannotate", {}),
        (lead, "api-retrain", {}),
    ]
    with transaction.atomic():
        for client, name, body in writes:
            started = time.perf_counter()
            response = client.post(path_of(name, ids), body, content_type="application/json")
            if response.status_code >= 400:
                raise RuntimeError(f"{name}: {response.content!r}")
            yield f"POST {name}", time.perf_counter() - started
        transaction.set_rollback(True)
