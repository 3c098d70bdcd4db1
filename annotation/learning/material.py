"""What a project has to learn from, and which part of it is kept for scoring."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

from django.utils.translation import gettext as _

from annotation.jobs.running import Run
from annotation.layers.models import Layer
from annotation.layers.storage import finished_layers, load_layers
from annotation.learning.parsers import with_parses
from classifiers import Progress
from classifiers.model import is_labelled
from corpus.document import Document, Language
from corpus.errors import Refusal

FEWEST_DOCUMENTS = 2
HOLD_OUT_FROM = 15  # documents; a smaller corpus can't spare any
HELD_OUT_SHARE = 0.2


@dataclass
class Material:
    """One finished layer per document, parsed, all in one language. Both tables are by document name."""

    lang: Language
    documents: dict[str, Document]
    layers: dict[str, Layer]

    def fingerprint(self, name: str) -> str:
        return self.layers[name].document.fingerprint

    def among(self, fingerprints: set[str]) -> list[Document]:
        return [document for name, document in self.documents.items() if self.fingerprint(name) in fingerprints]

    @property
    def fingerprints(self) -> set[str]:
        return set(map(self.fingerprint, self.documents))


def gather(run: Run, lang: Language | None, progress: Progress) -> Material:
    """In `lang`, or else in the language that most of the finished documents are in."""
    progress(0, _("Reading the finished documents"))
    finished = finished_layers(run.project)
    languages = Counter(finished.values_list("document__lang", flat=True))
    lang = lang or ("en" if languages["en"] > languages["fa"] else "fa")
    pairs = [pair for pair in load_layers(finished.filter(document__lang=lang)) if is_labelled(pair[1])]
    if len({layer.document.fingerprint for layer, _document in pairs}) < FEWEST_DOCUMENTS:
        message = _("Training needs at least {fewest} finished documents with marks in them; there are {count}.")
        raise Refusal(message.format(fewest=FEWEST_DOCUMENTS, count=len(pairs)))
    material = Material(lang, {}, {document.name: layer for layer, document in pairs})
    for document in with_parses(run, [layer.document for layer, _d in pairs], [document for _l, document in pairs]):
        material.documents[document.name] = document
        progress(len(material.documents) / len(pairs), _("Parsing the documents"))
    return material


def choose_held_out(present: set[str], held_before: set[str], ever_learnt: set[str]) -> set[str]:
    """Texts once held out stay so. As the corpus grows, up to half of those that no model has seen join them."""
    if len(present) < HOLD_OUT_FROM:
        return held_before
    unseen = sorted(present - held_before - ever_learnt)
    wanted = int(HELD_OUT_SHARE * len(present)) - len(held_before & present)
    return held_before | set(unseen[: max(0, min(wanted, ceil(len(unseen) / 2)))])
