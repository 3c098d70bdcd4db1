"""Finishing a layer. No proposal is left in it: what is learnt and exported is what a person stood behind."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from annotation.editor.loading import document_of
from annotation.editor.questions import standing
from annotation.layers import writing
from annotation.layers.clashes import Clash
from annotation.layers.models import Layer
from annotation.review.adjudication import check_settled
from corpus.document import Document
from corpus.edits import Change, Operation, Remove
from corpus.errors import Refusal


def _settling(document: Document, *, accept: bool) -> list[Operation]:
    """A link that contradicts her answers goes in any case, and a mark that she has linked stays."""
    layer = document.annotations
    linked = {end for link in layer.links.values() if link.confirmed for end in (link.source, link.target, link.signal)}
    kept = {*layer.marks, *standing(document)[0].annotations.links} if accept else linked
    proposals = [item.id for items in (layer.links, layer.marks) for item in items.values() if not item.confirmed]
    return [Change(id, confirmed=True) if id in kept else Remove(id) for id in proposals]


def finish(*, layer: Layer, actor: User, version: int, proposals: str | None) -> None:
    """`proposals` says what becomes of those that are left: "accept" or "drop". A refusal changes nothing."""
    if layer.finished_at:
        return
    if version != layer.version:
        raise Clash(_("The document has just changed. Look at it, then try again."), [])
    operations = _settling(document_of(layer), accept=proposals == "accept")
    if operations and not proposals:
        raise Refusal(_("Some proposals have not been looked at. Accept or drop them first."))
    check_settled(layer)
    with transaction.atomic():
        if operations:
            writing.edit(layer=layer, actor=actor, operations=operations, base_version=version)
        writing.finish(layer=layer)
