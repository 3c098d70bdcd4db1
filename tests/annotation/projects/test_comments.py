import pytest
from django.urls import reverse

from corpus.edits import Remove
from tests.annotation.projects.helpers import JSON, annotate, change, event


@pytest.fixture
def layer(document, annotator):
    return annotate(document, annotator, event("e1", "صدمه…خواهد زد"), finished=False)


@pytest.fixture
def question(layer, client_of):
    asked = {"mark": "e1", "text": "<b>One event?</b>", "is_question": True}
    return client_of(layer.owner).post(reverse("api-comments", args=[layer.pk]), asked, JSON).json()


def test_a_question_reaches_the_curators_and_its_answer_comes_back(project, layer, question, curator, client_of):
    change(layer, Remove("e1"))
    inbox = client_of(curator).get(reverse("questions", args=[project.pk])).text
    assert "&lt;b&gt;One event?" in inbox
    assert "صدمه خواهد زد" in inbox
    client_of(curator).post(reverse("answer", args=[project.pk, question["id"]]), {"text": "Yes."})

    client, url = client_of(layer.owner), reverse("api-comments", args=[layer.pk])
    asked, answer = client.get(url, {"mark": "e1"}).json()["results"]
    assert (asked["resolved"], answer["author"], answer["reply_to"]) == (True, "curator", asked["id"])
    client.post(url, {"text": "Why?", "reply_to": answer["id"]}, JSON)
    assert client_of(curator).get(reverse("api-dashboard", args=[project.pk])).json()["open_questions"] == 1


def test_a_reply_stays_on_its_own_layer(project, document, question, teammate, client_of):
    client, url = client_of(teammate), reverse("api-comments", args=[annotate(document, teammate).pk])
    assert client.get(reverse("api-questions", args=[project.pk])).json()["count"] == 0
    assert client.post(url, {"text": "Me too", "reply_to": question["id"]}, JSON).status_code == 400
    assert client.post(url, {"text": "Here", "mark": "e1"}, JSON).json() == {"detail": "There is no mark or link e1."}


def test_deleting_takes_nobody_elses_words(layer, question, curator, client_of):
    url = reverse("api-comment", args=[question["id"]])
    assert client_of(curator).delete(url).status_code == 403
    reply = {"text": "Yes.", "reply_to": question["id"]}
    answer = client_of(curator).post(reverse("api-comments", args=[layer.pk]), reply, JSON).json()
    assert client_of(layer.owner).delete(url).status_code == 403
    assert client_of(curator).delete(reverse("api-comment", args=[answer["id"]])).status_code == 204
    assert client_of(layer.owner).delete(url).status_code == 204
