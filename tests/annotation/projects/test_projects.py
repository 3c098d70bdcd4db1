import pytest
from django.urls import reverse
from lxml import html

from annotation.layers.storage import add_document, load
from annotation.projects.models import Project, Role
from annotation.projects.work import next_document
from corpus.document import Document
from tests.annotation.projects.helpers import JSON, add_documents, annotate, event, state_of


def listed(client, project, **query):
    rows = client.get(reverse("api-documents", args=[project.pk]), query).json()["results"]
    assert [row.name for row in client.get(project.get_absolute_url(), query).context["page"]] == [
        row["name"] for row in rows
    ]
    return [row["name"] for row in rows]


def test_an_admin_makes_a_project_and_runs_it(admin, client_of):
    client = client_of(admin)
    assert "Another project has this name" in client.post(reverse("new-project"), {"name": "Rain", "lang": "fa"}).text
    client.post(reverse("new-project"), {"name": "News", "lang": "en"})
    assert Project.objects.get(name="News", lang="en").memberships.get(user=admin).role == Role.ADMIN


def test_settings_are_checked_and_saved(project, admin, client_of):
    client, url = client_of(admin), reverse("project-settings", args=[project.pk])
    form = client.get(url).context["form"].initial | {"annotators_per_document": "۳", "events_first": "on"}
    assert "Nothing was saved" in client.post(url, form | {"doubled_percent": 101}).text
    client.post(url, form)
    api = reverse("api-project", args=[project.pk])
    assert "annotators_per_document" in client.patch(api, {"annotators_per_document": 0}, JSON).json()["fields"]
    saved = client.patch(api, {"suggestions": "rules", "lang": "en"}, JSON).json()
    assert [saved[name] for name in ("annotators_per_document", "events_first", "suggestions", "lang")] == [
        3, True, "rules", "fa",
    ]  # fmt: skip


def test_the_list_filters(project, curator, annotator, teammate, client_of):
    first, second = add_documents(project, 2)
    add_document(project=project, source=Document("kish", "متن", meta={"title": "سفر به كيش"}))
    annotate(first, annotator)
    annotate(second, teammate, finished=False)
    client = client_of(curator)
    assert listed(client, project, q="کیش سفر") == ["kish"]
    assert listed(client, project, state="annotated") == ["text-0"]
    assert listed(client, project, annotator="teammate") == ["text-1"]
    assert listed(client, project, order="name") == ["kish", "text-0", "text-1"]
    assert listed(client_of(annotator), project, status="started") == []
    assert client.get(reverse("api-documents", args=[project.pk]), {"state": "odd"}).status_code == 400


def test_lists_are_paged_and_their_queries_do_not_grow(
    project, curator, annotator, client_of, django_assert_max_num_queries
):
    for document in add_documents(project, 60)[:20]:
        annotate(document, annotator)
    client = client_of(curator)
    page = client.get(reverse("api-documents", args=[project.pk])).json()
    assert (page["count"], len(page["results"]), len(client.get(page["next"]).json()["results"])) == (60, 50, 10)
    for route in ("documents", "api-documents", "dashboard"):
        with django_assert_max_num_queries(18):
            client.get(reverse(route, args=[project.pk]))


def test_deleting_a_document_asks_first_and_can_be_undone(project, document, curator, annotator, teammate, client_of):
    layer = annotate(document, annotator, event("e1", "بارید"), finished=False)
    client, url = client_of(curator), reverse("change-documents", args=[project.pk])
    assert "Delete 1 document?" in client.post(url, {"action": "delete", "all": "on"}).text
    assert listed(client, project) == ["rain"]
    client.post(url, {"action": "delete", "document": document.pk, "confirmed": ""})
    assert (listed(client, project), listed(client, project, state="deleted")) == ([], ["rain"])
    assert listed(client_of(annotator), project, state="deleted") == []
    assert next_document(project=project, user=annotator) is None
    assert client.post(reverse("api-restore-document", args=[document.pk])).json()["deleted_at"] is None
    assert state_of(document) == "in_progress"
    assert document.layers.get().json == layer.json


def test_deleting_a_project_asks_first_and_can_be_undone(project, admin, annotator, client_of):
    client, url = client_of(admin), reverse("delete-project", args=[project.pk])
    assert "Delete <bdi>Rain</bdi>?" in client.get(url).text
    assert client_of(annotator).get(project.get_absolute_url()).status_code == 200
    assert "Deleted projects" in client.post(url, follow=True).text
    assert client_of(annotator).get(project.get_absolute_url()).status_code == 404
    assert client_of(annotator).post(reverse("restore-project", args=[project.pk])).status_code == 404
    assert client.get(reverse("api-projects"), {"deleted": "true"}).json()["count"] == 1
    client.post(reverse("restore-project", args=[project.pk]))
    assert client_of(annotator).get(project.get_absolute_url()).status_code == 200


def test_word_lists_are_read_as_people_type_them(project, curator, client_of):
    client = client_of(curator)
    typed = {"always": " زلزله\r\n\r\nسيل، سیل, آتش  سوزی", "STATE": "بیماری"}
    client.post(reverse("word-lists", args=[project.pk]), typed)
    assert client.get(reverse("api-word-lists", args=[project.pk])).json() == {
        "always": ["زلزله", "سيل", "آتش سوزی"],
        "never": [],
        "classes": {"بیماری": "STATE"},
    }


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"always": "سيل", "never": "سیل"}, "as never one"),
        ({"STATE": "ترس", "I_STATE": "ترس"}, "two classes"),
        ({"always": "واژه " * 40}, "too long"),
    ],
)
def test_word_lists_that_make_no_sense_are_refused_and_not_lost(project, curator, client_of, typed, reason):
    page = client_of(curator).post(reverse("word-lists", args=[project.pk]), typed).text
    assert reason in page
    assert all(words in page for words in typed.values())
    project.refresh_from_db()
    assert project.word_lists == {}


def test_pre_annotating_again_spares_started_documents(run_jobs, project, curator, annotator, client_of):
    def proposed(document):
        source = load(project.documents.get(pk=document.pk))
        return [source.words(mark) for mark in source.annotations.tagged("EVENT")]

    client, (started, fresh) = client_of(curator), add_documents(project, 2)
    Project.objects.update(suggestions="rules")
    client.post(reverse("api-preannotate", args=[project.pk]))
    run_jobs()
    annotate(started, annotator, finished=False)
    client.post(reverse("word-lists", args=[project.pk]), {"never": "بارید", "again": ""})
    run_jobs()
    assert "بارید" in proposed(started)
    assert "بارید" not in proposed(fresh)


def test_two_curators_who_edit_the_word_lists_at_once_lose_nothing(project, curator, admin, client_of):
    url = reverse("word-lists", args=[project.pk])
    client_of(curator).post(url, {"always": "سیل\r\nجنگ\r\nقحطی"})
    shown = dict(html.fromstring(client_of(curator).get(url).text).xpath("//main//form")[0].form_values())
    client_of(curator).post(url, shown | {"always": "سیل\r\nقحطی\r\nزلزله"})
    client_of(admin).post(url, shown | {"always": "سیل\r\nجنگ\r\nطوفان"})
    project.refresh_from_db()
    assert project.word_lists["always"] == ["سیل", "طوفان", "زلزله"]
