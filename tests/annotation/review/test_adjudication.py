import pytest
from django.urls import reverse

from annotation.layers import writing
from annotation.layers.models import Layer, Revision
from annotation.layers.storage import add_document
from annotation.projects.comments import add_comment
from annotation.projects.models import Assignment, Document
from annotation.review.adjudication import check_settled
from annotation.review.staleness import stale_golds
from corpus.edits import AddLink, AddMark, Change
from corpus.errors import Refusal
from tests.corpus.layers import document as written
from tests.corpus.layers import links, mark

SHARED = {"e1": "باران", "e3": "آمد"}


class Desk:
    """A curator at the API."""

    def __init__(self, client, document):
        self.client, self.document = client, document
        self.url = reverse("api-adjudication", args=[document.pk])

    def state(self):
        return self.client.get(self.url).json()

    def merge(self):
        return self.client.post(self.url)

    def open(self):
        return [difference for difference in self.state()["differences"] if not difference["decision"]]

    def decide(self, choice, **more):
        body = {"choice": choice, **more} | ({} if "key" in more else {"key": self.open()[0]["key"]})
        return self.client.post(f"{self.url}decisions/", body, "application/json")

    @property
    def gold(self):
        return Layer.objects.get(document=self.document, owner=None)

    def words(self):
        text = self.document.content.text
        return [" ".join(text[slice(*span)] for span in event.spans) for event in self.gold.annotations.tagged("EVENT")]

    def relations(self):
        return sorted(link.relation for link in self.gold.annotations.tlinks)


@pytest.fixture
def desk(client_of, curator, story):
    return Desk(client_of(curator), story)


@pytest.fixture
def disputed(desk, hand_in, annotator, teammate):
    hand_in(annotator, SHARED | {"e2": "صدمه … زد", "e4": "سیل"}, "e1 BEFORE e2, e2 BEFORE e3, e4 BEFORE t0")
    hand_in(teammate, SHARED | {"e2": "زد"}, "e2 AFTER e1, e2 SIMULTANEOUS e3")
    desk.merge()
    return desk


def test_looking_starts_nothing_and_an_unfinished_document_is_refused(desk, story):
    assert desk.state()["gold"] is None
    assert desk.client.get(reverse("adjudicate", args=[story.pk])).status_code == 200
    assert "No one has finished" in desk.merge().json()["detail"]
    assert desk.decide("none", key="0").status_code == 400
    assert not story.layers.exists()


def test_from_two_layers_to_a_finished_gold(disputed):
    assert (disputed.words(), disputed.relations()) == (["باران", "آمد"], [])
    assert [difference["kinds"] for difference in disputed.open()] == [["extent"], ["presence"]]
    with pytest.raises(Refusal, match="Still open: 2"):
        check_settled(disputed.gold)
    disputed.decide("version", version=0, reason="one compound verb")
    assert (disputed.words(), disputed.relations()) == (["باران", "صدمه زد", "آمد"], ["BEFORE"])
    assert disputed.gold.revisions.last().note == "one compound verb"
    disputed.decide("none")
    [link] = disputed.open()  # the link of the event that was left out is gone with it
    assert [(version["by"], version["relation"]) for version in link["versions"]] == [
        (["annotator"], "BEFORE"),
        (["teammate"], "SIMULTANEOUS"),
    ]
    disputed.decide("version", version=1)
    assert (disputed.open(), disputed.relations()) == ([], ["BEFORE", "SIMULTANEOUS"])
    check_settled(disputed.gold)


def test_undo_opens_a_difference_again_and_a_change_of_mind_brings_the_links_back(disputed, curator):
    key = disputed.open()[0]["key"]
    disputed.decide("version")
    writing.step(layer=disputed.gold, actor=curator, kind=Revision.Kind.UNDO)
    assert disputed.open()[0]["key"] == key
    disputed.decide("none")
    disputed.decide("version", key=key, version=1)
    assert (disputed.words(), disputed.relations()) == (["باران", "زد", "آمد"], ["BEFORE"])


def test_a_curator_can_keep_a_mark_of_her_own(disputed, curator, story):
    assert "has nothing here" in disputed.decide("own").json()["detail"]
    own = AddMark(mark(story.content.text, "e9", "صدمه زیادی زد"))
    writing.edit(layer=disputed.gold, actor=curator, operations=[own], base_version=1)
    disputed.decide("own")
    assert (disputed.words(), disputed.relations()) == (["باران", "صدمه زیادی زد", "آمد"], ["BEFORE"])


def test_bad_answers_change_nothing(disputed):
    assert disputed.decide("version", version=2).status_code == 400
    assert disputed.decide("both").status_code == 400
    assert disputed.decide("none", key="gone").status_code == 409
    assert disputed.gold.version == 1


def test_a_contradiction_is_foretold_and_then_stops_the_finish(desk, hand_in, annotator, teammate):
    marks = SHARED | {"e2": "زد"}
    hand_in(annotator, marks, "e1 BEFORE e2, e2 BEFORE e3")
    hand_in(teammate, marks, "e1 BEFORE e2, e3 BEFORE e1")
    desk.merge()
    desk.decide("version")
    assert desk.open()[0]["versions"][0]["contradicts"]
    assert desk.decide("version").json()["contradictions"] == 1
    with pytest.raises(Refusal, match="contradict"):
        writing.finish(layer=desk.gold)


def test_a_later_change_makes_the_gold_stale_and_only_that_change_is_asked(desk, hand_in, annotator, teammate, project):
    hand_in(annotator, SHARED | {"e4": "سیل"})
    hand_in(teammate, SHARED)
    desk.merge()
    desk.decide("version")
    writing.finish(layer=desk.gold)
    assert not stale_golds(project)
    hand_in(annotator, {"e3": "آمد", "e4": "سیل", "e5": "بسته شد"})
    hand_in(teammate, {"e3": "آمد", "e5": "بسته شد"})
    assert list(stale_golds(project)) == [desk.gold]
    assert (desk.open(), len(desk.state()["unmerged"])) == ([], 2)
    page = desk.client.get(reverse("adjudication", args=[project.pk]), {"show": "stale"})
    assert page.context["stale"] == {desk.document.pk}
    desk.merge()
    assert (desk.words(), desk.gold.finished_at) == (["باران", "سیل", "آمد"], None)
    desk.merge()
    assert [difference["kinds"] for difference in desk.open()] == [["changed"], ["changed"]]
    desk.decide("none")
    desk.decide("version")
    assert (desk.words(), desk.open(), list(stale_golds(project))) == (["سیل", "آمد", "بسته شد"], [], [])


def test_an_imported_gold_is_compared_and_never_overwritten(desk, hand_in, annotator):
    hand_in(None, {"e1": ("باران", {"class": "STATE"})})
    hand_in(annotator, SHARED)
    desk.merge()
    assert (desk.words(), len(desk.open())) == (["باران"], 2)


def test_events_first(desk, hand_in, annotator, teammate, curator, project):
    Document.objects.update(stage=Document.Stage.EVENTS)
    layers = [hand_in(annotator, SHARED | {"e4": "سیل"}), hand_in(teammate, SHARED)]
    desk.merge()
    desk.decide("version")
    writing.finish(layer=desk.gold)
    assert (desk.state()["out_for_linking"], list(stale_golds(project))) == (True, [])
    for layer, claims in zip(layers, ("e1 BEFORE e4, e4 BEFORE e3", "e4 AFTER e1"), strict=True):
        assert desk.merge().status_code == 400
        layer.refresh_from_db()
        operations = [AddLink(link) for link in links(claims)]
        writing.edit(layer=layer, actor=layer.owner, operations=operations, base_version=layer.version)
        writing.finish(layer=layer)
    with pytest.raises(Refusal, match="not been merged"):
        check_settled(desk.gold)
    writing.edit(layer=desk.gold, actor=curator, operations=[Change("e1", {"class": "STATE"})], base_version=9)
    desk.merge()
    assert desk.relations() == ["BEFORE"]
    assert [difference["tag"] for difference in desk.open()] == ["TLINK"]
    figures = desk.client.get(reverse("api-agreement", args=[project.pk])).json()
    assert (figures["event_exact_f1"], figures["link_f1"]) == (80, 66.7)


def test_the_links_are_merged_without_someone_who_has_left(desk, hand_in, annotator, teammate):
    Document.objects.update(stage=Document.Stage.EVENTS)
    stays, leaves = hand_in(annotator, SHARED), hand_in(teammate, SHARED)
    desk.merge()
    writing.finish(layer=desk.gold)
    Assignment.objects.filter(layer=leaves).update(status=Assignment.Status.WITHDRAWN)
    writing.edit(layer=stays, actor=annotator, operations=[AddLink(*links("e1 BEFORE e3"))], base_version=2)
    writing.finish(layer=stays)
    assert desk.merge().json()["unmerged"] == []
    assert desk.relations() == ["BEFORE"]


def test_it_is_for_curators_alone(disputed, client_of, annotator, outsider, project, story):
    for user in (annotator, outsider):
        client = client_of(user)
        for name in (
            "agreement",
            "agreement-examples",
            "adjudication",
            "api-agreement",
            "api-agreement-csv",
            "api-confusions",
        ):
            assert client.get(reverse(name, args=[project.pk])).status_code == 404
        for name in ("adjudicate", "api-adjudication", "api-decisions"):
            assert client.post(reverse(name, args=[story.pk])).status_code == 404
        assert client.get(disputed.url).status_code == 404


def test_next_leads_to_her_own_gold_then_to_one_that_nobody_has_begun(
    disputed, hand_in, annotator, teammate, admin, client_of, project
):
    def opened(client):
        return client.post(reverse("next-adjudication", args=[project.pk])).url

    assert opened(client_of(admin)) == reverse("adjudication", args=[project.pk])
    other = add_document(project=project, source=written(disputed.document.content.text, {}))
    for user in (annotator, teammate):
        hand_in(user, SHARED, document=other)
    assert opened(disputed.client).endswith(f"?layer={disputed.gold.pk}")
    assert opened(client_of(admin)).endswith(f"?layer={other.layers.get(owner=None).pk}")


def test_a_difference_comes_with_its_comments_and_says_what_the_gold_implies(desk, hand_in, annotator, teammate):
    marks, chain = SHARED | {"e2": "زد"}, "e1 BEFORE e2, e2 BEFORE e3"
    layer = hand_in(annotator, marks, f"{chain}, e1 BEFORE e3, e1 BEFORE t0")
    hand_in(teammate, marks, chain)
    add_comment(layer=layer, author=annotator, mark="l4", text="The rain is over.")
    desk.merge()
    assert [(difference["versions"][0]["implied"], difference["comments"]) for difference in desk.open()] == [
        (False, [{"by": "annotator", "text": "The rain is over."}]),
        (True, []),
    ]


def test_a_stale_gold_shows_wherever_documents_are_counted_or_listed(disputed, hand_in, teammate, project):
    def ask(name):
        return disputed.client.get(reverse(name, args=[project.pk]), {"state": "stale"})

    assert (ask("api-documents").json()["count"], ask("api-dashboard").json()["stale"]) == (0, 0)
    hand_in(teammate, SHARED)
    assert (ask("api-documents").json()["count"], ask("api-dashboard").json()["stale"]) == (1, 1)
    assert ">Stale</span>" in ask("documents").text


@pytest.mark.parametrize(("choice", "has_signal"), [("version", True), ("none", False)])
def test_a_link_is_no_difference_when_only_its_signals_extent_is(
    desk, hand_in, annotator, teammate, choice, has_signal
):
    hand_in(annotator, SHARED | {"s1": "پس از"}, "e1 BEFORE e3 s1")
    hand_in(teammate, SHARED | {"s1": "پس از آن"}, "e1 BEFORE e3 s1")
    desk.merge()
    assert [difference["tag"] for difference in desk.open()] == ["SIGNAL"]
    desk.decide(choice)
    assert (desk.open(), [bool(link.signal) for link in desk.gold.annotations.tlinks]) == ([], [has_signal])
