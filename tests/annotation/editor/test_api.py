import pytest

from annotation.layers.models import Layer
from annotation.layers.writing import start_layer
from annotation.projects.work import open_layer
from corpus.document import Link
from tests.annotation.editor.driving import before, event, span

TEXT = "باران صدمه زیادی خواهد زد. سیل آمد. مردم دیروز رفتند."
PROPOSED = {"origin": "rule", "confirmed": False}
READS = ["", "history/", "overview/", "mark/?id=e1", "pair/?source=e1&target=e2", "tree/?sentence=0", "timeline/"]
WRITES = ["edit/", "undo/", "redo/", "restore/", "finish/", "reopen/"]


class Api:
    def __init__(self, client, layer):
        self.client, self.layer, self.url = client, layer, f"/api/layers/{layer.pk}/"

    def get(self, path):
        return self.client.get(self.url + path)

    def post(self, path, **body):
        version = Layer.objects.get(pk=self.layer.pk).version
        whole = {"base_version": version, "version": version, "operations": [], **body}
        return self.client.post(self.url + path, whole, content_type="application/json")

    def edit(self, *operations):
        return self.post("edit/", operations=operations)

    @property
    def saved(self):
        return Layer.objects.get(pk=self.layer.pk).annotations


@pytest.fixture
def api(prepared, annotator, client_of):
    marks = [event("e1", TEXT, "آمد"), event("e2", TEXT, "رفتند", **PROPOSED), event("e3", TEXT, "سیل", **PROPOSED)]
    links = [Link("l1", "e1", "e2", "AFTER", **PROPOSED), before("l2", "e1", "t0"), before("l3", "t0", "e2")]
    return Api(client_of(annotator), open_layer(document=prepared(TEXT, marks, links), user=annotator))


def test_a_layer_is_closed_to_teammates_and_read_only_for_curators(api, client_of, teammate, outsider, curator):
    page = f"/documents/{api.layer.document_id}/?layer={api.layer.pk}"
    for user, read, write in [(teammate, 404, 404), (outsider, 404, 404), (curator, 200, 403)]:
        other = Api(client_of(user), api.layer)
        assert {other.get(path).status_code for path in READS} | {other.client.get(page).status_code} == {read}
        assert {other.post(path).status_code for path in WRITES} == {write}
    assert Layer.objects.count() == 1


def test_curators_edit_the_gold_which_annotators_never_see(api, client_of, curator):
    gold = start_layer(document=api.layer.document, owner=None, actor=curator)
    assert Api(api.client, gold).get("").status_code == 404
    hers = Api(client_of(curator), gold)
    assert hers.edit({"op": "remove", "id": "e3"}).status_code == 200
    assert hers.post("finish/", proposals="accept").json()["finished"]
    assert "Reopen" in hers.edit({"op": "remove", "id": "e1"}).json()["detail"]


def test_a_proposal_that_was_altered_is_told_from_one_that_was_only_accepted(api):
    api.edit(
        {"op": "change", "id": "e1", "attrs": {"class": "STATE"}},
        {"op": "change", "id": "e2", "confirmed": True},
        {"op": "change", "id": "e3", "attrs": {"class": "STATE"}},
        {"op": "change", "id": "l1", "relation": "BEFORE"},
    )
    assert [id for id, item in (api.saved.marks | api.saved.links).items() if item.edited] == ["e3", "l1"]


def test_attributes_follow_an_extent_unless_they_were_chosen(api):
    api.edit(
        {
            "op": "add_mark",
            "mark": {"id": "e4", "tag": "EVENT", "spans": [span(TEXT, "صدمه")], "attrs": {"class": "I_STATE"}},
        }
    )
    assert api.saved.marks["e4"].attrs["pos"] == "NOUN"
    api.edit({"op": "change", "id": "e4", "spans": [span(TEXT, "صدمه"), span(TEXT, "خواهد زد")]})
    assert api.saved.marks["e4"].attrs.items() >= {"class": "I_STATE", "pos": "VERB", "tense": "FUTURE"}.items()


@pytest.mark.parametrize(
    ("operation", "cause"),
    [
        ({"op": "add_mark", "mark": {"id": "e9", "tag": "EVENT", "spans": [[3, 900]]}}, "not within the text"),
        ({"op": "add_mark", "mark": {"id": "t9", "tag": "TIMEX3", "spans": [[5, 6]]}}, "covers no text"),
        ({"op": "add_link", "link": {"id": "l9", "source": "e1", "target": "e9", "relation": "BEFORE"}}, "not there"),
        ({"op": "change", "id": "e1", "spans": "all"}, "can't be read"),
        ({"op": "change", "id": "l2", "spans": [[0, 1]]}, "has no spans"),
    ],
)
def test_a_broken_edit_is_refused_with_its_cause(api, operation, cause):
    answer = api.edit({"op": "remove", "id": "e3"}, operation)
    assert answer.status_code == 400 and cause in answer.json()["detail"]
    assert "e3" in api.saved.marks


def test_a_proposal_that_contradicts_her_answers_is_no_finding(api):
    assert api.get("overview/").json()["findings"] == []
    assert api.get("pair/?source=e1&target=e2").json()["conflicts"]["AFTER"] == ["l2", "l3"]


@pytest.mark.parametrize(("proposals", "marks"), [("accept", {"t0", "e1", "e2", "e3"}), ("drop", {"t0", "e1", "e2"})])
def test_finishing_leaves_no_proposal(api, proposals, marks):
    assert api.post("finish/").status_code == 400
    assert api.post("finish/", proposals=proposals, version=9).status_code == 409
    assert api.post("finish/", proposals=proposals).json()["finished"]
    assert (api.saved.marks.keys(), api.saved.links.keys()) == (marks, {"l2", "l3"})
    assert all(mark.confirmed for mark in api.saved.marks.values())


def test_a_refused_finish_changes_nothing(api):
    api.edit({"op": "change", "id": "l1", "confirmed": True})
    unfinished = api.saved
    assert "contradict" in api.post("finish/", proposals="drop").json()["detail"]
    assert api.saved == unfinished


def test_history_names_what_is_gone(api):
    api.edit({"op": "change", "id": "e3", "confirmed": True})
    api.edit({"op": "remove", "id": "e3"})
    lines = [revision["changes"] for revision in api.get("history/").json()]
    assert lines == [["Removed «\u2068سیل\u2069»"], ["Accepted «\u2068سیل\u2069»"], []]


def test_a_document_waits_for_its_suggestions_unless_she_says_not_to(document, annotator, client_of):
    client, url = client_of(annotator), f"/documents/{document.pk}/"
    assert "Start without suggestions" in client.get(url).text and not document.layers.exists()
    assert 'id="editor-data"' in client.post(url, follow=True).text
    api = Api(client, document.layers.get())
    api.edit({"op": "add_mark", "mark": {"id": "e1", "tag": "EVENT", "spans": [[12, 17]]}})
    overview = api.get("overview/").json()
    assert [finding["kind"] for finding in overview["findings"]] == ["missing-attribute"]
    assert overview["questions"] == api.get("tree/?sentence=0").json() == []


def test_the_guideline_is_in_both_languages(annotator, client_of):
    client = client_of(annotator)
    assert "compound verb" in client.get("/guideline/").text
    assert "فعل مرکب" in client.get("/guideline/", headers={"Accept-Language": "fa"}).text
