from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.urls import reverse

from annotation.layers.storage import store_proposals
from annotation.layers.writing import finish, set_finished, start_layer
from annotation.learning.requests import request_preannotation
from annotation.projects.lifecycle import change_settings
from annotation.projects.models import Role
from annotation.projects.work import assign, next_document, open_layer, withdraw
from corpus.document import Annotations
from corpus.errors import Refusal
from tests.annotation.projects.helpers import JSON, add_documents, annotate, state_of
from tests.conftest import person


def work_through(project, user):
    done = []
    while document := next_document(project=project, user=user):
        finish(layer=open_layer(document=document, user=user))
        done.append(document)
    return done


def test_a_document_goes_from_new_to_gold_and_back(project, document, annotator, teammate, curator):
    seen = [state_of(document)]
    assign(project=project, documents=project.documents.all(), users=[annotator, teammate])
    seen.append(state_of(document))
    first = annotate(document, annotator)
    seen.append(state_of(document))
    annotate(document, teammate)
    seen.append(state_of(document))
    gold = start_layer(document=document, owner=None, actor=curator)
    seen.append(state_of(document))
    finish(layer=gold)
    seen.append(state_of(document))
    for layer in (gold, first):
        set_finished(layer=layer, finished=False)
        seen.append(state_of(document))
    assert " ".join(seen) == "new assigned in_progress waiting adjudicating gold adjudicating in_progress"


def test_asking_for_more_annotators_puts_a_finished_document_back_in_the_queue(project, document, annotator, teammate):
    annotate(document, annotator)
    assert state_of(document) == "annotated"
    assert next_document(project=project, user=teammate) is None
    change_settings(project=project, settings={"annotators_per_document": 2})
    assert state_of(document) == "in_progress"
    assert next_document(project=project, user=teammate) == document
    assert next_document(project=project, user=annotator) is None


def test_each_document_goes_to_as_many_people_as_asked(project, annotator, teammate, curator):
    change_settings(project=project, settings={"annotators_per_document": 2})
    documents = add_documents(project, 3)
    assert [work_through(project, user) for user in (annotator, teammate, curator)] == [documents, documents, []]


def test_the_doubled_share_is_exact_and_spread_out(project, annotator, teammate):
    change_settings(project=project, settings={"doubled_percent": 10})
    documents = add_documents(project, 100)
    assign(project=project, documents=project.documents.all(), users=[annotator])
    doubled = work_through(project, teammate)
    assert len(doubled) == 10
    assert 4 <= len(set(doubled) & set(documents[:50])) <= 6


def test_her_own_work_comes_before_the_queue(project, annotator):
    free, given, begun = add_documents(project, 3)
    assign(project=project, documents=project.documents.filter(pk=given.pk), users=[annotator])
    annotate(begun, annotator, finished=False)
    assert work_through(project, annotator) == [begun, given, free]


def test_least_sure_first(project, annotator):
    change_settings(project=project, settings={"queue_order": "least_sure"})
    documents = add_documents(project, 3)
    for document, uncertainty in zip(documents, (0.2, 0.9, 0.5), strict=True):
        store_proposals(document=document, proposals=Annotations(), by="model", uncertainty=uncertainty)
    assert work_through(project, annotator) == [documents[1], documents[2], documents[0]]


def test_a_document_waits_for_its_proposals(project, document, annotator):
    request_preannotation(project=project, actor=None)
    with pytest.raises(Refusal, match="still being pre-annotated"):
        next_document(project=project, user=annotator)
    store_proposals(document=document, proposals=Annotations(), by="rules")
    assert next_document(project=project, user=annotator) == document


def test_withdrawn_work_goes_to_another_and_is_kept(project, document, annotator, teammate):
    layer = annotate(document, annotator, finished=False)
    assert withdraw(project=project, assignments=project.assignments.all()) == 1
    assert next_document(project=project, user=annotator) is None
    assert next_document(project=project, user=teammate) == document
    assign(project=project, documents=project.documents.all(), users=[annotator])
    assert annotator.assignments.values_list("status", "layer").get() == ("started", layer.pk)


def test_people_who_ask_at_once_get_different_documents(transactional_db, project):
    add_documents(project, 6)
    people = [person(f"person{n}", project, Role.ANNOTATOR) for n in range(4)]

    def ask(user):
        try:
            return next_document(project=project, user=user).pk
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        taken = list(pool.map(ask, people * 2))
    assert len(set(taken)) == 4
    assert taken[:4] == taken[4:]


def test_assigning_by_hand_in_the_list(project, curator, annotator, client_of):
    ticked, other, _ = add_documents(project, 3)
    url, client = reverse("change-documents", args=[project.pk]), client_of(curator)
    client.post(url, {"action": "assign", "user": annotator.pk, "document": [ticked.pk]})
    client.post(f"{url}?q=text-1", {"action": "assign", "user": annotator.pk, "all": "on"})
    assert [each.document for each in annotator.assignments.all()] == [ticked, other]
    answer = client.post(url, {"action": "assign", "user": annotator.pk}, follow=True)
    assert "Tick some documents first" in answer.text
    assert client_of(annotator).post(reverse("next-document", args=[project.pk])).url == reverse(
        "editor", args=[ticked.pk]
    )


def test_the_api_assigns_only_to_members(project, document, curator, annotator, outsider, client_of):
    url, client = reverse("api-assignments", args=[project.pk]), client_of(curator)
    refused = client.post(url, {"documents": [document.pk], "users": ["annotator", "outsider"]}, JSON)
    assert refused.json() == {"detail": "outsider is not an active member of this project."}
    assert client.post(url, {"documents": [document.pk], "users": ["annotator"]}, JSON).status_code == 204
    [made] = client.get(url).json()["results"]
    assert client.delete(f"{url}{made['id']}/").status_code == 204
    assert state_of(document) == "new"


def test_a_curator_reopens_finished_work(document, curator, annotator, client_of):
    layer = annotate(document, annotator)
    client_of(curator).post(document.get_absolute_url(), {"reopen": layer.pk})
    assert state_of(document) == "in_progress"
    assert next_document(project=document.project, user=annotator) == document


def test_an_annotator_gives_back_what_she_opened_by_mistake(project, document, annotator, teammate, client_of):
    annotate(document, teammate)
    client = client_of(annotator)
    assert "Needs no more annotators" in client.get(project.get_absolute_url()).text
    assert client.post(reverse("api-layers", args=[document.pk])).json()["owner"] == "annotator"
    assert state_of(document) == "in_progress"
    client.post(reverse("give-back", args=[project.pk, document.pk]))
    assert state_of(document) == "annotated"


def test_reopened_work_of_someone_who_has_left_goes_to_another(
    project, document, curator, annotator, teammate, client_of
):
    url = reverse("api-reopen-assignment", args=[project.pk, annotate(document, annotator).assignment.pk])
    assert client_of(curator).post(url).json()["status"] == "started"
    annotate(document, annotator)
    annotator.memberships.all().delete()
    assert client_of(curator).post(url).json()["status"] == "withdrawn"
    assert next_document(project=project, user=teammate) == document
