import pytest
from django.conf import settings

from corpus.document import Mark
from tests.annotation.editor.driving import Editor, before, event, span

pytestmark = pytest.mark.browser
AXE = settings.ASSETS / "node_modules/axe-core/axe.min.js"
TEXT = "دیروز باران بارید. سیل آمد. مردم رفتند."


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("locale", ["en", "fa"])
def test_every_view_passes_axe(page_of, annotator, prepared, locale, scheme):
    time = Mark("t1", "TIMEX3", (span(TEXT, "دیروز"),), attrs={"type": "DATE", "value": "2023-09-26"})
    unsure = event("e3", TEXT, "رفتند", origin="model", confirmed=False, confidence=0.5)
    marks = [time, event("e1", TEXT, "بارید"), event("e2", TEXT, "آمد"), unsure]
    document = prepared(TEXT, marks, [before("l1", "e1", "e2"), before("l2", "e2", "e3")])
    page = page_of(annotator, locale=locale, color_scheme=scheme, viewport={"width": 1440, "height": 900})
    editor = Editor(page, document)
    assert page.locator("html").get_attribute("dir") == {"en": "ltr", "fa": "rtl"}[locale]
    page.evaluate(AXE.read_text())
    views = {
        "": ".timeline .bar",
        "Home h": ".calendars dd",
        "ArrowLeft d g": ".leaf",
        "n c": "#comment-text",
        "Escape ? p": "#pairs-left",
        "Escape Escape End ArrowRight l k k 1": "#findings .conflict",
        "Escape Home ArrowLeft Control+Enter": "#notices .warning",
    }
    for keys, awaited in views.items():
        editor.press(keys)
        page.locator(awaited).first.wait_for()
        violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        assert not [(keys, found["id"], node["html"]) for found in violations for node in found["nodes"]]
