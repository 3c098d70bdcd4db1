from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from annotation.layers.clashes import Clash
from annotation.layers.models import Layer
from annotation.layers.storage import add_document, finished_layers, load, store_proposals
from annotation.layers.writing import Kind, edit, finish, restore, set_finished, start_layer, step
from corpus.document import Annotations, Document, Link, Mark
from corpus.edits import AddLink, AddMark, Change, Remove
from corpus.errors import Refusal


@pytest.fixture
def layer(document, annotator):
    return start_layer(document=document, owner=annotator, actor=annotator)


def event(number):
    return AddMark(Mark(f"e{number}", "EVENT", ((6, 11),)))


def save(layer, *operations, base=None, **how):
    return edit(layer=layer, actor=layer.owner, operations=list(operations), base_version=base or layer.version, **how)


def test_a_repeated_request_is_applied_once(layer):
    assert save(layer, event(1), request_id="r") == save(layer, event(1), request_id="r")
    assert layer.version == 2


def test_two_tabs_merge_unless_they_set_the_same_field(layer):
    save(layer, event(1))
    save(layer, Change("e1", {"class": "STATE"}), client="one")
    save(layer, Change("e1", {"tense": "PAST"}), event(2), base=2, client="two")
    for overwriting in (Change("e1", {"class": "REPORTING"}), Remove("e1")):
        with pytest.raises(Clash):
            save(layer, overwriting, base=2, client="two")
    assert layer.annotations.marks["e1"].attrs == {"class": "STATE", "tense": "PAST"}


def test_edits_at_the_same_moment_are_all_kept(transactional_db, layer):
    def tab(number):
        save(Layer.objects.get(), event(number), base=1)
        connection.close()

    with ThreadPoolExecutor(6) as tabs:
        list(tabs.map(tab, range(30)))
    assert len(Layer.objects.get().annotations.tagged("EVENT")) == 30


def test_undo_redo_and_restore(layer, annotator):
    def events_after(kind):
        step(layer=layer, actor=annotator, kind=kind)
        return len(layer.annotations.tagged("EVENT"))

    save(layer, event(1))
    save(layer, event(2))
    assert [events_after(kind) for kind in (Kind.UNDO, Kind.UNDO, Kind.REDO, Kind.REDO, Kind.UNDO)] == [1, 0, 1, 2, 1]
    restore(layer=layer, actor=annotator, version=3)
    assert set(layer.annotations.marks) == {"t0", "e1", "e2"}
    with pytest.raises(Refusal, match="nothing to redo"):
        events_after(Kind.REDO)
    assert events_after(Kind.UNDO) == 1


def test_a_contradiction_is_saved_but_cannot_be_finished(layer):
    save(
        layer, event(1), event(2), AddLink(Link("l1", "e1", "e2", "BEFORE")), AddLink(Link("l2", "e2", "e1", "BEFORE"))
    )
    with pytest.raises(Refusal, match="contradict"):
        finish(layer=layer)
    save(layer, Remove("l2"))
    finish(layer=layer)
    with pytest.raises(Refusal, match="finished"):
        save(layer, event(3))


def test_proposals_freeze_when_the_first_annotator_opens_the_document(document, layer, teammate):
    assert not store_proposals(document=document, proposals=Annotations.of([event(1).mark]), by="rules")
    assert start_layer(document=document, owner=teammate, actor=teammate).annotations == load(document).annotations


def test_the_gold_is_preferred_to_the_layer_finished_first(project, document, layer, teammate, curator):
    second, gold = (start_layer(document=document, owner=owner, actor=curator) for owner in (teammate, None))
    chosen = []
    for each in (second, layer, gold):
        set_finished(layer=each, finished=True)
        chosen += finished_layers(project)
    assert chosen == [second, second, gold]


def test_two_texts_with_one_name_both_survive(project, document):
    assert add_document(project=project, source=Document("rain", "برف")).name == "rain-2"
