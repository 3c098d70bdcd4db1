"""The text as it is shown and marked, on the inputs that trip annotation tools up."""

import pytest
from playwright.sync_api import expect

from corpus import formats
from corpus.document import Mark
from corpus.formats import iso_timeml
from tests.annotation.editor.driving import before, event, span

pytestmark = pytest.mark.browser


def exported(editor, folder):
    path = folder / "exported.xml"
    with editor.page.expect_download() as download:
        editor.page.get_by_role("link", name="Download").click()
    download.value.save_as(path)
    return formats.read(path)[0]


def typed(folder, content):
    (folder / "typed.txt").write_bytes(content.encode())
    return formats.read(folder / "typed.txt", "fa")[0].text


def test_a_time_in_both_directions_is_highlighted_whole(editing):
    date = "۱۲ مهر ۱۴۰۲ ( 2023-10-04 )"
    text = f"نشست در {date} آغاز شد."
    time = Mark("t1", "TIMEX3", (span(text, date),), attrs={"type": "DATE", "value": "2023-10-04"})
    editor = editing(text, [time])
    assert editor.highlighted() == date

    label = editor.page.locator(".mark text")
    assert label.evaluate("text => text.getStartPositionOfChar(0).x < text.getStartPositionOfChar(9).x")
    editor.click("مهر")
    expect(editor.page.get_by_label("Value")).to_have_css("direction", "ltr")
    editor.press("Shift+L")
    expect(editor.page.locator("#dock mark")).to_have_text(date)


def test_marking_moves_no_word_and_keeps_latin_runs_in_order(editing):
    text = "شرکت Apple Inc. گوشی iPhone 15 را معرفی کرد"
    editor = editing(text)
    places = editor.letters(text)
    editor.drag("iPhone 15")
    editor.press("t")
    editor.click("Apple")
    editor.press("e")
    editor.drag("معرفی کرد")
    editor.press("e l k 1")
    assert editor.extents() == [["Apple"], ["iPhone 15"], ["معرفی کرد"]]
    assert editor.links() == {("e2", "BEFORE", "t1")}
    assert editor.letters(text) == places
    left = {word: editor.point(word)[0] for word in ("Apple", "Inc", "گوشی", "iPhone", "15")}
    assert sorted(left, key=left.get) == ["iPhone", "15", "گوشی", "Apple", "Inc"]


def test_a_highlight_covers_a_closing_quote(editing):
    text = "گفت «رفتم»"
    assert editing(text, [event("e1", text, "رفتم»")]).highlighted() == "رفتم»"


def test_blank_lines_and_invisible_characters_shift_nothing(editing, tmp_path):
    text = typed(tmp_path, "\n" + "او هر روز\u200f به دانشگاه می\u200cرود و " * 9 + "برمی\u200cگردد")
    editor = editing(text)
    lines = [round(letter["y"]) for letter in editor.letters(text)]
    breaks = [at for at in range(2, len(text)) if lines[at] > lines[at - 1]]
    assert breaks and all(" " in text[at - 1 : at + 1] for at in breaks)
    assert editor.page.locator(".sentence > p").evaluate("p => p.childNodes.length") == 1  # so letters join
    editor.press("End e")
    assert editor.extents() == [["برمی\u200cگردد"]]


@pytest.mark.parametrize("content", ["😀 باران بارید", "ابر 🌧 آمد\r\nباد 😀😀 وزید\r\nباران بارید"])
def test_the_same_word_is_marked_after_save_reload_export_and_import(editing, tmp_path, content):
    editor = editing(typed(tmp_path, content))
    editor.click("بارید")
    editor.press("e")
    assert editor.extents() == [["بارید"]]
    editor.reload()
    assert editor.highlighted() == "بارید"
    again = exported(editor, tmp_path)
    assert [again.words(mark) for mark in again.annotations.tagged("EVENT")] == ["بارید"]


def test_a_split_verb_is_one_event(editing, tmp_path):
    text = "باران صدمه زیادی خواهد زد."
    editor = editing(text, [event("e1", text, "باران")])
    editor.click("صدمه")
    editor.press("Space ArrowLeft ArrowLeft Shift+ArrowLeft e l k 2")
    assert editor.extents() == [["باران"], ["صدمه", "خواهد زد"]]
    assert editor.saved().marks["e2"].attrs["tense"] == "FUTURE"

    editor.press("Escape")
    editor.page.mouse.move(*editor.point("صدمه"))
    lit = editor.page.locator(".mark.lit")
    assert (lit.locator("rect").count(), lit.locator(".tie").count()) == (2, 1)
    again = exported(editor, tmp_path)
    (link,) = again.annotations.tlinks
    assert again.words(again.annotations.marks[link.source]) == "صدمه خواهد زد"


def test_markup_in_a_text_or_title_stays_text(editing, tmp_path):
    text = typed(tmp_path, "</script><script>window.ran = 1</script> ]]> AT&T =1+1 \f<b>رفت</b> و آمد")
    title = "<script>window.ran = 1</script> AT&T"
    marks = [event("e1", text, "<b>رفت</b>"), event("e2", text, "AT&T")]
    editor = editing(text, marks, [before("l1", "e1", "e2")], meta={"title": title})
    editor.click("رفت")
    editor.expect_text("#details h2", "<b>رفت</b>")
    editor.expect_text("#timeline", "<b>رفت</b>")
    editor.press("2 h")
    editor.expect_text("#history", "<b>رفت</b>")
    assert "".join(editor.page.locator("#sheet p").all_text_contents()) == text
    assert editor.page.locator("h1").inner_text() == title
    assert editor.page.evaluate("window.ran") is None
    again = exported(editor, tmp_path)
    assert again.text == text and b"<script>" not in iso_timeml.write(again)


def test_arcs_keep_off_the_words_and_a_far_end_is_a_chip(editing):
    text = "باران بارید و " + "ابرهای سیاه و " * 9 + "سیل آمد. آب بالا رفت. هوا صاف است. مردم برگشتند."
    marks = [event(f"e{n}", text, word) for n, word in enumerate(["بارید", "آمد", "رفت", "برگشتند"], 1)]
    editor = editing(text, marks, [before("l1", "e1", "e2"), before("l2", "e2", "e3"), before("l3", "e1", "e4")])
    assert editor.page.locator(".arc").count() == 0
    editor.click("بارید")
    editor.expect_text(".pill.chip", "برگشتند")
    expect(editor.page.locator(".arc.inferred")).to_have_css("stroke-dasharray", "6px, 4px")
    points = editor.page.locator(".arc").evaluate_all(
        """arcs => arcs.flatMap(arc => Array.from({length: 300}, (_, step) => {
          const {x, y} = arc.getPointAtLength(arc.getTotalLength() * step / 299).matrixTransform(arc.getScreenCTM());
          return [x, y];
        }))"""
    )
    letters = editor.letters(text)
    assert len(points) == 600
    assert not [
        (x, y) for x, y in points for r in letters if r["left"] < x < r["right"] and r["top"] + 1 < y < r["bottom"] - 1
    ]
    editor.page.locator(".pill.chip").click()
    editor.expect_text("#dock .excerpts", "مردم برگشتند")


def test_a_long_text_is_drawn_only_near_the_screen(editing):
    text = "باران بارید. " + "ابرهای سیاه از روی کوه\u200cهای بلند و دشت\u200cهای خشک گذشتند. " * 150 + "سیل آمد."
    editor = editing(text, [event("e1", text, "بارید"), event("e2", text, "آمد")], [before("l1", "e1", "e2")])
    for keys, id in [("k", "e2"), ("j", "e1")]:
        editor.press("Home " + keys)
        expect(editor.page.locator(".mark")).to_have_attribute("data-id", id)
        expect(editor.page.locator(".mark")).to_be_in_viewport()
        assert editor.page.locator(".marks").count() < 30
