"""Who annotates what: by hand, or by asking for the next document."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from msgspec.structs import replace

from annotation.jobs.models import Job
from annotation.layers.models import Layer
from annotation.layers.storage import load
from annotation.layers.writing import set_finished, start_layer
from annotation.learning.kinds import PREANNOTATE
from annotation.projects.models import Assignment, Document, Project
from annotation.projects.states import annotators_wanted, lock, refresh_states
from corpus.errors import Refusal

State, Stage, Status = Document.State, Document.Stage, Assignment.Status


def workers(project: Project) -> QuerySet[User]:
    """Those who can be given work."""
    members = Q(pk__in=project.memberships.values("user"))
    return User.objects.filter(members | Q(is_superuser=True), is_active=True).order_by("username")


@transaction.atomic
def assign(*, project: Project, documents: QuerySet[Document], users: Sequence[User]) -> None:
    """Gives each document to each person. Work that she was withdrawn from carries on where she left it."""
    lock(documents)
    ids = list(documents.values_list("pk", flat=True))
    rows = [Assignment(project=project, document_id=id, user=user) for id in ids for user in users]
    Assignment.objects.bulk_create(rows, ignore_conflicts=True)
    withdrawn = Assignment.objects.filter(document__in=ids, user__in=users, status=Status.WITHDRAWN)
    withdrawn.filter(layer=None).update(status=Status.ASSIGNED)
    withdrawn.update(status=Status.STARTED)
    refresh_states(project, project.documents.filter(pk__in=ids))


@transaction.atomic
def withdraw(*, project: Project, assignments: QuerySet[Assignment]) -> int:
    """Frees the unfinished ones for someone else, and says how many they were. Their layers are kept."""
    unfinished = assignments.filter(status__in=Assignment.OPEN)
    documents = project.documents.filter(pk__in=list(unfinished.values_list("document", flat=True)))
    lock(documents)
    count = unfinished.update(status=Status.WITHDRAWN)
    refresh_states(project, documents)
    return count


def withdraw_the_absent(project: Project) -> None:
    """No document waits for someone who has left or was deactivated."""
    withdraw(project=project, assignments=project.assignments.exclude(user__in=workers(project)))


@transaction.atomic
def reopen(layer: Layer) -> None:
    """If its annotator has left, the document goes to someone else."""
    set_finished(layer=layer, finished=False)
    withdraw_the_absent(layer.document.project)


@transaction.atomic
def next_document(*, project: Project, user: User) -> Document | None:
    """What she has started, else what she was given, else one that still wants an annotator and is now hers."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)  # a double click takes one document
    documents = project.documents.filter(deleted_at=None).exclude(state=State.GOLD)
    order = ["-uncertainty", "pk"] if project.queue_order == Project.QueueOrder.LEAST_SURE else ["pk"]
    hers = project.assignments.filter(user=user)
    wanting = (
        documents.filter(annotator_count__lt=annotators_wanted(project))
        .exclude(state=State.ADJUDICATING)
        .exclude(pk__in=hers.values("document"))
        .order_by("-started", *order)  # complete a document before beginning another
    )
    started, given = (
        documents.filter(pk__in=hers.filter(status=status).values("document")).order_by(*order)
        for status in (Status.STARTED, Status.ASSIGNED)
    )
    # Opening a document freezes its proposals, so it stays out of the queue while they are on their way.
    is_preparing = project.jobs.filter(kind=PREANNOTATE.name, state__in=Job.ACTIVE).exists()
    ready = Q(started=True) | ~Q(proposed_by="") if is_preparing else Q()
    if document := started.first() or given.filter(ready).first():
        return document
    if document := wanting.filter(ready).select_for_update(no_key=True).first():
        assign(project=project, documents=project.documents.filter(pk=document.pk), users=[user])
        document.refresh_from_db()
        return document
    if is_preparing and (given.exists() or wanting.exists()):
        raise Refusal(_("The next documents are still being pre-annotated. Try again in a moment."))
    return None


def open_layer(*, document: Document, user: User) -> Layer:
    """Her layer. A new one starts from the proposals, less their links while events come first."""
    if existing := document.layers.filter(owner=user).first():
        return existing
    with transaction.atomic():
        row = Document.objects.filter(pk=document.pk)
        lock(row)
        if document.project.events_first:
            row.filter(started=False).update(stage=Stage.EVENTS)
        document.refresh_from_db()
        marks_alone = (
            replace(load(document, parse=False).annotations, links={}) if document.stage == Stage.EVENTS else None
        )
        return start_layer(document=document, owner=user, actor=user, annotations=marks_alone)
