"""Which parser a project uses, and giving documents their parse."""

from collections.abc import Iterator
from pathlib import Path

from django.utils.translation import gettext as _
from msgspec.structs import replace

from annotation.jobs.running import Run
from annotation.layers.storage import store_parse
from annotation.learning.installed import installed_stanza, stanza_folder
from annotation.projects.models import Document, Project
from classifiers.parsing import parsed, stanza_parser
from corpus import document as corpus
from corpus.document import Language


def with_parses(
    run: Run, rows: list[Document], documents: list[corpus.Document], *, again: bool = False
) -> Iterator[corpus.Document]:
    """The documents in order. A parse made here is stored, so that it is made once."""
    stanza = installed_stanza() if run.project.parser == Project.Parser.BEST else None
    if again:
        documents = [replace(document, analysis=None) for document in documents]
    for row, before, document in zip(rows, documents, parsed(documents, stanza), strict=True):
        if before.analysis is None:
            with run.commit():
                store_parse(document=row, parsed=document)
        yield document


def install_stanza(run: Run, lang: Language, source: str | None = None) -> None:
    stanza_parser.install(lang, stanza_folder(lang), Path(source) if source else None, run.progress)
    run.log(_("Stanza is installed. New documents are parsed with it, and a project can parse its others again."))
