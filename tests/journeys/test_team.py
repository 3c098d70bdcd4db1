"""A lead, two annotators and a curator go from a folder of texts to a release, without leaving the browser."""

import re
from hashlib import sha256
from zipfile import ZipFile

import pytest
from django.contrib.auth.models import User
from playwright.sync_api import expect

from annotation.projects.models import Document
from corpus.formats import read
from tests.annotation.editor.driving import Editor
from tests.conftest import PASSWORD

pytestmark = pytest.mark.browser
TEXTS = {"rain": "دیروز باران بارید. سپس سیل آمد.", "road": "پلیس جاده را بست. مسافران برگشتند."}
PATIENCE = 30_000


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go_to(page, tab):
    page.get_by_role("navigation", name="Project").get_by_role("link", name=tab, exact=True).click()


def shows(page, text, where="main"):
    expect(page.locator(where)).to_contain_text(text, timeout=PATIENCE)


@pytest.fixture
def lead(page_of, transactional_db):
    page = page_of(User.objects.create_superuser("lead"))
    page.goto("/")
    page.get_by_role("link", name="New project").first.click()
    page.get_by_label("Name").fill("Storm")
    press(page, "Make the project")
    go_to(page, "Settings")
    page.get_by_label("Annotators per document").fill("2")
    page.get_by_label("Suggestions").select_option("rules")
    press(page, "Save")
    return page


@pytest.fixture
def invited(lead, page_of):
    def join(name, role):
        go_to(lead, "People")
        lead.get_by_label("Role", exact=True).or_(lead.get_by_label("Role:", exact=True)).first.select_option(
            label=role
        )
        press(lead, "Make a link")
        page = page_of(User.objects.get(username="lead"), viewport={"width": 1440, "height": 900})
        page.context.clear_cookies()
        page.goto(lead.locator(".secret").inner_text())
        page.get_by_label("Username").fill(name)
        for field in page.locator("input[type=password]").all():
            field.fill(PASSWORD)
        press(page, "Make my account and join")
        return page

    return join


def annotate_all(page, *, states=()):
    """Accepts the proposals, but calls some words states."""
    go_to(page, "Documents")
    for _ in TEXTS:
        press(page, "Next document")
        page.wait_for_load_state()
        editor = Editor(page, Document.objects.get(pk=re.search(r"/documents/(\d+)/", page.url)[1]))
        for word in filter(editor.text.__contains__, states):
            editor.click(word)
            editor.press("Digit2")
        editor.press("Control+Enter")
        press(page, "Accept the proposals and finish")
        expect(page.get_by_role("button", name="Reopen")).to_be_visible(timeout=PATIENCE)
    page.get_by_role("link", name="Storm").click()


def adjudicate_next(page, differences):
    """Takes the second annotator's version of each difference."""
    go_to(page, "Adjudication")
    page.get_by_role("button", name="Adjudicate").first.click()
    for settled in range(differences):
        shows(page, f"{settled} of {differences} settled", "#review-panel")
        page.keyboard.press("Digit2")
    shows(page, "No difference is open", "#review-panel")
    page.keyboard.press("Control+Enter")
    reopen, anyway = (page.get_by_role("button", name=name) for name in ("Reopen", "Finish anyway"))
    expect(reopen.or_(anyway)).to_be_visible(timeout=PATIENCE)
    if anyway.is_visible():
        anyway.click()
    expect(reopen).to_be_visible(timeout=PATIENCE)
    page.get_by_role("link", name="Storm").click()


def test_two_annotators_and_a_curator_go_from_upload_to_a_release(invited, run_jobs, tmp_path):
    curator, first, second = (
        invited("curator", "Curator"),
        invited("first", "Annotator"),
        invited("second", "Annotator"),
    )

    go_to(curator, "Upload")
    files = [{"name": f"{name}.txt", "mimeType": "text/plain", "buffer": text.encode()} for name, text in TEXTS.items()]
    curator.get_by_label("Files or zips").set_input_files(files)
    curator.get_by_label("Creation date").fill("۱۴۰۲/۷/۱۲")
    press(curator, "Upload")
    curator.wait_for_url(re.compile(r"/upload/\d+/"))
    run_jobs()
    shows(curator, "road.txt")

    annotate_all(first)
    annotate_all(second, states=["آمد"])

    go_to(first, "Search")
    first.get_by_label("Class").select_option("STATE")
    press(first, "Search")
    shows(first, "Nothing matches")

    go_to(curator, "Agreement")
    expect(curator.get_by_role("row", name="Events, exact").filter(has_text="/").first).to_contain_text("100.0")
    go_to(curator, "Search")
    curator.get_by_role("link", name="Consistency").click()
    shows(curator, "آمدن")
    adjudicate_next(curator, differences=1)
    adjudicate_next(curator, differences=0)

    go_to(curator, "Releases")
    for label, value in {"Version": "1.0", "Licence": "CC BY 4.0", "Dev (%)": "0", "Test (%)": "50"}.items():
        curator.get_by_label(label, exact=True).fill(value)
    curator.get_by_label("Layers").select_option("gold")
    press(curator, "Freeze the release")
    shows(curator, "Waiting for a worker")
    run_jobs()
    shows(curator, "Annotated, then adjudicated by a curator")
    for copy in ("once.zip", "again.zip"):
        with curator.expect_download() as download:
            curator.get_by_role("link", name="Download the zip").click()
        download.value.save_as(tmp_path / copy)
        shows(curator, sha256((tmp_path / copy).read_bytes()).hexdigest())
    assert first.goto(curator.url).status == 404

    released = {document.name: document for document in read(tmp_path / "once.zip")}
    assert {name: document.text for name, document in released.items()} == TEXTS
    rain = released["rain"]
    classes = {rain.words(event): event.attrs["class"] for event in rain.annotations.tagged("EVENT")}
    assert (classes["آمد"], rain.created) == ("STATE", "2023-10-04")
    archive = ZipFile(tmp_path / "once.zip")
    assert sorted(name.split("/")[0] for name in archive.namelist() if "/" in name) == ["test", "train"]
    assert "Kept as proposed" in archive.read("README.md").decode()
