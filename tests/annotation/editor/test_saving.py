"""No work is lost: not to a second tab, a reload, the network or an expired sign-in."""

from random import Random

import pytest
from django.contrib.sessions.models import Session

from annotation.layers.storage import store_proposals
from corpus.document import Annotations
from tests.annotation.editor.driving import Editor, event
from tests.conftest import PASSWORD

pytestmark = pytest.mark.browser
TEXT = "باران بارید. سیل آمد. مردم رفتند."
RAIN = event("e1", TEXT, "بارید")


def mark(editor, word):
    editor.click(word)
    editor.press("e")


def test_two_browsers_each_add_a_mark_under_the_same_id(editing, page_of, annotator):
    first = editing(TEXT, [RAIN])
    second = Editor(page_of(annotator), first.document)
    mark(first, "آمد")
    first.saved()
    second.page.context.set_offline(True)
    mark(second, "رفتند")
    second.press("2 l k 2")
    second.page.context.set_offline(False)
    assert second.extents() == [["بارید"], ["آمد"], ["رفتند"]]
    assert second.links() == {("e3", "AFTER", "e1")}
    assert second.saved().marks["e3"].attrs["class"] == "STATE"
    assert second.highlighted() == "باریدآمدرفتند"


def test_the_same_word_marked_in_two_browsers_is_one_mark(editing, page_of, annotator):
    first = editing(TEXT, [RAIN])
    second = Editor(page_of(annotator), first.document)
    mark(first, "رفتند")
    mark(first, "آمد")
    first.saved()
    mark(second, "آمد")
    second.saved()
    second.press("3")
    assert second.extents() == [["بارید"], ["آمد"], ["رفتند"]]
    assert [id for id, each in second.saved().marks.items() if each.attrs.get("class") == "REPORTING"] == ["e3"]
    assert second.page.locator("#notices .notice").count() == 0


def test_two_tabs_see_each_others_marks(editing):
    first = editing(TEXT)
    second = Editor(first.page.context.new_page(), first.document)
    mark(first, "آمد")
    mark(second, "رفتند")
    for editor in (first, second):
        editor.page.locator(".mark").nth(1).wait_for()
    assert first.extents() == [["آمد"], ["رفتند"]]


def test_a_clash_is_named_and_can_be_overruled(editing, page_of, annotator):
    first = editing(TEXT, [RAIN, event("e2", TEXT, "آمد")])
    second = Editor(page_of(annotator), first.document)
    first.press("j 2 j x")
    first.saved()
    second.press("j j 4 k 3")
    second.expect_text("#notices", "بارید\u2069” was also changed in another tab")
    second.expect_text("#notices", "آمد\u2069” was not saved: it was deleted")
    assert second.saved().marks["e1"].attrs["class"] == "STATE"
    second.button("Use mine").click()
    assert second.saved().marks["e1"].attrs["class"] == "REPORTING"


def test_edits_made_offline_outlive_the_page(editing):
    editor = editing(TEXT)
    editor.page.route("**/edit/", lambda route: route.abort())
    for word in ("بارید", "آمد", "رفتند"):
        mark(editor, word)
    editor.expect_state("offline")
    editor.press("z")
    editor.reload()
    editor.expect_text("#save-state", "Edits kept here: 2")
    assert editor.highlighted() == "باریدآمد"
    editor.page.unroute("**/edit/")
    editor.reload()
    assert editor.extents() == [["بارید"], ["آمد"]]
    assert editor.page.evaluate("localStorage.length") == 0


def test_an_edit_whose_answer_was_lost_is_applied_once(editing):
    editor = editing(TEXT)
    editor.page.route("**/edit/", lambda route: (route.fetch(), route.abort()), times=1)
    mark(editor, "بارید")
    editor.expect_state("offline")
    editor.reload()
    assert editor.extents() == [["بارید"]] and editor.layer().version == 2


def test_edits_wait_for_a_new_sign_in(editing):
    editor = editing(TEXT)
    Session.objects.all().delete()
    mark(editor, "بارید")
    editor.page.get_by_role("link", name="Sign in").click()
    editor.page.get_by_label("Username").fill("annotator")
    editor.page.get_by_label("Password").fill(PASSWORD)
    editor.press("Enter")
    assert editor.extents() == [["بارید"]]


def test_edits_wait_while_the_document_is_finished_elsewhere(editing, page_of, annotator):
    first = editing(TEXT)
    second = Editor(page_of(annotator), first.document)
    first.press("Control+Enter")
    first.expect_text("#finishing", "Finished")
    mark(second, "بارید")
    second.expect_state("finished")
    second.button("Reopen").click()
    assert second.extents() == [["بارید"]]


def test_neither_a_job_nor_a_curators_look_changes_a_layer(editing, page_of, curator):
    editor = editing(TEXT, [RAIN])
    mark(editor, "آمد")
    assert not store_proposals(document=editor.document, proposals=Annotations(), by="model")
    layer = editor.layer()
    visitor = Editor(page_of(curator), editor.document, f"?layer={layer.pk}&at={TEXT.index('آمد') + 1}")
    visitor.expect_text("#details h2", "آمد")
    visitor.press("x 2 z p Control+Enter")
    visitor.expect_text("#notices", "You can only view")
    after = editor.layer()
    assert (after.version, after.json, after.updated_at) == (layer.version, layer.json, layer.updated_at)
    assert editor.extents() == [["بارید"], ["آمد"]]


@pytest.mark.parametrize("seed", [1, 2])
def test_after_any_keys_the_page_shows_what_is_saved(editing, seed):
    editor, chance = editing(TEXT, [RAIN, event("e2", TEXT, "آمد", origin="model", confirmed=False)]), Random(seed)
    keys = "n j k a x e e t s l l p z Shift+Z 1 2 0 ] [ Space Escape ArrowLeft ArrowLeft Shift+ArrowRight Shift+L"
    editor.press(" ".join(chance.choices(keys.split(), k=120)))

    def drawing():
        editor.press("Escape Escape Escape")
        editor.saved()
        return sorted(editor.page.locator(".mark").evaluate_all("all => all.map(mark => mark.outerHTML)"))

    shown = drawing()
    assert editor.layer().version > 5 and editor.page.locator("#notices .warning").count() == 0
    editor.reload()
    assert drawing() == shown
