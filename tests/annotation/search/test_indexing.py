import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from annotation.jobs.models import Job
from annotation.layers import writing
from annotation.layers.storage import load, store_parse
from annotation.search import indexing
from annotation.search.models import Stale
from classifiers.parsing import parsed
from corpus.edits import Change, Remove

TEXT = "باران بارید و سیل آمد."
STATES = {"class": "STATE"}


def edit(layer, *operations):
    writing.edit(layer=layer, actor=layer.owner, operations=list(operations), base_version=layer.version)


def test_a_search_sees_the_latest_edit_and_its_undo(add_text, label, annotator, found):
    layer = label(add_text(TEXT), annotator, {"e1": "بارید", "e2": "آمد"})
    assert found(**STATES) == []
    edit(layer, Change("e1", STATES), Remove("e2"))
    assert found(**STATES) == found(tag="EVENT") == ["بارید"]
    writing.step(layer=layer, actor=annotator, kind="undo")
    assert (found(**STATES), found(tag="EVENT")) == ([], ["بارید", "آمد"])


def test_a_save_pays_one_query_for_the_index(add_text, label, annotator):
    layer = label(add_text(TEXT), annotator, {"e1": "بارید"})
    with CaptureQueriesContext(connection) as queries:
        edit(layer, Change("e1", STATES))
    assert sum('"search_' in query["sql"] and "search_key" not in query["sql"] for query in queries) == 1


def test_an_edit_during_indexing_is_not_lost(add_text, label, annotator, found, monkeypatch):
    layer = label(add_text(TEXT), annotator, {"e1": "بارید"})
    terms = indexing.LayerTerms

    def edited_meanwhile(*arguments, **options):
        edit(layer, Change("e1", STATES))
        return terms(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(indexing, "LayerTerms", edited_meanwhile)
        indexing.index_document(layer.document_id)
    assert found(**STATES) == ["بارید"]


def test_words_are_found_before_the_parse_and_lemmas_after_it(document, label, annotator, found):
    label(document, annotator, {"e1": "صدمه … خواهد زد"})
    assert (found(word="باران"), found(lemma="صدمه زدن")) == (["باران", "باران"], [])
    store_parse(document=document, parsed=next(iter(parsed([load(document)]))))
    assert found(lemma="صدمه زدن") == ["صدمه خواهد زد"]


@pytest.mark.parametrize("limit", ["SECONDS_IN_A_REQUEST", "LONGEST_IN_A_REQUEST"])
def test_long_work_is_left_to_one_job_and_search_says_so(run_jobs, document, client_of, annotator, monkeypatch, limit):
    monkeypatch.setattr(indexing, limit, -1)
    client, url = client_of(annotator), reverse("api-search", args=[document.project_id])
    assert client.get(url, {"word": "باران"}).json()["indexing"]
    assert "still being indexed" in client.get(reverse("search", args=[document.project_id]), {"word": "باران"}).text
    assert Job.objects.count() == 1
    run_jobs()
    page = client.get(url, {"word": "باران"}).json()
    assert (page["indexing"], page["count"]) == (False, 2)


def test_finished_work_is_indexed_before_anyone_searches(transactional_db, add_text, label, annotator):
    layer = label(add_text(TEXT), annotator, {"e1": "بارید"})
    edit(layer, Change("e1", STATES))
    assert Stale.objects.exists()
    writing.finish(layer=layer)
    assert not Stale.objects.exists()
