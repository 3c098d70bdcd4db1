"""A project worked through by a stand-in annotator. Django must be set up before this is imported."""

import time
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from msgspec.structs import replace

from annotation.jobs.models import Job
from annotation.jobs.queueing import enqueue
from annotation.jobs.running import run_job
from annotation.layers.storage import add_document
from annotation.layers.writing import Kind, overwrite, set_finished, start_layer
from annotation.learning.artifacts import open_version
from annotation.learning.effort import efforts
from annotation.learning.kinds import RETRAIN
from annotation.learning.requests import make_live, request_preannotation
from annotation.projects.models import Project
from annotation.projects.work import next_document, open_layer
from classifiers.model import Model
from classifiers.parsing import parsed
from classifiers.pipeline import annotate
from corpus.comparison.scores import pooled
from corpus.document import Annotations, Document
from corpus.formats import read


def read_all(paths: list[Path]) -> list[Document]:
    return list(parsed(document for path in paths for document in read(path)))


def verbs_only(documents: list[Document]) -> list[Document]:
    """As a project would label them whose guideline, unlike the rules', counts only verbs as events."""
    return [
        document.with_annotations(
            Annotations.of(m for m in document.annotations.marks.values() if m.attrs.get("pos", "VERB") == "VERB")
        )
        for document in documents
    ]


def run_waiting() -> None:
    while job := Job.objects.filter(state=Job.State.QUEUED).last():
        run_job(job.pk)


class Replay:
    def __init__(self, name: str, documents: list[Document], *, least_sure: bool, use_encoder: bool) -> None:
        queue = Project.QueueOrder.LEAST_SURE if least_sure else Project.QueueOrder.ADDED
        self.project = Project.objects.create(
            name=name, use_encoder=use_encoder, queue_order=queue, suggestions=Project.Suggestions.RULES
        )
        self.user = User.objects.create_user(name)
        self.project.memberships.create(user=self.user)
        self.labels = {add_document(project=self.project, source=each).pk: each.annotations for each in documents}
        request_preannotation(project=self.project, actor=None)
        run_waiting()

    def grow(self, retrain_at: Collection[int], check: list[Document]) -> dict[int, float]:
        def rate(model: Model | None) -> float:
            counts = pooled(zip(check, annotate(check, model), strict=True))
            return counts.ratio("corrections_per_100_events").percent or 0

        curve, finished = {0: rate(None)}, 0
        while document := next_document(project=self.project, user=self.user):
            layer = open_layer(document=document, user=self.user)
            overwrite(layer=layer, actor=self.user, annotations=self.labels[document.pk], kind=Kind.EDIT)
            set_finished(layer=layer, finished=True)
            finished += 1
            if finished in retrain_at:
                curve[finished] = rate(self._retrain())
        return curve

    def _retrain(self) -> Model:
        """The starter has learnt these very documents, so it must neither propose nor keep a model from going live."""
        job = enqueue(RETRAIN, project=self.project, actor=None, parts=["tagger"], from_scratch=True)
        run_job(job.pk)
        job.refresh_from_db()
        version = self.project.model_versions.get(pk=job.result["model"])
        Project.objects.filter(pk=self.project.pk).update(suggestions=Project.Suggestions.MODEL)
        self.project.jobs.filter(state=Job.State.QUEUED).delete()
        make_live(project=self.project, version=version, actor=None)
        run_waiting()
        return open_version(version)

    def corrections(self) -> dict[str, float]:
        """Per 100 events, in each third of the work."""
        rows = list(efforts(self.project))
        thirds = (rows[len(rows) * part // 3 : len(rows) * (part + 1) // 3] for part in range(3))
        return {
            name: round(100 * sum(row["corrections"] for row in third) / sum(row["events"] for row in third), 1)
            for name, third in zip(("first", "second", "last"), thirds, strict=True)
        }


def retrain_against_parsing(documents: list[Document]) -> dict[str, Any]:
    started = time.perf_counter()
    list(parsed(replace(document, analysis=None) for document in documents))
    parse_seconds = time.perf_counter() - started
    project = Project.objects.create(name="all")
    for source in documents:
        row = add_document(project=project, source=source)
        start_layer(document=row, owner=None, actor=None, annotations=source.annotations, finished=True)
    job = enqueue(RETRAIN, project=project, actor=None)
    steps: list[tuple[str, float]] = [("Starting", time.perf_counter())]
    run_job(job.pk, lambda share, step: steps.append((step, time.perf_counter())))
    ended = time.perf_counter()
    by_step: Counter[str] = Counter()
    for (step, began), until in zip(steps, [*(at for _, at in steps[1:]), ended], strict=True):
        by_step[step] += round(1000 * (until - began))
    return {
        "parse_seconds": round(parse_seconds, 2),
        "retrain_seconds": round(ended - steps[0][1], 2),
        "retrain_over_parse": round((ended - steps[0][1]) / parse_seconds, 1),
        "retrain_ms_by_step": dict(by_step),
    }
