"""The editor in Chromium, on a real server: opening a document, showing an edit, and saving it.

Each document is Persian text from the sample, with 100 events and 40 links to every 600 tokens. The page itself takes
the times, from the start of the navigation or from the key press to the end of the frame that shows the result.
"""

import os
import random
from itertools import cycle, pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from playwright.sync_api import Page

from benchmarks.chromium import chromium
from benchmarks.common import arguments, report
from benchmarks.server import serving, use_installation
from classifiers.parsing import parsed
from classifiers.rules import describe_event
from corpus.document import Annotations, Document, Link, Mark, creation_time
from corpus.formats import read

SIZES = {"short": 600, "long": 6_000, "book": 60_000}
OPENINGS, EDITS = 5, 15
BEST_PEER_MS = {"open": 1500, "edit_shown": 244, "edit_saved": 44}  # doccano's, on the long document

STOPWATCH = """
window.frameWith = (isThere) => new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!isThere()) return;
    observer.disconnect();
    const changed = performance.now();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve({ changed, painted: performance.now() });
    requestAnimationFrame(() => port2.postMessage(null));
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});
window.opened = frameWith(() => document.querySelector(".mark"));
addEventListener("keydown", (event) => (window.pressed = event.timeStamp), true);
"""
AWAIT_EDIT = """() => {
  let wasSaving = false;
  const isSaved = () => document.querySelector("#save-state").dataset.state === "saved";
  window.results = Promise.all([
    frameWith(() => document.querySelector(".mark.selected")),
    frameWith(() => (wasSaving ||= !isSaved()) && isSaved()),
  ]).then(([shown, saved]) => [shown.painted - pressed, saved.changed - pressed]);
}"""
AWAIT_PAIR = """() => {
  const count = () => document.querySelector("#dock:not([aria-busy='true']) #pairs-left")?.textContent;
  const before = count();
  window.results = frameWith(() => count() && count() !== before).then(({ painted }) => painted - pressed);
}"""


def made_document(data: Path, tokens: int) -> Document:
    sources = read(data / "fa-sample/corpus")
    sentences = (source.text[s[0][0] : s[-1][1]] for source in cycle(sources) for s in source.segmentation or [])
    lines: list[str] = []
    while sum(len(line.split()) for line in lines) < tokens * 0.9:  # the rest is punctuation
        lines += [next(sentences) for _ in range(1 + tokens // 3000)]
    (document,) = parsed([Document(f"{tokens}-tokens", "\n".join(lines))])
    chance = random.Random(tokens)
    words = [(token.start, token.end) for token in document.parse.tokens if token.upos in {"VERB", "NOUN"}]
    events = [
        Mark(f"e{number}", "EVENT", (span,), attrs=describe_event(document, [span]))
        for number, span in enumerate(sorted(chance.sample(words, tokens // 6)), 1)
    ]
    links = [
        Link(f"l{number}", one.id, other.id, chance.choice(["BEFORE", "AFTER", "INCLUDES", "SIMULTANEOUS"]))
        for number, (one, other) in enumerate(chance.sample(list(pairwise(events)), tokens // 15), 1)
    ]
    return replace(document, annotations=Annotations.of([creation_time("2023-09-27"), *events], links))


def install(documents: dict[str, Document]) -> tuple[dict[str, list[int]], str]:
    """Copies of each document, so that no opening finds it in a cache, and their annotator's session."""
    from django.contrib.auth.models import User
    from django.test import Client

    from annotation.layers.storage import add_document
    from annotation.layers.writing import start_layer
    from annotation.projects.models import Project

    project, user = Project.objects.create(name="Editor"), User.objects.create_user("annotator")
    project.memberships.create(user=user)

    def copy(source: Document) -> int:
        row = add_document(project=project, source=source)
        start_layer(document=row, owner=user, actor=user, annotations=source.annotations)
        return row.pk

    client = Client()
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    copies = {size: [copy(document) for _ in range(OPENINGS)] for size, document in documents.items()}
    return copies, client.cookies["sessionid"].value


def open_ms(page: Page, document: int) -> float:
    page.goto(f"/documents/{document}/")
    milliseconds = page.evaluate("opened")["painted"]
    page.locator(".timeline").wait_for()
    page.wait_for_load_state("networkidle")
    return milliseconds


def edit_ms(page: Page, pause: float) -> tuple[float, float]:
    """Marks the next free word as an event."""
    page.keyboard.press("ArrowLeft")
    while page.locator(".mark.selected").count():
        page.keyboard.press("ArrowLeft")
    page.wait_for_timeout(pause)
    page.evaluate(AWAIT_EDIT)
    page.keyboard.press("e")
    return page.evaluate("results")


def pair_ms(page: Page, key: str) -> float:
    """Until the link pass shows its next pair, with the relations that are ruled out."""
    page.wait_for_timeout(500)
    page.evaluate(AWAIT_PAIR)
    page.keyboard.press(key)
    return page.evaluate("results")


def measured(page: Page, copies: list[int]) -> dict[str, float]:
    openings = [open_ms(page, document) for document in copies]
    # Pauses of many lengths, so that some edits meet the reasoning that follows the one before.
    shown, saved = zip(*(edit_ms(page, pause=100 + 60 * number) for number in range(EDITS)), strict=True)
    pairs = [pair_ms(page, key) for key in "p0000000"]
    times = {"open": openings, "edit_shown": shown, "edit_saved": saved, "next_pair": pairs[1:]}
    return {f"{name}_ms": round(median(each), 1) for name, each in times.items()}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--no-book", action="store_true", help="leave out the document of 60,000 tokens")
    options = parser.parse_args()
    sizes = {size: tokens for size, tokens in SIZES.items() if size != "book" or not options.no_book}
    documents = {size: made_document(options.data, tokens) for size, tokens in sizes.items()}
    with TemporaryDirectory(prefix="perstime-editor-") as home:
        use_installation(Path(home))
        copies, session = install(documents)
        with serving(Path(home), "--no-workers") as server, chromium() as browser:
            context = browser.new_context(base_url=server.url, viewport={"width": 1440, "height": 900})
            context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
            context.add_init_script(STOPWATCH)
            page = context.new_page()
            page.set_default_timeout(120_000)
            first_open = open_ms(page, copies["short"].pop())  # the server has just started, and nothing is cached
            results = {
                size: {"tokens": len(document.parse.tokens), **measured(page, copies[size])}
                for size, document in documents.items()
            }
    long = results.pop("long")
    speedups = {f"{name}_speedup": round(peer / long[f"{name}_ms"], 1) for name, peer in BEST_PEER_MS.items()}
    report(**long, **speedups, **results, first_open_ms=round(first_open), load_average=round(os.getloadavg()[0], 1))


if __name__ == "__main__":
    main()
