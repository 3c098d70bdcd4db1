import pytest
from playwright.sync_api import expect

from annotation.layers import writing
from corpus.document import Mark
from corpus.edits import Remove
from tests.annotation.editor.driving import Editor, before, event, span

pytestmark = pytest.mark.browser
TEXT = "باران بارید و به باغ صدمه زیادی زد. مردم ۱۲ مهر ۱۴۰۲ رفتند و گفتند که دیدمش."
PROPOSED = {"origin": "model", "confirmed": False, "confidence": 0.9, "reason": "a verb"}


def proposals():
    words = ["باران", "بارید", "باغ", "زد", "رفتند", "گفتند"]
    return [event(f"e{n}", TEXT, word, **PROPOSED) for n, word in enumerate(words, 1)]


def test_a_document_is_corrected_and_finished_with_the_keyboard(editing):
    editor = editing(TEXT, proposals(), [before("l1", "e2", "e4", **PROPOSED)])
    editor.expect_text("#details", "A split verb?")
    editor.press("n")
    editor.expect_text("#details", "Proposed by the model · 90% sure · a verb")
    editor.press("a Enter x Space ArrowRight ArrowRight Space n n 3 Shift+A")
    assert editor.extents() == [["باران"], ["بارید"], ["صدمه", "زد"], ["رفتند"], ["گفتند"]]
    layer = editor.saved()
    assert all(mark.confirmed for mark in layer.marks.values())
    assert [id for id, mark in layer.marks.items() if mark.edited] == ["e4", "e6"]
    assert layer.marks["e6"].attrs["class"] == "REPORTING"
    assert editor.links() == {("e2", "BEFORE", "e4")}

    editor.press("Control+Enter")
    editor.expect_text("#notices", "Pairs to link")
    editor.press("Tab Enter")
    editor.expect_text("#finishing", "Finished")
    assert editor.layer().finished_at and editor.saved().links["l1"].confirmed
    editor.press("x")
    editor.expect_text("#notices", "Reopen the document")
    editor.button("Reopen").click()
    expect(editor.button("Finish")).to_be_visible()


def test_the_mouse_alone_makes_a_split_verb_and_a_link_in_three_actions_each(editing):
    editor = editing(TEXT, [event("e1", TEXT, "بارید")])
    editor.click("زد", click_count=2)
    editor.button("Add or drop a word").click()
    editor.click("صدمه")
    assert editor.extents() == [["بارید"], ["صدمه", "زد"]]
    editor.click("بارید")
    editor.click("زد", button="right")
    editor.button("before", "#dock").click()
    assert editor.links() == {("e1", "BEFORE", "e2")}


def test_joining_two_events_keeps_the_links_of_both(editing):
    marks = [event(f"e{n}", TEXT, word) for n, word in enumerate(["بارید", "صدمه", "زد", "رفتند"], 1)]
    editor = editing(TEXT, marks, [before("l1", "e1", "e2"), before("l2", "e3", "e4"), before("l3", "e2", "e3")])
    editor.click("زد")
    editor.click("صدمه", holding="Control")
    assert editor.extents() == [["بارید"], ["صدمه", "زد"], ["رفتند"]]
    assert editor.links() == {("e1", "BEFORE", "e3"), ("e3", "BEFORE", "e4")}
    editor.click("زد")
    editor.press("Shift+ArrowRight Enter")
    assert editor.extents()[1] == ["صدمه زیادی زد"] and len(editor.links()) == 2


def test_a_mark_can_cover_part_of_a_word(editing):
    editor = editing(TEXT)
    editor.click("دیدمش")
    editor.press("] e")
    assert editor.extents() == [["دیدم"]] and editor.highlighted() == "دیدم"
    editor.page.get_by_text("Part of a word").click()
    editor.button("End a letter earlier").click()
    assert editor.extents() == [["دید"]]


def test_undo_and_redo_survive_a_reload_and_history_restores(editing):
    editor = editing(TEXT, proposals()[:2])
    editor.press("n x 2")
    assert editor.extents() == [["بارید"]]
    editor.reload()
    editor.press("Control+z z")
    assert editor.extents() == [["باران"], ["بارید"]]
    editor.expect_text("#details h2", "باران")
    editor.reload()
    editor.press("Shift+Z h")
    assert editor.extents() == [["بارید"]]
    editor.expect_text("#history", "Class = State")
    editor.expect_text("#history", "annotator")
    editor.button("Restore version 3").click()
    assert editor.saved().marks["e2"].attrs["class"] == "STATE"


def test_a_time_is_read_from_its_words_and_picked_in_either_calendar(editing):
    editor = editing(TEXT)
    editor.drag("۱۲ مهر ۱۴۰۲")
    editor.press("t")
    editor.expect_text(".calendars", "2023-10-04")
    editor.expect_text(".calendars", "1402-07-12")
    form = editor.page.locator("#details form")
    form.get_by_label("Month").select_option(label="Aban")
    form.get_by_label("Day").fill("۳۱")
    editor.press("Enter")
    editor.expect_text("#notices", "There is no such date")
    form.get_by_label("Day").fill("۱")
    editor.press("Enter")
    editor.expect_text(".calendars", "2023-10-23")

    editor.press("v Control+a")
    editor.page.keyboard.type("2024-03-20\n")
    editor.expect_text(".calendars", "1403-01-01")
    assert editor.saved().marks["t1"].attrs == {"type": "DATE", "value": "2024-03-20"}


def test_every_shortcut_goes_by_the_keys_place(editing):
    editor = editing(TEXT, [*proposals()[:3], Mark("s1", "SIGNAL", (span(TEXT, "و"),))])
    keyboard = editor.page.context.new_cdp_session(editor.page)
    persian = {"KeyN": "د", "KeyA": "ش", "KeyX": "ط", "KeyL": "م", "KeyK": "ن", "KeyS": "س", "KeyZ": "ظ", "KeyE": "ث"}
    persian |= {"KeyD": "ی", "Digit1": "۱", "Digit2": "۲", "Slash": "؟", "ArrowLeft": "ArrowLeft"}
    for code in ("KeyN", "KeyA", "Digit2", "KeyL", "KeyK", "KeyS", "Digit1", "KeyN", "KeyX", "KeyZ"):
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": code, "key": persian[code]})
    assert editor.extents() == [["باران"], ["بارید"], ["و"], ["باغ"]]
    for code in ("ArrowLeft", "KeyE", "KeyD", "Slash"):
        shift = 8 * (code == "Slash")
        keyboard.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "code": code, "key": persian[code], "modifiers": shift}
        )
    layer = editor.saved()
    assert editor.extents()[-1] == ["صدمه"] and layer.marks["e2"].attrs["class"] == "STATE"
    assert [(link.relation, link.signal) for link in layer.tlinks] == [("BEFORE", "s1")]
    editor.expect_text(".tree", "nsubj")
    editor.expect_text("#keys", "Next proposal")


def test_a_question_reaches_the_curator_at_its_mark(editing, page_of, curator):
    editor = editing(TEXT, proposals())
    editor.press("n n q")
    editor.page.keyboard.type("Is a <b> an event?\n")
    editor.expect_text("#comments", "Is a <b> an event?")
    (comment,) = editor.layer().comments.all()
    assert (comment.mark, comment.is_question) == ("e2", True)

    hers = Editor(page_of(curator), editor.document, f"?layer={comment.layer_id}&mark=e2")
    hers.expect_text("#details h2", "بارید")
    hers.button("Reply").click()
    hers.page.keyboard.type("Yes.\n")
    hers.expect_text(".comment.reply", "Yes.")


def test_english_runs_left_to_right(editing):
    editor = editing("The rain stopped before noon.", lang="en")
    editor.press("Home ArrowRight ArrowRight e ArrowRight s")
    assert editor.extents() == [["stopped"], ["before"]]
    assert editor.saved().marks["e1"].attrs["tense"] == "PAST"


def test_a_redraw_loses_neither_a_click_nor_what_is_being_typed(editing):
    editor = editing(TEXT, proposals())
    editor.press("n")
    editor.button("Reject").hover()
    editor.page.mouse.down()
    editor.press("j")
    editor.page.mouse.up()
    assert "e2" not in editor.saved().marks

    other_tab = Editor(editor.page.context.new_page(), editor.document)
    editor.page.get_by_label("Modality").press_sequentially("باید")
    other_tab.press("n a")
    editor.expect_text("#tools", "Proposals4")
    editor.page.get_by_label("Modality").press("Enter")
    assert editor.saved().marks["e3"].attrs["modality"] == "باید"


def test_a_mark_of_the_wrong_kind_gives_way_unless_it_has_links(editing):
    editor = editing(TEXT, [event("e1", TEXT, "بارید"), event("e2", TEXT, "زد")], [before("l1", "e1", "e2")])
    editor.click("مهر")
    editor.press("e t k t")
    editor.expect_text("#notices", "This mark has links")
    assert set(editor.saved().marks) == {"t0", "t1", "e1", "e2"}


def test_a_missing_creation_time_is_added_and_lends_its_calendar(editing):
    editor = editing(TEXT, [Mark("t1", "TIMEX3", (span(TEXT, "مهر"),), attrs={"type": "DATE", "value": "2023-10-03"})])
    layer = editor.layer()
    writing.edit(layer=layer, actor=layer.owner, operations=[Remove("t0")], base_version=layer.version)
    editor.reload()
    editor.button("Written no date").click()
    editor.page.get_by_label("Calendar").select_option("JALALI")
    editor.page.locator("[name=day]").fill("12")
    editor.page.get_by_label("Month").select_option("07")
    editor.page.get_by_label("Year").fill("1402")
    editor.press("Enter")
    editor.expect_text(".mark text", "1402-07-11")
    editor.expect_text('.bar[data-id="t1"]', "1402-07-11")
    assert editor.saved().creation_time.attrs["value"] == "2023-10-04"
