"""What makes the index stale. A parse, and finishing a layer, also index at once.

So only the layers that people are working on are ever left for a search to catch up with.
"""

from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from annotation.layers.models import Layer
from annotation.layers.signals import document_parsed, layer_state_changed, layer_written
from annotation.projects.models import Content, Document
from annotation.search.indexing import LONGEST_IN_A_REQUEST, index_document, mark_stale
from annotation.search.models import TEXT


def _index_after_commit(id: int) -> None:
    # A failure here must not fail what was just saved. The document stays stale, and is tried again.
    transaction.on_commit(lambda: index_document(id), robust=True)


@receiver(post_save, sender=Content)
def follow_text(instance: Content, created: bool, **_: object) -> None:
    if created:
        mark_stale(instance.document, [TEXT])


@receiver(document_parsed)
def follow_parse(document: Document, **_: object) -> None:
    mark_stale(document, [TEXT, *document.layers.values_list("pk", flat=True)])
    _index_after_commit(document.pk)


@receiver(layer_written)
def follow_edit(layer: Layer, **_: object) -> None:
    mark_stale(layer.document, [layer.pk])


@receiver(layer_state_changed)
def follow_state(layer: Layer, **_: object) -> None:
    mark_stale(layer.document, [layer.pk])
    is_parsed = bool(layer.document.parser)  # else its parse is on the way
    if layer.finished_at and is_parsed and len(layer.document.content.text) <= LONGEST_IN_A_REQUEST:
        _index_after_commit(layer.document_id)
