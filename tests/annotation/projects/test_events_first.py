import pytest

from annotation.accounts.people import change_account
from annotation.layers.storage import finished_layers, store_proposals
from annotation.layers.writing import annotations_at, finish, start_layer, step
from annotation.projects.comments import add_comment
from annotation.projects.lifecycle import change_settings
from annotation.projects.work import next_document, open_layer
from corpus.document import Annotations, Link, Mark
from corpus.edits import AddLink, AddMark, Change, Remove
from corpus.errors import Refusal
from tests.annotation.projects.helpers import annotate, change, event, state_of

AGREED = Annotations.of([event("e7", "بارید"), event("e8", "صدمه…خواهد زد")])


@pytest.fixture
def layers(project, document, annotator, teammate):
    change_settings(project=project, settings={"events_first": True, "annotators_per_document": 2})
    proposals = Annotations.of([event("e1", "بارید"), event("e2", "زد")], [Link("l1", "e1", "e2", "BEFORE")])
    store_proposals(document=document, proposals=proposals, by="rules")
    return annotate(document, annotator, event("e3", "باران")), annotate(document, teammate, finished=False)


def send_out(document, layers, curator):
    finish(layer=layers[1])
    assert state_of(document) == "waiting"
    finish(layer=start_layer(document=document, owner=None, actor=curator, annotations=AGREED))
    for layer in layers:
        layer.refresh_from_db()


def test_the_first_round_has_no_links(layers):
    assert not layers[0].annotations.links
    with pytest.raises(Refusal, match="Links come later"):
        change(layers[1], AddLink(Link("l1", "e1", "e2", "AFTER")))
    layers[1].refresh_from_db()
    assert not layers[1].annotations.links


def test_everyone_links_the_adjudicated_events(document, layers, curator):
    comment = add_comment(layer=layers[0], author=curator, text="Too short", mark="e2")
    send_out(document, layers, curator)
    assert (state_of(document), document.stage) == ("in_progress", "links")
    assert not finished_layers(document.project).exists()
    for layer in layers:
        assert layer.annotations == Annotations.of(AGREED.marks.values(), [Link("l1", "e7", "e8", "BEFORE")])
    assert layers[0].comments.get(pk=comment.pk).mark == "e8"
    assert set(annotations_at(layers[0], layers[0].assignment.own_marks_version).marks) == {"e1", "e2", "e3"}

    for layer in layers:
        change(layer, Change("l1", relation="IBEFORE"), AddMark(Mark("s1", "SIGNAL", ((0, 5),))))
        finish(layer=layer)
    assert state_of(document) == "waiting"
    finish(layer=document.layers.get(owner=None))
    assert state_of(document) == "gold"


@pytest.mark.parametrize("operation", [Remove("e7"), AddMark(event("e9", "باران")), Change("e7", {"class": "STATE"})])
def test_the_agreed_events_are_fixed(document, layers, curator, operation):
    send_out(document, layers, curator)
    with pytest.raises(Refusal, match="are adjudicated"):
        change(layers[0], operation)


def test_undo_does_not_reach_into_the_first_round(document, layers, curator):
    send_out(document, layers, curator)
    with pytest.raises(Refusal):
        step(layer=layers[0], actor=layers[0].owner, kind="undo")


def test_someone_else_links_for_one_who_has_left(project, document, layers, annotator, curator):
    change_account(user=annotator, is_active=False)
    send_out(document, layers, curator)
    assert next_document(project=project, user=curator) == document
    assert open_layer(document=document, user=curator).annotations.marks == AGREED.marks
