import pytest
from django.urls import reverse
from playwright.sync_api import expect

from annotation.layers.models import Layer
from annotation.review.models import Decision

pytestmark = pytest.mark.browser
SHARED = {"e1": "باران", "e3": "آمد"}


@pytest.fixture
def page(page_of, hand_in, annotator, teammate, curator, project):
    hand_in(annotator, SHARED | {"e2": "صدمه … زد", "e4": "سیل"}, "e1 BEFORE e2, e2 BEFORE e3")
    hand_in(teammate, SHARED | {"e2": "زد"}, "e2 AFTER e1, e2 SIMULTANEOUS e3")
    page = page_of(curator)
    page.goto(reverse("adjudication", args=[project.pk]))
    page.get_by_role("button", name="Adjudicate").click()
    expect(page.locator("#review-panel")).to_contain_text("0 of 2 settled")
    return page


def gold():
    return Layer.objects.get(owner=None)


def test_a_curator_settles_every_difference_by_keyboard(page):
    panel = page.locator("#review-panel")
    expect(panel.get_by_role("button", name="صدمه … زد")).to_be_visible()
    page.keyboard.press("KeyR")
    expect(panel.get_by_label("Reason")).to_be_focused()
    page.keyboard.type("1 verb, in 2 parts")
    for key in ("Enter", "Digit1", "Digit0", "Digit2"):  # without waiting for the server
        page.keyboard.press(key)
    expect(panel).to_contain_text("3 of 3 settled")
    assert sorted(link.relation for link in gold().annotations.tlinks) == ["BEFORE", "SIMULTANEOUS"]
    assert list(Decision.objects.order_by("id").values_list("reason", flat=True)) == ["1 verb, in 2 parts", "", ""]

    page.keyboard.press("Control+KeyZ")
    expect(panel).to_contain_text("different relations")
    page.keyboard.press("KeyZ")
    expect(panel).to_contain_text("1 of 3 settled")
    assert [link.relation for link in gold().annotations.tlinks] == ["BEFORE"]

    for key in ("Digit0", "Digit1", "Control+Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Reopen")).to_be_visible()
    assert gold().finished_at
    page.get_by_role("button", name="Next document").click()
    expect(page.get_by_role("status")).to_contain_text("No other document is ready")


def test_a_double_click_answers_one_difference(page):
    page.locator("#review-panel").get_by_role("button", name="صدمه … زد").dblclick()
    expect(page.locator("#review-panel")).to_contain_text("not in every layer")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#review-panel")).to_contain_text("different relations")
    assert Decision.objects.count() == 1


def test_a_stale_gold_says_so_and_takes_the_change_in(page, hand_in, teammate):
    hand_in(teammate, SHARED | {"e2": "صدمه … زد", "e4": "سیل"}, "e1 BEFORE e2, e2 BEFORE e3")
    page.reload()
    page.get_by_role("button", name="Bring it in").click()
    expect(page.locator("#review-panel")).to_contain_text("the annotators agree, but not with the gold")
    expect(page.locator("#review-panel")).not_to_contain_text("Stale")


def test_edit_hands_a_version_to_the_editor_and_b_comes_back(page):
    panel = page.locator("#review-panel")
    page.keyboard.press("KeyE")
    expect(page.locator("#notices")).to_contain_text("press B")
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.keyboard.press("Digit2")
    assert gold().annotations.marks["e2"].attrs["class"] == "STATE"
    page.keyboard.press("KeyB")
    expect(panel).to_contain_text("not in every layer")
    expect(panel).to_be_focused()
