"""Keeping the index true. A change only marks its layer as stale; whoever needs the index next brings it up to date."""

import time
from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING
from uuid import uuid4

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.db.models import Model, QuerySet
from django.db.models.functions import Length
from django.db.models.lookups import LessThanOrEqual
from django.utils.translation import gettext as _

from annotation.jobs.models import Job
from annotation.jobs.queueing import enqueue
from annotation.layers.storage import load
from annotation.projects.models import Document, Project
from annotation.search.kinds import INDEX
from annotation.search.models import GOLD, TEXT, Labelling, Posting, Stale
from annotation.search.terms import LayerTerms, Postings, text_postings

if TYPE_CHECKING:
    from annotation.jobs.running import Run

SECONDS_IN_A_REQUEST = 0.4  # what is still stale after that is left to a job
LONGEST_IN_A_REQUEST = 30_000  # characters; a longer document is, too
_ROWS_PER_INSERT = 500
Row = tuple[int | str | None, ...]


def mark_stale(document: Document, layers: Sequence[int]) -> None:
    rows = [Stale(project_id=document.project_id, document=document, layer=layer, stamp=uuid4()) for layer in layers]
    Stale.objects.bulk_create(rows, update_conflicts=True, unique_fields=["document", "layer"], update_fields=["stamp"])


def _insert(model: type[Model], columns: str, rows: list[Row]) -> None:
    """Several times as fast as bulk_create, which makes an object of each of a document's hundreds of rows."""
    names = [connection.ops.quote_name(name) for name in f"project_id document_id layer {columns}".split()]
    blanks = f"({', '.join(['%s'] * len(names))})"
    with connection.cursor() as cursor:
        for first in range(0, len(rows), _ROWS_PER_INSERT):
            some = rows[first : first + _ROWS_PER_INSERT]
            sql = f"INSERT INTO {model._meta.db_table} ({', '.join(names)}) VALUES {', '.join([blanks] * len(some))}"
            cursor.execute(sql, list(chain.from_iterable(some)))


def index_document(id: int) -> None:
    """Indexes what is stale of a document. The work is done outside the transaction."""
    if not (stale := list(Stale.objects.filter(document=id).order_by("layer"))):
        return
    row = Document.objects.select_related("content").get(pk=id)
    document, layers = load(row), row.layers.in_bulk([each.layer for each in stale])
    for each in stale:
        where, owner = (row.project_id, id, each.layer), None
        postings: Postings = text_postings(document) if each.layer == TEXT else {}
        labellings: list[Row] = []
        if layer := layers.get(each.layer):
            terms = LayerTerms(document.with_annotations(layer.annotations), is_finished=bool(layer.finished_at))
            postings, owner = terms.postings, layer.owner_id or GOLD
            labellings = [
                (*where, owner, lemma, terms.shown[lemma], label, events)
                for (lemma, label), events in terms.labellings.items()
            ]
        rows: list[Row] = [(*where, owner, key, " ".join(places)) for key, places in postings.items()]
        with transaction.atomic():
            if not Stale.objects.filter(pk=each.pk, stamp=each.stamp).delete()[0]:
                continue  # it changed again, or someone else has indexed it
            for model in (Posting, Labelling):
                model.objects.filter(document=id, layer=each.layer).delete()
            _insert(Posting, "owner key places", rows)
            _insert(Labelling, "owner lemma shown label events", labellings)


def _stale_documents(project: Project) -> "QuerySet[Stale, int]":
    return Stale.objects.filter(project=project).order_by("-id").values_list("document", flat=True)


def catch_up(*, project: Project, actor: User) -> Job | None:
    """Brings the index up to date, the latest changes first. If that would take long, the job that is doing so."""
    deadline = time.monotonic() + SECONDS_IN_A_REQUEST
    stale = _stale_documents(project)
    short = stale.filter(LessThanOrEqual(Length("document__content__text"), LONGEST_IN_A_REQUEST))
    while stale.exists():
        if time.monotonic() > deadline or (document := short.first()) is None:
            with transaction.atomic():
                running = project.jobs.filter(kind=INDEX.name, state__in=Job.ACTIVE).first()
                return running or enqueue(INDEX, project=project, actor=actor)
        index_document(document)
    return None


def index_in_job(run: "Run") -> dict[str, int]:
    documents = list(dict.fromkeys(_stale_documents(run.project)))
    for done, document in enumerate(documents):
        run.progress(done / len(documents), _("Indexing documents"))
        index_document(document)
    return {"documents": len(documents)}
