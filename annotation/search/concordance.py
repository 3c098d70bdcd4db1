"""A page of hits, each a line with its words in context."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import urlencode

from django.contrib.auth.models import User
from django.urls import reverse

from annotation.layers.models import Layer
from annotation.projects.access import layers_for
from annotation.projects.models import Document, Project
from annotation.search.finding import Place, Query, find
from corpus.analysis import Span
from corpus.document import Annotations, Link, Mark

PER_PAGE = 30
MOST_COUNTED = 1000  # counting every hit would take longer as the corpus grows
CONTEXT = 60  # characters on each side
_SPACE = re.compile(r"\s+")


class Piece(NamedTuple):
    text: str
    role: str = ""  # "hit", or a link's "source", "target" or "signal"; none for the words between them


@dataclass
class Hit:
    document: Document
    spans: tuple[Span, ...]
    before: str
    pieces: list[Piece]
    after: str
    layer: Layer | None = None
    item: Mark | Link | None = None
    ends: dict[str, str] = field(default_factory=dict)  # a link's source, target and signal, in words
    shown_in: int | None = None  # for words of the text: a layer that the searcher may open

    @property
    def words(self) -> str:
        return " ".join(piece.text for piece in self.pieces if piece.role)

    @property
    def choice(self) -> str:
        """How a fix names this mark, as it was when it was seen."""
        return f"{self.layer.pk}:{self.layer.version}:{self.item.id}" if self.layer and self.item else ""

    @property
    def url(self) -> str:
        """Never the editor without a layer, which would make the searcher one of the document's annotators."""
        editor = reverse("editor", args=[self.document.pk])
        if self.layer and self.item:
            return f"{editor}?{urlencode({'layer': self.layer.pk, 'mark': self.item.id})}"
        ((start, end),) = self.spans
        if self.shown_in:
            return f"{editor}?layer={self.shown_in}&at={start}"
        return f"{reverse('passage', args=[self.document.project_id, self.document.pk])}?at={start}&to={end}#hit"


class Results(NamedTuple):
    hits: list[Hit]
    number: int  # of the page
    total: int
    is_total_exact: bool
    has_next: bool


def _tail(text: str, end: int) -> str:
    """The whole words just before an offset."""
    first = max(0, end - CONTEXT)
    words = _SPACE.sub(" ", text[first:end])
    return words if first == 0 else "…" + words.partition(" ")[2]


def _head(text: str, start: int) -> str:
    words = _SPACE.sub(" ", text[start : start + CONTEXT])
    return words if start + CONTEXT >= len(text) else words.rpartition(" ")[0] + "…"


def _line(document: Document, parts: list[tuple[Span, str]]) -> Hit:
    text, parts = document.content.text, sorted(parts)
    if not parts:  # a link between two times that aren't in the text
        return Hit(document, (), "", [], "")
    pieces = [Piece(text[slice(*parts[0][0])], parts[0][1])]
    for ((_, end), _), ((start, stop), role) in pairwise(parts):
        is_short = start - end <= CONTEXT
        gap = _SPACE.sub(" ", text[end:start]) if is_short else " … "
        pieces += [Piece(gap), Piece(text[max(start, end) : stop], role)]
    spans = tuple(span for span, _ in parts)
    return Hit(document, spans, _tail(text, spans[0][0]), pieces, _head(text, spans[-1][1]))


def _item_hit(document: Document, layer: Layer, annotations: Annotations, item: Mark | Link) -> Hit:
    if isinstance(item, Mark):
        hit = _line(document, [(span, "hit") for span in item.spans])
    else:
        ids = {"source": item.source, "target": item.target, "signal": item.signal}
        ends = {role: annotations.marks[id] for role, id in ids.items() if id}
        hit = _line(document, [(span, role) for role, mark in ends.items() for span in mark.spans])
        for role, mark in ends.items():
            words = " ".join(document.content.text[start:end] for start, end in mark.spans)
            hit.ends[role] = words or mark.attrs.get("value", mark.id)
        hit.pieces = hit.pieces or [Piece(" · ".join(hit.ends.values()), "hit")]  # something to click
    hit.layer, hit.item = layer, item
    return hit


def _layers_to_open(user: User, documents: set[int]) -> dict[int, int]:
    """For each document, of the layers that she may see: the gold, else her own, else the first."""
    layers = layers_for(user).filter(document__in=documents).values_list("document", "pk", "owner")
    best_last = sorted(layers, key=lambda layer: (layer[2] is None, layer[2] == user.pk, -layer[1]))
    return {document: layer for document, layer, _owner in best_last}


def _hits(user: User, places: list[Place]) -> Iterator[Hit]:
    texts = Document.objects.select_related("content").only("name", "lang", "meta", "project", "content__text")
    documents = texts.in_bulk({place.document for place in places})
    layers = layers_for(user).select_related("owner").in_bulk({place.layer for place in places if place.item})
    decoded = {id: layer.annotations for id, layer in layers.items()}
    to_open = _layers_to_open(user, {place.document for place in places if not place.item})
    for place in places:
        if not place.item:
            yield replace(_line(documents[place.document], [(place.span, "hit")]), shown_in=to_open.get(place.document))
        elif (its := decoded.get(place.layer)) and (item := its.marks.get(place.item) or its.links.get(place.item)):
            yield _item_hit(documents[place.document], layers[place.layer], its, item)


def page_of_hits(user: User, project: Project, query: Query | None, number: int, size: int = PER_PAGE) -> Results:
    first = (number - 1) * size
    most = max(MOST_COUNTED, first + size)
    found = find(project, query, most + 1) if query else []
    # Each annotator's mark on the same words stands beside the others'.
    hits = sorted(_hits(user, found[first : first + size]), key=lambda hit: (hit.document.pk, hit.spans))
    return Results(hits, number, min(len(found), most), len(found) <= most, len(found) > first + size)
