import pytest

from annotation.layers.storage import add_document
from annotation.layers.writing import overwrite, set_finished, start_layer
from tests.corpus.layers import document as written

TEXT = "دیروز باران صدمه زیادی زد و پس از آن سیل آمد. <b>جاده</b> بسته شد."


@pytest.fixture
def story(project):
    return add_document(project=project, source=written(TEXT, {}, created="2018-09-30"))


@pytest.fixture
def hand_in(story):
    """hand_in(user, marks, links) makes her layer hold just that, finished."""

    def finish(user, marks, claims="", document=story):
        annotations = written(TEXT, marks, claims, "2018-09-30").annotations
        layer = start_layer(document=document, owner=user, actor=user, annotations=annotations)
        if layer.annotations != annotations:
            set_finished(layer=layer, finished=False)
            overwrite(layer=layer, actor=user, annotations=annotations, kind="edit")
        set_finished(layer=layer, finished=True)
        return layer

    return finish
