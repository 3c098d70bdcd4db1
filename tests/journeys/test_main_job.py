"""From pasted text to a retrained model, in Chromium, against `perstime serve` and its own workers."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from annotation.server.demo_project import FILES
from benchmarks.server import serving
from benchmarks.services import wait_for
from corpus.formats import read
from tests.annotation.editor.driving import Editor

pytestmark = pytest.mark.browser
TEXT = "دیروز باران بارید. باران به باغ صدمه زیادی خواهد زد. مردم شنبه با شادی رفتند."
PASSWORD = "a long test password"
JOB_MS = 300_000


class Admin:
    def __init__(self, page, password):
        self.page = page
        page.goto("/")
        page.get_by_label("Username").fill("admin")
        page.get_by_label("Password").fill(password)
        self.press("Sign in")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).first.click()

    def make_project(self, name):
        self.page.goto("/")
        self.follow("New project")
        self.page.get_by_label("Name").fill(name)
        self.press("Make the project")

    def suggest_with(self, label):
        self.follow("Settings")
        self.page.locator("[name=suggestions]").select_option(label=label)
        self.press("Save")

    def upload(self, files=(), **fields):
        self.follow("Upload")
        self.page.get_by_label("Files or zips").set_input_files(files)
        for name, value in fields.items():
            self.page.locator(f"[name={name}]").fill(value)
        self.press("Upload")
        expect(self.page.locator(".report .badge.success").first).to_be_visible(timeout=JOB_MS)
        wait_for(lambda: all(job["ended_at"] for job in self.listed("jobs/")))

    def listed(self, path):
        project = self.page.url.split("/")[4]
        return self.page.request.get(f"/api/projects/{project}/{path}").json()["results"]

    def export(self, path):
        self.follow("Export")
        with self.page.expect_download() as download:
            self.press("Download the zip")
        download.value.save_as(path)
        return read(path)

    def invite(self, page):
        self.follow("People")
        self.press("Make a link")
        page.goto(self.page.locator(".secret").inner_text())
        page.get_by_label("Username").fill("annotator")
        for field in page.locator("[type=password]").all():
            field.fill(PASSWORD)
        page.get_by_role("button", name="Make my account and join").click()
        return page.url


def next_document(page, project_url, text):
    page.goto(project_url)
    page.get_by_role("button", name="Next document").click()
    page.wait_for_url("**/documents/*/*")
    number = page.url.split("/")[4]
    return Editor(page, SimpleNamespace(pk=number, content=SimpleNamespace(text=text)))


def correct(editor):
    editor.click("صدمه")
    editor.expect_text("#details h2", "خواهد زد")
    editor.expect_text("#details", "Proposed by")
    editor.click("زیادی", holding="Control")  # a wider extent
    editor.click("زیادی", holding="Control")  # and split again
    editor.press("Escape")
    editor.click("رفتند")
    editor.press("x Escape")
    editor.click("شادی")
    editor.press("2 Escape")
    editor.click(" با ")
    editor.press("s Escape")
    editor.drag("مردم")
    editor.press("t Escape")
    editor.click("بارید")
    editor.click("خواهد", button="right")
    editor.button("before", "#dock").click()
    editor.expect_state("saved")
    editor.reload()
    editor.press("Control+Enter")
    editor.button("Accept the proposals and finish", "body").click()
    editor.expect_text("#finishing", "Finished")


def test_text_is_corrected_exported_and_learnt_from(browser, tmp_path):
    with (
        serving(tmp_path / "home") as server,
        browser.new_context(base_url=server.url) as hers,
        browser.new_context(base_url=server.url) as theirs,
    ):
        admin, annotator = Admin(hers.new_page(), server.password), theirs.new_page()
        admin.make_project("Rain")
        admin.suggest_with("Rules only")
        admin.upload(title="rain", text=TEXT, created="۱۴۰۲/۷/۱۲")
        project_url = admin.invite(annotator)
        correct(next_document(annotator, project_url, TEXT))

        (exported,) = admin.export(tmp_path / "rain.zip")
        marks = {"…".join(TEXT[a:b] for a, b in mark.spans): mark for mark in exported.annotations.marks.values()}
        assert exported.created == "2023-10-04" and marks["دیروز"].attrs["value"] == "2023-10-03"
        assert (marks["صدمه…خواهد زد"].attrs["tense"], marks["شادی"].attrs["class"]) == ("FUTURE", "STATE")
        assert (marks["مردم"].tag, marks["با"].tag) == ("TIMEX3", "SIGNAL") and "رفتند" not in marks
        links = {(link.source, link.relation, link.target) for link in exported.annotations.tlinks}
        assert (marks["بارید"].id, "BEFORE", marks["صدمه…خواهد زد"].id) in links

        admin.make_project("Again")
        admin.upload([tmp_path / "rain.zip"])
        (again,) = admin.export(tmp_path / "again.zip")
        assert (again.text, again.annotations) == (exported.text, exported.annotations)

        admin.page.goto(project_url)
        admin.suggest_with("Rules and the live model")
        admin.upload(sorted((FILES / "model-labelled-a").iterdir())[:3])
        admin.follow("Models")
        admin.press("Retrain")
        expect(admin.page.get_by_role("progressbar")).to_be_visible()
        row = admin.page.get_by_role("row").filter(has_text="Model 1")
        expect(row.locator(".number").nth(2)).to_have_text(re.compile(r"[5-9]\d\.\d"), timeout=JOB_MS)
        for button in row.get_by_role("button", name="Make live").all():  # unless it went live by itself
            button.click()
        expect(row).to_contain_text("Live")

        admin.upload(title="latest", text="سیل آمد.")
        assert admin.listed("documents/?q=latest")[0]["proposed_by"] == "model 1"
        editor = next_document(annotator, project_url, "سیل آمد.")
        editor.click("آمد")
        editor.expect_text("#details", "Proposed by the model")
