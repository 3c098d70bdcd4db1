import random
from collections import Counter
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from annotation.dashboard.statistics import count, tables
from annotation.dashboard.totals import project_counts
from annotation.layers.models import Layer
from annotation.layers.storage import finished_layers, load_layers
from annotation.layers.writing import overwrite, set_finished, start_layer
from annotation.projects.lifecycle import set_documents_deleted
from annotation.projects.work import assign
from corpus.document import Annotations, Document, Link, creation_time
from corpus.edits import AddMark
from corpus.schema import CLASSES
from tests.annotation.projects.helpers import add_documents, annotate, change, event
from tests.conftest import TEXT

MARKS = [creation_time("2018"), event("e1", "باران", pos="NOUN"), event("e2", "بارید"), event("e3", "صدمه…خواهد زد")]
LINKS = [Link("l1", "e2", "e3", "BEFORE"), Link("l2", "e3", "e1", "AFTER"), Link("l3", "e3", "t0", "AFTER")]


def test_the_papers_tables():
    counts = count(Document("rain", TEXT, annotations=Annotations.of(MARKS, LINKS)))
    rows = {table.name: {row.value: row.count for row in table.rows} for table in tables(counts)}
    assert rows["pos"] == {"VERB": 2, "NOUN": 1}
    assert rows["event_relation"] == {"BEFORE": 2}
    assert rows["relation"] == {"AFTER": 2, "BEFORE": 1}
    assert rows["ends"] == {"event-event": 2, "creation": 1}
    assert rows["extent"] == {"word": 2, "split": 1}
    assert "time_type" not in rows


def test_the_running_total_is_always_that_of_a_recount(project, annotator, teammate, curator):
    documents, chance = add_documents(project, 3), random.Random(1)
    totals = set()
    for _ in range(60):
        document = chance.choice(documents)
        document.refresh_from_db()
        if document.deleted_at or chance.random() < 0.15:
            row = project.documents.filter(pk=document.pk)
            set_documents_deleted(project=project, documents=row, deleted=not document.deleted_at)
        else:
            layer = start_layer(document=document, owner=chance.choice([annotator, teammate, None]), actor=curator)
            if chance.random() < 0.5:
                set_finished(layer=layer, finished=not layer.finished_at)
            else:
                marks = [event("e1", "بارید", **{"class": chance.choice(list(CLASSES))})]
                overwrite(layer=layer, actor=curator, annotations=Annotations.of(marks), kind="edit")
        recount = sum((count(source) for _, source in load_layers(finished_layers(project))), Counter())
        assert project_counts(project) == recount
        totals.add(str(recount))
    assert len(totals) > 10


def test_progress_and_working_time(project, annotator, teammate, curator, client_of):
    done, begun, _, deleted = add_documents(project, 4)
    assign(project=project, documents=project.documents.all(), users=[annotator])
    set_documents_deleted(project=project, documents=project.documents.filter(pk=deleted.pk), deleted=True)
    annotate(done, annotator, *MARKS[1:])
    layer = annotate(begun, annotator, finished=False)
    for mark, pause in zip(MARKS[1:], (120, 3600, 60), strict=True):
        Layer.objects.filter(pk=layer.pk).update(updated_at=timezone.now() - timedelta(seconds=pause))
        change(layer, AddMark(mark))

    client = client_of(curator)
    board = client.get(reverse("api-dashboard", args=[project.pk])).json()
    hers, idle = board["people"]
    assert (hers["finished"], hers["started"], hers["assigned"], idle["username"]) == (1, 1, 1, "teammate")
    assert 180 <= hers["working_seconds"] < 200
    assert {state: n for state, n in board["states"].items() if n} == {"annotated": 1, "in_progress": 1, "assigned": 1}
    assert client.get(reverse("api-statistics", args=[project.pk])).json()["size"]["EVENT"] == 3
    page = client.get(reverse("dashboard", args=[project.pk])).text
    assert "3 min" in page
    assert "Events by part of speech" in page


def test_an_annotator_sees_only_her_own_progress(project, document, annotator, teammate, client_of):
    annotate(document, teammate, *MARKS[1:])
    page = client_of(annotator).get(reverse("dashboard", args=[project.pk])).text
    assert "Your progress" in page
    assert "teammate" not in page
    assert "Events by" not in page
