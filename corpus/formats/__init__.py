"""Every format is a reader and a writer around the one document model."""

from pathlib import Path

from corpus.document import Document, Language
from corpus.errors import Refusal
from corpus.formats.reading import at, inputs


def read(path: Path | str, lang: Language | None = None) -> list[Document]:
    """The documents of a file, folder or zip in any format. Refuses all if one is bad; `reading` tells them apart."""
    documents = []
    for each in inputs(at([Path(path)]))[0]:
        for outcome in each.outcomes(lang):
            if outcome.document is None:
                raise Refusal(f"{outcome.place}: {outcome.error}")
            documents.append(outcome.document)
    return documents
