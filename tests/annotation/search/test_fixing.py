import pytest
from django.urls import reverse
from playwright.sync_api import expect

from annotation.layers import writing
from annotation.layers.models import Layer
from annotation.projects.lifecycle import set_documents_deleted
from annotation.projects.models import Project, Role
from annotation.search.models import Fix
from corpus.document import Mark
from corpus.edits import AddMark, Change, Remove

STATE = {"class": "STATE"}


@pytest.fixture
def layers(add_text, label, annotator):
    """«صدمه زدن» is an occurrence once and a state twice. «آمدن» is always an occurrence."""
    made = [
        label(add_text("سیل آمد و صدمه زد."), annotator, {"e1": "آمد", "e2": "صدمه زد"}),
        label(add_text("باد آمد و صدمه زیادی خواهد زد."), annotator, {"e1": "آمد", "e2": ("صدمه … خواهد زد", STATE)}),
        label(add_text("تگرگ صدمه مي‌زند."), None, {"e2": ("صدمه مي‌زند", STATE)}),
    ]
    writing.finish(layer=made[1])
    return made


@pytest.fixture
def api(client_of, curator, project):
    client = client_of(curator)

    def call(route, *arguments, body=None, **query):
        url = reverse(f"api-{route}", args=[project.pk, *arguments])
        return client.get(url, query).json() if body is None else client.post(url, body, "application/json")

    return call


@pytest.fixture
def fix(api):
    def post(chosen, attribute="class", value="OCCURRENCE"):
        return api("fixes", body={"hits": [hit["choice"] for hit in chosen], "attribute": attribute, "value": value})

    return post


def stored():
    return [layer.annotations for layer in Layer.objects.order_by("pk")]


def test_a_lemma_with_two_classes_is_listed(layers, api, found, project):
    (row,) = api("consistency")["results"]
    assert (row["shown"], row["classes"]) == ("صدمه زدن", {"STATE": 2, "OCCURRENCE": 1})
    assert found(labelled=row["lemma"], **STATE) == ["صدمه خواهد زد", "صدمه مي‌زند"]
    assert api("consistency", annotator="annotator")["results"][0]["classes"] == {"STATE": 1, "OCCURRENCE": 1}
    assert api("consistency", annotator="(gold)")["count"] == 0
    for deleted in (True, False):
        first = project.documents.filter(pk=layers[0].document_id)
        set_documents_deleted(project=project, documents=first, deleted=deleted)
        assert api("consistency")["count"] == (not deleted)


def test_an_unconfirmed_proposal_is_no_inconsistency(layers, api, annotator):
    writing.edit(layer=layers[0], actor=annotator, operations=[Change("e2", confirmed=False)], base_version=1)
    assert api("consistency")["count"] == 0


def test_a_fix_changes_the_chosen_marks_and_is_undone_once(layers, api, fix, hits, curator):
    before = stored()
    made = fix(hits(**STATE)).json()
    assert (made["size"], api("consistency")["count"], hits(**STATE)) == (2, 0, [])
    assert layers[1].revisions.last().actor == curator
    assert api("undo-fix", made["id"], body={}).json() == {"restored": 2, "left": 0}
    assert stored() == before
    assert api("consistency")["count"] == 1
    assert api("undo-fix", made["id"], body={}).status_code == 400
    assert api("fixes")["results"][0]["undone_at"]


def test_undoing_leaves_what_was_changed_since(layers, api, fix, hits, curator):
    made = fix(hits(**STATE)).json()
    writing.edit(layer=layers[2], actor=curator, operations=[Change("e2", {"class": "I_STATE"})], base_version=2)
    assert api("undo-fix", made["id"], body={}).json() == {"restored": 1, "left": 1}
    assert [layer.marks["e2"].attrs["class"] for layer in stored()] == ["OCCURRENCE", "STATE", "I_STATE"]


@pytest.mark.parametrize(
    "operations",
    [[Change("e2", {"class": "I_STATE"})], [Remove("e2")], [Remove("e2"), AddMark(Mark("e2", "EVENT", ((0, 4),)))]],
)
def test_a_mark_changed_since_the_search_stops_the_whole_fix(layers, fix, hits, curator, operations):
    chosen = hits(**STATE)
    writing.edit(layer=layers[2], actor=curator, operations=operations, base_version=1)
    before = stored()
    assert "Nothing was changed" in fix(chosen).json()["detail"]
    assert stored() == before


def test_a_fix_that_makes_no_sense_is_refused(layers, fix, hits):
    before, chosen = stored(), hits(**STATE)
    refused = [
        fix([]),
        fix(chosen, value="STATE"),
        fix(chosen, value="NONSENSE"),
        fix(chosen, "type", "DATE"),
        fix([{"choice": "nonsense"}]),
        fix([{"choice": f"{layers[0].pk}:1:e9"}]),
    ]
    assert [response.status_code for response in refused] == [400] * len(refused)
    assert stored() == before and not Fix.objects.exists()


def test_a_fix_stays_in_its_project(layers, hits, curator, client_of):
    other = Project.objects.create(name="Other")
    other.memberships.create(user=curator, role=Role.CURATOR)
    body = {"hits": [hits(**STATE)[0]["choice"]], "attribute": "class", "value": "I_STATE"}
    response = client_of(curator).post(reverse("api-fixes", args=[other.pk]), body, "application/json")
    assert "not in this project" in response.json()["detail"]


@pytest.mark.browser
def test_a_curator_goes_from_the_list_to_a_fix_and_back(page_of, layers, curator, project):
    page, before = page_of(curator), stored()
    page.goto(reverse("consistency", args=[project.pk]))
    page.get_by_role("link", name="State 2").click()
    expect(page.get_by_role("button", name="Change", exact=True)).to_be_disabled()
    page.get_by_label("Choose all on this page").check()
    page.get_by_label("Give the chosen marks").select_option("class=OCCURRENCE")
    page.get_by_role("button", name="Change", exact=True).click()
    expect(page.locator(".notice")).to_contain_text("2 marks were changed")
    page.get_by_role("link", name="Fixes").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".notice")).to_contain_text("2 marks have their old values")
    assert stored() == before


@pytest.mark.browser
def test_a_mark_a_link_and_a_word_open_in_the_editor(page_of, add_text, label, annotator, curator, project):
    label(add_text("سیل آمد و صدمه زیادی زد."), annotator, {"e1": "آمد", "e2": "صدمه … زد"}, "e1 BEFORE e2")
    page = page_of(curator)
    shown = {
        "lemma=صدمه زدن": ("#details", "صدمه"),
        "relation=AFTER": ("#dock", "آمد"),
        "word=سیل": ("#details", "سیل"),
    }
    for query, (panel, words) in shown.items():
        page.goto(f"{reverse('search', args=[project.pk])}?{query}")
        page.locator(".kwic").click()
        expect(page.locator(panel)).to_contain_text(words, timeout=20_000)
