"""From a query to the places that match it, in the order of the documents, reading no more than is asked for."""

import heapq
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, product
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from annotation.projects.models import Document, Project
from annotation.search import terms
from annotation.search.models import TEXT, Posting
from annotation.search.terms import attribute_key, key, words_of
from corpus.analysis import Span
from corpus.spelling import ZWNJ, fold

_MOST_JOINTS = 3  # a longer phrase is tried as typed, and with a space for each half-space
_MOST_PARTS = 20  # each is a subquery
_FIRST_READ = 250  # postings; each further read is four times as long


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


def _rows(postings: QuerySet[Posting], keys: list[str], leader: int) -> Iterator[tuple[int, int, list[list[str]]]]:
    """Each text or layer that has all the keys, with their places. The leader's rows are walked, so it should be rare."""
    beside = Posting.objects.filter(project=OuterRef("project"), document=OuterRef("document"), layer=OuterRef("layer"))
    others = {f"p{n}": Subquery(beside.filter(key=each).values("places")) for n, each in enumerate(keys) if n != leader}
    rows = (
        postings.filter(~Exists(Document.objects.filter(pk=OuterRef("document"), deleted_at__isnull=False)))
        .filter(*(Exists(beside.filter(key=each)) for each in keys if each != keys[leader]), key=keys[leader])
        .annotate(**others)
        .order_by("document_id", "layer")
        .values_list("document", "layer", *(f"p{n}" if n != leader else "places" for n in range(len(keys))))
    )
    after, size = Q(), _FIRST_READ
    while True:
        read = list(rows.filter(after)[:size])
        for document, layer, *places in read:
            yield document, layer, [each.split() for each in places]
        if len(read) < size:
            return
        after, size = Q(document__gte=document) & (Q(document__gt=document) | Q(layer__gt=layer)), 4 * size


def _in_texts(project: Project, keys: list[str]) -> Iterator[Place]:
    texts = Posting.objects.filter(project=project, layer=TEXT)
    for document, _, places in _rows(texts, keys, leader=keys.index(max(keys, key=len))):
        first, *rest = ({int(n): (int(a), int(b)) for n, a, b in (p.split(",") for p in some)} for some in places)
        for number, span in first.items():
            if all(number + ahead in word for ahead, word in enumerate(rest, 1)):
                end = rest[-1][number + len(rest)][1] if rest else span[1]
                yield Place(document, TEXT, span[0], span=(span[0], end))


def _in_layers(layers: QuerySet[Posting], keys: list[str]) -> Iterator[Place]:
    """The last key is the tag's, whose list gives every item its order."""
    for document, layer, (*others, items) in _rows(layers, keys, leader=0):
        wanted = set(others[0]).intersection(*others[1:]) if others else set(items)
        yield from (Place(document, layer, order, item) for order, item in enumerate(items) if item in wanted)


def _merged(searches: Iterable[Iterator[Place]]) -> Iterator[Place]:
    return (place for place, _ in groupby(heapq.merge(*searches)))


def find(project: Project, query: Query) -> Iterator[Place]:
    """The caller sees to it that `query.owner` is the searcher, unless she may see all layers."""
    words = [[key(terms.WORD, word) for word in row] for row in _spacings(query.word)]
    forms = _lemma_forms(query.lemma) if query.lemma else []
    if not query.kind:
        lemmas = [[key(kind, form)] for form in forms for kind in (terms.LEMMA, terms.WORD)]
        return _merged(_in_texts(project, keys) for keys in words or lemmas)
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
