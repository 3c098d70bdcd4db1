"""A document's state, worked out by the database from its assignments and its gold layer."""

from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, Subquery, Value, When
from django.db.models.functions import Coalesce
from django.db.models.lookups import GreaterThanOrEqual, LessThan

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
    lock(documents)
    assignments = Assignment.objects.filter(document=OuterRef("pk"))

    def count(*statuses: str) -> Coalesce:
        counted = assignments.filter(status__in=statuses).values("document").annotate(count=Count("*"))
        return Coalesce(Subquery(counted.values("count")), 0)

    gold = Layer.objects.filter(document=OuterRef("pk"), owner=None)
    finished = count(Status.FINISHED)
    nobody_working = ~Exists(assignments.filter(status__in=Assignment.OPEN))
    complete = Q(nobody_working, GreaterThanOrEqual(finished, annotators_wanted(project)))
    has_choices = Q(GreaterThanOrEqual(finished, 2)) | ~Q(stage=Stage.ALL)
    documents.update(
        annotator_count=count(*Assignment.OPEN, Status.FINISHED),
        state=Case(
            When(Exists(gold.exclude(finished_at=None)), then=Value(State.GOLD)),
            When(Q(Exists(gold), nobody_working) & ~Q(stage=Stage.LINKS), then=Value(State.ADJUDICATING)),
            When(complete & has_choices, then=Value(State.WAITING)),
            When(complete, then=Value(State.ANNOTATED)),
            When(
                Exists(assignments.filter(status__in=[Status.STARTED, Status.FINISHED])), then=Value(State.IN_PROGRESS)
            ),
            When(nobody_working, then=Value(State.NEW)),
            default=Value(State.ASSIGNED),
        ),
    )
