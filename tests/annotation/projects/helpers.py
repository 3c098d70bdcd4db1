from annotation.layers.storage import add_document
from annotation.layers.writing import edit, finish
from annotation.projects.work import open_layer
from corpus.document import Annotations, Document, Mark, creation_time
from corpus.edits import AddMark
from tests.conftest import TEXT

JSON = "application/json"


def event(id, words, **attrs):
    spans = tuple((TEXT.index(word), TEXT.index(word) + len(word)) for word in words.split("…"))
    return Mark(id, "EVENT", spans, attrs={"class": "OCCURRENCE", "pos": "VERB"} | attrs)


def add_documents(project, count):
    dated = Annotations.of([creation_time("2018-09-30")])
    return [add_document(project=project, source=Document(f"text-{n}", TEXT, annotations=dated)) for n in range(count)]


def change(layer, *operations, actor=None, note=""):
    layer.refresh_from_db()
    edit(layer=layer, actor=actor or layer.owner, operations=list(operations), base_version=layer.version, note=note)


def annotate(document, user, *marks, finished=True):
    layer = open_layer(document=document, user=user)
    change(layer, *map(AddMark, marks))
    if finished:
        finish(layer=layer)
    return layer


def state_of(document):
    document.refresh_from_db()
    return document.state
