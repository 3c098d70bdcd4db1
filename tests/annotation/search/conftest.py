import pytest
from django.urls import reverse
from msgspec.structs import replace

from annotation.layers.storage import add_document
from annotation.layers.writing import start_layer
from classifiers.parsing import parsed
from tests.corpus.layers import document as written


@pytest.fixture
def add_text(project):
    def add(text, **fields):
        (source,) = parsed([replace(written(text, {}), **fields)])
        return add_document(project=project, source=source)

    return add


@pytest.fixture
def label():
    """label(document, owner, marks, links) starts her layer with just those. No owner is the gold."""

    def start(document, owner, marks, claims=""):
        annotations = written(document.content.text, marks, claims, "2018-09-30").annotations
        return start_layer(document=document, owner=owner, actor=owner, annotations=annotations)

    return start


@pytest.fixture
def hits(client_of, project, curator):
    def search(user=curator, **query):
        response = client_of(user).get(reverse("api-search", args=[project.pk]), query)
        assert response.status_code == 200, response.json()
        return response.json()["results"]

    return search


@pytest.fixture
def found(hits):
    return lambda *user, **query: [hit["words"] for hit in hits(*user, **query)]


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """However busy the machine is, a request indexes all that is stale."""
    monkeypatch.setattr("annotation.search.indexing.SECONDS_IN_A_REQUEST", 600)
