from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from annotation.projects.models import Document
from corpus.document import Link, Mark
from tests.annotation.editor.driving import before, event, span

pytestmark = pytest.mark.browser
TEXT = "باران بارید. سپس سیل آمد. مردم رفتند."
EVENTS = [event(f"e{n}", TEXT, word) for n, word in enumerate(["بارید", "آمد", "رفتند"], 1)]


def test_a_cycle_is_dimmed_shown_and_repaired(editing):
    editor = editing(TEXT, EVENTS)
    editor.press("j l j 1 j l j 1 j l k k")
    choices = editor.page.locator("#dock .choice:not(.dimmed)")
    expect(choices).to_have_text(["after2", "has no clear order with0"])
    editor.press("1")
    expect(editor.page.locator("#dock .conflict .statement")).to_have_text(["بارید before آمد", "آمد before رفتند"])
    expect(editor.page.locator("#findings .conflict .statement")).to_have_count(3)
    assert editor.links() == {("e1", "BEFORE", "e2"), ("e2", "BEFORE", "e3"), ("e3", "BEFORE", "e1")}

    editor.press("Control+Enter")
    editor.expect_text("#notices", "contradict")
    assert editor.layer().finished_at is None
    editor.button("Remove", "#dock .conflict").first.click()
    editor.expect_text("#findings", "Nothing is wrong")
    assert len(editor.links()) == 2


def test_a_contradiction_names_the_dates_that_take_part(editing):
    attrs = {"type": "DATE", "value": "2023-10-04", "calendar": "JALALI", "calendarValue": "1402-07-12"}
    time = Mark("t1", "TIMEX3", (span(TEXT, "سپس"),), attrs=attrs)
    editor = editing(TEXT, [EVENTS[0], time], [before("l1", "e1", "t0")])
    editor.press("j l j 2")
    expect(editor.page.locator("#dock .conflict .entry")).to_have_count(3)
    editor.expect_text("#dock .conflict", "1402-07-12 = 2023-10-04")


def test_the_pass_asks_each_pair_once_and_skips_what_is_implied(editing):
    signal = Mark("s1", "SIGNAL", (span(TEXT, "سپس"),))
    proposal = Link("l1", "e2", "e1", "AFTER", origin="model", confirmed=False, confidence=0.8)
    editor = editing(TEXT, [*EVENTS, signal], [proposal])

    def expect_question(statement, left):
        editor.expect_text("#dock .claim .statement", statement)
        editor.expect_text("#pairs-left", f"{left} left")

    editor.press("p")
    expect_question("بارید before the creation time", 5)
    editor.press("0")
    expect_question("بارید before آمد", 4)
    editor.expect_text("#dock .claim", "Proposed by the model · 80% sure")
    expect(editor.page.locator("#dock .excerpts p")).to_have_count(2)
    editor.press("s Enter")
    expect_question("آمد before the creation time", 3)
    editor.press("n")
    expect_question("آمد before رفتند", 3)
    editor.press("1")
    expect_question("رفتند before the creation time", 2)
    editor.press("a")
    expect(editor.page.locator("#dock")).to_be_hidden()  # «آمد» is before the creation time, with no need to say so
    assert editor.links() == {
        ("e1", "VAGUE", "t0"),
        ("e2", "AFTER", "e1"),
        ("e2", "BEFORE", "e3"),
        ("e3", "BEFORE", "t0"),
    }
    assert editor.saved().links["l1"].signal == "s1"
    editor.press("Control+Enter")
    editor.expect_text("#finishing", "Finished")


def test_the_timeline_shares_the_selection_and_is_saved_as_svg(editing, tmp_path):
    editor = editing(TEXT, EVENTS, [before("l1", "e1", "e2")])
    editor.page.locator('.bar[data-id="e2"]').click()
    editor.expect_text("#details h2", "آمد")
    editor.click("بارید")
    expect(editor.page.locator(".bar.selected")).to_have_attribute("data-id", "e1")
    with editor.page.expect_download() as download:
        editor.page.get_by_role("link", name="Save the timeline as SVG").click()
    assert download.value.suggested_filename == "story-timeline.svg"
    assert "بارید" in "".join(ElementTree.parse(download.value.path()).getroot().itertext())


def test_a_finding_leads_to_its_place(editing):
    editor = editing(TEXT, [*EVENTS[:2], Mark("e3", "EVENT", EVENTS[2].spans)])
    editor.expect_text("#findings-count", "1")
    editor.press("f")
    editor.expect_text("#findings", "has no class")
    editor.expect_text("#details h2", "رفتند")


def test_keys_typed_ahead_of_the_server_do_what_slow_ones_do(editing):
    editor = editing(TEXT, EVENTS)
    editor.press("j 2")  # so the server has to be asked again for the pairs
    editor.press("p 0 1 n 1 a")
    editor.expect_text("#notices", "No pair is left")
    assert editor.saved().marks["e1"].attrs["class"] == "STATE"
    assert editor.links() == {
        ("e1", "VAGUE", "t0"),
        ("e1", "BEFORE", "e2"),
        ("e2", "BEFORE", "e3"),
        ("e3", "BEFORE", "t0"),
    }


def test_a_click_does_not_overtake_keys_that_wait_for_the_server(editing):
    editor = editing(TEXT, EVENTS)
    editor.page.route("**/pair/*", lambda route: None)  # never answered
    editor.press("j l j 1")
    editor.click("رفتند")
    assert editor.links() == {("e1", "BEFORE", "e2")}


def test_undo_in_the_pass_goes_back_to_the_pair(editing):
    editor = editing(TEXT, EVENTS)
    editor.press("p 2 z 1")
    assert editor.links() == {("e1", "BEFORE", "t0")}


def test_the_pass_goes_on_offline(editing):
    editor = editing(TEXT, EVENTS)
    editor.expect_text("#tools", "Link pass5")
    editor.page.context.set_offline(True)
    editor.press("j 2 p 1 1")
    editor.expect_text("#save-state", "Edits kept here: 3")
    editor.page.context.set_offline(False)
    assert editor.links() == {("e1", "BEFORE", "t0"), ("e1", "BEFORE", "e2")}


def test_adjudicated_events_can_be_linked_but_not_changed(editing):
    editor = editing(TEXT, EVENTS)
    Document.objects.update(stage=Document.Stage.LINKS)
    editor.reload()
    editor.press("j x")
    editor.expect_text("#notices", "ask the curator")
    expect(editor.page.get_by_label("Tense")).to_be_disabled()
    editor.press("l j 1")
    editor.click("سپس")
    editor.press("s")
    assert editor.extents() == [["بارید"], ["سپس"], ["آمد"], ["رفتند"]] and editor.links() == {("e1", "BEFORE", "e2")}


def test_finishing_says_how_many_proposed_links_it_had_to_drop(editing):
    links = [before("l1", "e1", "e2"), before("l2", "e2", "e3"), before("l3", "e3", "e1", confirmed=False)]
    editor = editing(TEXT, EVENTS, links)
    editor.press("Control+Enter")
    editor.button("Accept the proposals and finish").click()
    editor.expect_text("#notices", "they contradict others: 1")
