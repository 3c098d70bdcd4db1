"""Which parser a project uses, and giving documents their parse."""

from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from msgspec.structs import replace

from annotation.jobs.running import Run
from annotation.layers.storage import store_parse
from annotation.projects.models import Document, Project
from classifiers.parsing import parsed
from corpus import document as corpus

STANZA_FOLDER = Path(settings.MEDIA_ROOT, "stanza")


def with_parses(
    run: Run, rows: list[Document], documents: list[corpus.Document], *, again: bool = False
) -> Iterator[corpus.Document]:
    """The documents in order. A parse made here is stored, so that it is made once."""
    folder = STANZA_FOLDER if run.project.parser == Project.Parser.BEST else None
    if again:
        documents = [replace(document, analysis=None) for document in documents]
    for row, before, document in zip(rows, documents, parsed(documents, folder), strict=True):
        if before.analysis is None:
            with run.commit():
                store_parse(document=row, parsed=document)
        yield document
