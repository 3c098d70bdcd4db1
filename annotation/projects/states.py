"""A document's state, worked out from its assignments and its gold layer."""

from collections import defaultdict

from django.db.models import Case, F, QuerySet, When
from django.db.models.lookups import LessThan

from annotation.layers.models import Layer
from annotation.projects.models import Assignment, Document, Project

State, Stage, Status = Document.State, Document.Stage, Assignment.Status
# Stepping by 61 visits each of 0..99 once in every hundred documents, and spreads any share of them evenly.
_LOT = F("pk") * 61 % 100


def annotators_wanted(project: Project) -> Case:
    """How many people should annotate a document: the doubled share gets one more than the rest."""
    usual = project.annotators_per_document
    return Case(When(LessThan(_LOT, project.doubled_percent), then=usual + 1), default=usual)


def lock(documents: QuerySet[Document]) -> None:
    """Until the transaction ends. Two people who finish together must each see what the other did."""
    list(documents.select_for_update(no_key=True).values_list("pk"))


def refresh_states(project: Project, documents: QuerySet[Document]) -> None:
    rows = documents.select_for_update(no_key=True).order_by("pk")  # as `lock` does
    before = list(rows.values_list("pk", "stage", annotators_wanted(project), "state", "annotator_count"))
    ids = [row[0] for row in before]
    golds = dict(Layer.objects.filter(document__in=ids, owner=None).values_list("document", "finished_at"))
    statuses: defaultdict[int, list[str]] = defaultdict(list)
    for id, status in Assignment.objects.filter(document__in=ids).values_list("document", "status"):
        if status != Status.WITHDRAWN:
            statuses[id].append(status)
    changed: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for id, stage, wanted, *was in before:
        state = State.GOLD if golds.get(id) else _state(stage, wanted, statuses[id], has_gold=id in golds)
        if was != [state, len(statuses[id])]:
            changed[state, len(statuses[id])].append(id)
    for (now, count), same in changed.items():
        Document.objects.filter(pk__in=same).update(state=now, annotator_count=count)


def _state(stage: str, wanted: int, statuses: list[str], has_gold: bool) -> Document.State:
    """Of a document with no finished gold."""
    all_finished = all(status == Status.FINISHED for status in statuses)
    if all_finished and has_gold and stage != Stage.LINKS:
        return State.ADJUDICATING
    if all_finished and len(statuses) >= wanted:
        return State.WAITING if len(statuses) > 1 or stage != Stage.ALL else State.ANNOTATED
    if any(status != Status.ASSIGNED for status in statuses):
        return State.IN_PROGRESS
    return State.ASSIGNED if statuses else State.NEW
