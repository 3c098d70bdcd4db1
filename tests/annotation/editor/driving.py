"""The editor in a tab, driven by keys and the mouse as a person would."""

from playwright.sync_api import expect

from annotation.layers.models import Layer
from corpus.document import Link, Mark

PATIENCE = 45_000  # milliseconds, for a busy machine; only a failure waits that long
expect.set_options(timeout=PATIENCE)

# Where a stretch of the text is on the screen, measured without the editor's own code.
RECTANGLES = """([start, end]) => {
  const rectangles = [];
  let offset = 0;
  for (const paragraph of document.querySelectorAll(".sentence > p")) {
    let unit = 0;
    for (const character of paragraph.textContent) {
      const range = new Range();
      range.setStart(paragraph.firstChild, unit);
      range.setEnd(paragraph.firstChild, (unit += character.length));
      if (offset >= start && offset < end) rectangles.push(range.getBoundingClientRect().toJSON());
      offset++;
    }
  }
  return rectangles;
}"""


def span(text, words):
    return text.index(words), text.index(words) + len(words)


def event(id, text, *parts, **fields):
    attrs = {"class": "OCCURRENCE", "pos": "VERB", "tense": "PAST", "aspect": "NONE", "mood": "NONE", "polarity": "POS"}
    return Mark(id, "EVENT", tuple(span(text, part) for part in parts), attrs=attrs, **fields)


def before(id, source, target, **fields):
    return Link(id, source, target, "BEFORE", **fields)


class Editor:
    def __init__(self, page, document, query=""):
        self.page, self.document, self.text = page, document, document.content.text
        page.set_default_timeout(PATIENCE)
        page.goto(f"/documents/{document.pk}/{query}")
        self.ready()

    def ready(self):
        self.page.evaluate("document.fonts.ready")
        self.page.locator(".marks").first.wait_for(state="attached")

    def reload(self):
        self.page.reload()
        self.ready()

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def letters(self, words):
        return self.page.evaluate(RECTANGLES, span(self.text, words))

    def point(self, words, letter=None):
        letters = self.letters(words)
        box = letters[len(letters) // 2 if letter is None else letter]
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, words, holding=None, **options):
        if holding:
            self.page.keyboard.down(holding)
        self.page.mouse.click(*self.point(words), **options)
        if holding:
            self.page.keyboard.up(holding)

    def drag(self, words):
        self.page.mouse.move(*self.point(words, 0))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(words, -1), steps=3)
        self.page.mouse.up()

    def button(self, name, within="main"):
        return self.page.locator(within).get_by_role("button", name=name, exact=True)

    def expect_state(self, state):
        expect(self.page.locator("#save-state")).to_have_attribute("data-state", state)

    def expect_text(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def layer(self):
        self.expect_state("saved")
        return Layer.objects.get(document=self.document)

    def saved(self):
        return self.layer().annotations

    def extents(self):
        """The saved marks' words, part by part, in text order."""
        marks = sorted((mark for mark in self.saved().marks.values() if mark.spans), key=lambda mark: mark.spans)
        return [[self.text[start:end] for start, end in mark.spans] for mark in marks]

    def links(self):
        return {(link.source, link.relation, link.target) for link in self.saved().links.values()}

    def highlighted(self):
        """The characters that lie inside a mark's box."""
        boxes = self.page.locator(".mark rect").evaluate_all("all => all.map(r => r.getBoundingClientRect().toJSON())")

        def is_inside(letter):
            x, y = letter["x"] + letter["width"] / 2, letter["y"] + letter["height"] / 2
            return any(box["left"] < x < box["right"] and box["top"] < y < box["bottom"] for box in boxes)

        letters = zip(self.text, self.letters(self.text), strict=True)
        return "".join(character for character, letter in letters if is_inside(letter)).strip()
