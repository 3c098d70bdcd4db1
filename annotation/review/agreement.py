"""A project's agreement: measured on its finished layers, and kept until one of them changes."""

from itertools import groupby
from typing import NamedTuple

import msgspec
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Count, Exists, Max, OuterRef, QuerySet, Sum
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from annotation.jobs.models import Job
from annotation.jobs.queueing import enqueue
from annotation.jobs.running import Run
from annotation.layers.models import Layer, to_json
from annotation.layers.storage import load_layers
from annotation.layers.writing import annotations_at
from annotation.projects.models import Assignment, Document, Project
from annotation.review.kinds import MEASURE_AGREEMENT
from annotation.review.models import AgreementReport, ConfusionCell
from classifiers import Progress, no_progress
from corpus.comparison.agreement import Agreement, Summary

# About half a second of work. More than this is left to a job.
MOST_LAYERS_AT_ONCE, MOST_JSON_AT_ONCE = 40, 1_000_000


class Standing(NamedTuple):
    report: AgreementReport | None
    job: Job | None = None  # there is one when the report is missing or out of date

    @property
    def summaries(self) -> list[Summary]:
        """Overall, then each pair."""
        return msgspec.json.decode(self.report.summaries, type=list[Summary]) if self.report else []


def compared_layers(project: Project) -> QuerySet[Layer]:
    """Finished work on the documents that at least two people have finished."""
    finished = Layer.objects.filter(owner__isnull=False, finished_at__isnull=False)
    others = finished.filter(document=OuterRef("document")).exclude(pk=OuterRef("pk"))
    return finished.filter(Exists(others), document__project=project, document__deleted_at=None)


def measure(project: Project, progress: Progress = no_progress) -> Agreement:
    layers = compared_layers(project).order_by("document_id", "owner_id")
    handed_over = Assignment.objects.filter(project=project, own_marks_version__isnull=False)
    own_marks = dict(handed_over.values_list("layer", "own_marks_version"))
    agreement, done, total = Agreement(), 0, layers.count()
    for _document, group in groupby(load_layers(layers, parse=False), key=lambda loaded: loaded[0].document_id):
        progress(done / (total or 1), _("Comparing the layers"))
        loaded = list(group)
        # Once the gold's events were handed out, everyone has the same: that is no agreement.
        as_marked = {
            str(layer): version.with_annotations(annotations_at(layer, before))
            for layer, version in loaded
            if (before := own_marks.get(layer.pk))
        }
        is_linked_later = loaded[0][0].document.stage == Document.Stage.LINKS
        agreement.add({str(layer): version for layer, version in loaded}, as_marked if is_linked_later else None)
        done += len(loaded)
    return agreement


def standing(*, project: Project, actor: User) -> Standing:
    """The report: measured now if that is quick, else the last one, with the job that is to replace it."""
    layers, basis = compared_layers(project), _basis(project)
    report = AgreementReport.objects.filter(project=project).first()
    if report and report.basis == basis:
        return Standing(report)
    if layers.count() <= MOST_LAYERS_AT_ONCE and _size(layers) <= MOST_JSON_AT_ONCE:
        return Standing(_store(project, basis, measure(project)))
    with transaction.atomic():
        job = project.jobs.filter(kind=MEASURE_AGREEMENT.name).first()
        # One that failed on these very layers is shown, not started again by every visit.
        if not job or not (job.is_active or (job.can_retry and job.params["basis"] == basis)):
            job = enqueue(MEASURE_AGREEMENT, project=project, actor=actor, basis=basis)
    return Standing(report, job)


def measure_in_job(run: Run, basis: str) -> dict[str, int]:
    basis = _basis(run.project)  # the layers may have changed while the job waited
    agreement = measure(run.project, run.progress)
    with run.commit():
        _store(run.project, basis, agreement)
    return {"documents": agreement.documents[()]}


def _basis(project: Project) -> str:
    sums = compared_layers(project).aggregate(Count("pk"), Sum("pk"), Sum("version"), Max("finished_at"))
    return " ".join(map(str, sums.values()))


def _size(layers: QuerySet[Layer]) -> int:
    return layers.aggregate(size=Sum(Length("json") + Length("document__content__text")))["size"] or 0


def _store(project: Project, basis: str, agreement: Agreement) -> AgreementReport:
    summaries = to_json([agreement.overall(), *map(agreement.of_pair, agreement.pairs)])
    cells = [
        ConfusionCell(
            report_id=project.pk,
            pair=number,
            table=table,
            labels=labels,
            count=cell.count,
            examples=msgspec.to_builtins(cell.examples),
        )
        for number, pair in enumerate(agreement.pairs.values())
        for table, confusions in pair.tables.items()
        for labels, cell in confusions.items()
    ]
    with transaction.atomic():
        report = AgreementReport.objects.update_or_create({"basis": basis, "summaries": summaries}, project=project)[0]
        report.cells.all().delete()
        ConfusionCell.objects.bulk_create(cells, batch_size=100)
    return report
