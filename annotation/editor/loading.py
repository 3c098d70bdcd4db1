"""A layer as a parsed document, and who may write it."""

from functools import lru_cache

from django.contrib.auth.models import User

from annotation.layers.models import Layer
from annotation.layers.storage import load
from annotation.projects.models import Document
from corpus import document as corpus
from corpus.document import Annotations


@lru_cache(maxsize=64)
def _parsed(pk: int, fingerprint: str, parser: str) -> corpus.Document:
    """Every edit is followed by questions about the same text. The last two arguments tell when it is another."""
    return load(Document.objects.select_related("content").get(pk=pk)).with_annotations(Annotations())


def text_of(layer: Layer) -> corpus.Document:
    """With no annotations."""
    row = layer.document
    return _parsed(row.pk, row.fingerprint, row.parser)


def document_of(layer: Layer) -> corpus.Document:
    return text_of(layer).with_annotations(layer.annotations)


def may_write(user: User, layer: Layer) -> bool:
    """Of the layers that she may see: her own, and the gold, which only curators see."""
    return layer.is_gold or layer.owner_id == user.pk


def snapshot(layer: Layer, annotations: Annotations) -> dict[str, object]:
    return {
        "version": layer.version,
        "finished": layer.finished_at is not None,
        "marks": list(annotations.marks.values()),
        "links": list(annotations.links.values()),
    }
