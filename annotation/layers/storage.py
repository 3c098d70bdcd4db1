"""Between rows and the `corpus` document."""

from collections.abc import Iterator
from itertools import count

import msgspec
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from annotation.layers.models import Layer, to_json
from annotation.layers.signals import document_parsed
from annotation.projects.models import Content, Document, Project
from corpus import document as corpus
from corpus.analysis import Analysis
from corpus.text import fingerprint

NAME_LENGTH = 240  # leaves room for a number, and for a suffix in a file name


def load(document: Document, layer: Layer | None = None, *, parse: bool = True) -> corpus.Document:
    """The document with a layer's annotations, or else with its proposals."""
    content = document.content
    return corpus.Document(
        document.name,
        content.text,
        "en" if document.lang == "en" else "fa",
        layer.annotations if layer else msgspec.json.decode(content.proposals, type=corpus.Annotations),
        msgspec.json.decode(content.segmentation, type=corpus.Segmentation | None),
        msgspec.json.decode(content.analysis, type=Analysis | None) if parse else None,
        document.meta,
    )


def load_layers(layers: QuerySet[Layer], *, parse: bool = True) -> Iterator[tuple[Layer, corpus.Document]]:
    """Each layer with its document, a few in memory at a time."""
    ids = list(layers.values_list("pk", flat=True))
    rows = Layer.objects.select_related("document__content", "owner")
    for first in range(0, len(ids), 50):
        chunk = rows.in_bulk(ids[first : first + 50])
        for layer in (chunk[id] for id in ids[first : first + 50] if id in chunk):
            yield layer, load(layer.document, layer, parse=parse)


def finished_layers(project: Project) -> QuerySet[Layer]:
    """One layer per document, to learn from or to export: the finished gold, else the one finished first."""
    finished = Layer.objects.filter(finished_at__isnull=False)
    siblings = finished.filter(document=OuterRef("document")).exclude(pk=OuterRef("pk"))
    earlier = Q(finished_at__lt=OuterRef("finished_at")) | Q(finished_at=OuterRef("finished_at"), pk__lt=OuterRef("pk"))
    return finished.filter(
        Q(owner=None) | ~Exists(siblings.filter(Q(owner=None) | earlier)),
        document__project=project,
        document__deleted_at=None,
    ).order_by("document_id")


def _names(project: Project, wanted: str) -> Iterator[str]:
    stem = wanted[:NAME_LENGTH]
    yield stem
    numbered = project.documents.filter(name__startswith=f"{stem}-").count()
    yield from (f"{stem}-{number}" for number in count(2 + numbered))


@transaction.atomic
def add_document(*, project: Project, source: corpus.Document) -> Document:
    """Stores the text, with its creation time as its only proposal. A name that is taken gets a number."""
    document = Document.objects.create(
        project=project,
        name=next(name for name in _names(project, source.name) if not project.documents.filter(name=name).exists()),
        lang=source.lang,
        fingerprint=fingerprint(source.text),
        meta=source.meta,
        created=(source.created or "")[:64],
    )
    Content.objects.create(
        document=document,
        text=source.text,
        segmentation=to_json(source.segmentation),
        proposals=to_json(corpus.Annotations.of(filter(None, [source.annotations.creation_time]))),
    )
    if source.analysis:
        store_parse(document=document, parsed=source)
    return document


@transaction.atomic
def store_parse(*, document: Document, parsed: corpus.Document) -> None:
    document.parser, document.token_count = parsed.parse.parser[:100], len(parsed.parse.tokens)
    document.save(update_fields=["parser", "token_count"])
    document.content.analysis = to_json(parsed.parse)
    document.content.save(update_fields=["analysis"])
    document_parsed.send(Document, document=document, parsed=parsed)


@transaction.atomic
def store_proposals(*, document: Document, proposals: corpus.Annotations, by: str, uncertainty: float = 0) -> bool:
    """False, and nothing stored, if the document has been started or given a date meanwhile."""
    unchanged = Document.objects.filter(pk=document.pk, started=False, created=document.created)
    if not unchanged.update(proposed_by=by, uncertainty=uncertainty):
        return False
    Content.objects.filter(pk=document.pk).update(proposals=to_json(proposals))
    return True
