"""From a query to the places that match it, in the order of the documents, reading no more than is asked for."""

import heapq
import re
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import groupby, islice, product
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import Exists, OuterRef, QuerySet, Subquery

from annotation.projects.models import Document, Project
from annotation.search import terms
from annotation.search.models import TEXT, Posting
from annotation.search.terms import attribute_key, key, words_of
from corpus.analysis import Span
from corpus.spelling import ZWNJ, fold

_MOST_JOINTS = 3  # a longer phrase is tried as typed, and with a space for each half-space
_MOST_PARTS = 20  # each is a subquery
_ROWS_PER_FETCH = 200
_NUMBERED = re.compile(r"(\d+),(\d+),(\d+)")


@dataclass(frozen=True)
class Query:
    """All that is given must hold. With only a word or a lemma, the texts are searched; else the layers."""

    word: str = ""
    lemma: str = ""
    tag: str = ""
    attrs: dict[str, str] = field(default_factory=dict)
    relation: str = ""
    signal: str = ""
    labelled: str = ""  # the lemma of a row of the consistency view
    owner: int | None = None  # whose layers; None for all

    @property
    def kind(self) -> str:
        """The tag of what is looked for, or "" for words of the text."""
        if self.relation or self.signal:
            return "TLINK"
        is_compound = len(self.lemma.split()) > 1 or (self.word and self.lemma)
        return self.tag or (terms.ANY_MARK if self.attrs or self.labelled or is_compound else "")


class Place(NamedTuple):
    document: int
    layer: int
    order: int
    item: str = ""  # the id of a mark or link
    span: Span = (0, 0)  # of words in the text


def _spacings(phrase: str) -> list[list[str]]:
    """The rows of words that a phrase may have been typed as: «سه‌شنبه» or «سه شنبه»."""
    spaced = re.sub(f"{ZWNJ}(?!ی\\b)", " ", phrase)
    variants = (spaced, phrase, phrase.upper(), phrase.lower())  # AT&T is one word, and at&t two
    rows = [[word for _, word in words_of(text, "fa")] for text in variants]
    parts = rows[0]
    if not phrase.isascii() and 1 < len(parts) <= _MOST_JOINTS + 1:
        for joints in product(("", " "), repeat=len(parts) - 1):
            rows.append("".join(map(str.__add__, parts, (*joints, ""))).split())
    return [list(row) for row in dict.fromkeys(map(tuple, rows)) if 0 < len(row) <= _MOST_PARTS]


def _lemma_forms(lemma: str) -> list[str]:
    """The parser gives a Persian verb's past stem, where a dictionary gives its infinitive."""
    folded = fold(lemma)
    return [folded, folded[:-1]] if folded.endswith(("دن", "تن")) and len(folded) > 3 else [folded]


def _rows(postings: QuerySet[Posting], keys: list[str], leader: int) -> Iterator[tuple[Any, ...]]:
    """The document, layer and each key's places, wherever all the keys occur. The leader should be the rarest."""
    beside = Posting.objects.filter(project=OuterRef("project"), document=OuterRef("document"), layer=OuterRef("layer"))
    others = {f"p{n}": Subquery(beside.filter(key=each).values("places")) for n, each in enumerate(keys) if n != leader}
    rows = (
        postings.filter(~Exists(Document.objects.filter(pk=OuterRef("document"), deleted_at__isnull=False)))
        .filter(*(Exists(beside.filter(key=each)) for each in keys if each != keys[leader]), key=keys[leader])
        .annotate(**others)
        .order_by("document_id", "layer")
        .values_list("document", "layer", *(f"p{n}" if n != leader else "places" for n in range(len(keys))))
    )
    return rows.iterator(_ROWS_PER_FETCH)


def _in_texts(project: Project, keys: list[str]) -> Iterator[Place]:
    texts = Posting.objects.filter(project=project, layer=TEXT)
    for document, _, *places in _rows(texts, keys, leader=keys.index(max(keys, key=len))):
        words = [_NUMBERED.findall(some) for some in places]
        numbers = set.intersection(*({int(n) - ahead for n, _, _ in word} for ahead, word in enumerate(words)))
        starts = (int(start) for n, start, _ in words[0] if int(n) in numbers)
        ends = (int(end) for n, _, end in words[-1] if int(n) - len(words) + 1 in numbers)
        if numbers:
            yield from (Place(document, TEXT, span[0], span=span) for span in zip(starts, ends, strict=True))


def _in_layers(layers: QuerySet[Posting], keys: list[str]) -> Iterator[Place]:
    """The last key is the tag's, whose list gives every item its order."""
    for document, layer, *places in _rows(layers, keys, leader=0):
        if wanted := set(places[0].split()).intersection(*map(str.split, places[1:])):
            items = enumerate(places[-1].split())
            yield from (Place(document, layer, order, item) for order, item in items if item in wanted)


def _merged(searches: Iterable[Iterator[Place]]) -> Iterator[Place]:
    return (place for place, _ in groupby(heapq.merge(*searches)))


def find(project: Project, query: Query, most: int) -> list[Place]:
    """The first places. The caller sees to it that `query.owner` is the searcher, unless she may see all layers."""
    # Outside a transaction PostgreSQL works out every row before it gives the first; inside one SQLite locks out saves.
    with transaction.atomic() if connection.vendor == "postgresql" else nullcontext():
        return list(islice(_places(project, query), most))


def _places(project: Project, query: Query) -> Iterator[Place]:
    words = [[key(terms.WORD, word) for word in row] for row in _spacings(query.word)]
    forms = _lemma_forms(query.lemma) if query.lemma else []
    if not query.kind:
        lemmas = [[key(kind, form)] for form in forms for kind in (terms.LEMMA, terms.WORD)]
        return _merged(_in_texts(project, keys) for keys in (words if query.word else lemmas))
    # From the rarest kind of term to the commonest.
    fixed = [
        *([key(terms.LABELLED, query.labelled)] if query.labelled else []),
        *([key(terms.SIGNAL, fold(query.signal))] if query.signal else []),
        *([key(terms.RELATION, query.relation)] if query.relation else []),
        *(attribute_key(name, value) for name, value in reversed(query.attrs.items())),
        key(terms.TAG, query.kind),
    ]
    layers = Posting.objects.filter(project=project)
    layers = layers.exclude(layer=TEXT) if query.owner is None else layers.filter(owner=query.owner)
    choices = product(words if query.word else [[]], [[key(terms.LEMMA, form)] for form in forms] or [[]])
    return _merged(_in_layers(layers, [*lemma, *sorted(row, key=len, reverse=True), *fixed]) for row, lemma in choices)
