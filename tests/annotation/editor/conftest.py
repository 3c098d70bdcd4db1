import pytest

from annotation.layers.storage import add_document, store_proposals
from classifiers.parsing import parsed
from corpus.document import Annotations, Document, creation_time
from tests.annotation.editor.driving import Editor


@pytest.fixture
def prepared(project):
    """A parsed document that starts from the given marks and links."""

    def prepare(text, marks=(), links=(), **fields):
        annotations = Annotations.of([creation_time("2023-09-27"), *marks], links)
        (source,) = parsed([Document("story", text, annotations=annotations, **fields)])
        document = add_document(project=project, source=source)
        store_proposals(document=document, proposals=annotations, by="rules")
        return document

    return prepare


@pytest.fixture
def editing(page_of, annotator, prepared):
    def open_editor(*arguments, **fields):
        return Editor(page_of(annotator, viewport={"width": 1440, "height": 900}), prepared(*arguments, **fields))

    return open_editor
