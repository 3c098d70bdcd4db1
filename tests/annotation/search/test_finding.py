from urllib.parse import quote

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from annotation.layers.models import Layer
from annotation.layers.writing import start_layer
from annotation.projects.lifecycle import set_documents_deleted
from annotation.projects.models import Project
from corpus.document import Annotations, Link, Mark, creation_time

TEXT = "دیروز باران بارید و پس از آن سیل صدمه زیادی خواهد زد. وزیر گفت."
MARKS = {
    "t1": ("دیروز", {"value": "2018-09-29"}),
    "e1": "بارید",
    "s1": "پس از",
    "e2": ("صدمه … خواهد زد", {"tense": "FUTURE"}),
    "e3": ("گفت", {"class": "REPORTING"}),
}
LINKS = "e2 AFTER e1 s1, e1 IS_INCLUDED t1, e3 SIMULTANEOUS t0"
SPELLINGS = ["می‌کند", "مي‌كند", "می کند", "میکند", "مـی‌کند", "می‌کُند"]


@pytest.fixture
def story(add_text):
    return add_text(TEXT)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"word": "باران"}, ["باران"]),
        ({"word": "باران بارید"}, ["باران بارید"]),
        ({"word": "بارید باران"}, []),
        ({"word": "بار"}, []),
        ({"word": "؟"}, []),
        ({"word": "؟", "lemma": "باریدن"}, []),
        ({"lemma": "باریدن"}, ["بارید"]),
        ({"class": "REPORTING"}, ["گفت"]),
        ({"class": "REPORTING", "word": "بارید"}, []),
        ({"tag": "EVENT"}, ["بارید", "صدمه خواهد زد", "گفت"]),
        ({"tag": "SIGNAL"}, ["پس از"]),
        ({"attribute": "tense=FUTURE"}, ["صدمه خواهد زد"]),
        ({"value": "۲۰۱۸-۰۹-۲۹"}, ["دیروز"]),
        ({"value": "1397-07-07"}, ["دیروز"]),
        ({"value": "۱۳۹۷/۷/۷"}, ["دیروز"]),
        ({"value": "۷ مهر ۱۳۹۷"}, ["دیروز"]),
        ({"value": "2018/9/29"}, ["دیروز"]),
        ({"value": "1397-07-06"}, []),
        ({"value": "1397/13/40"}, []),
        ({"relation": "AFTER"}, ["بارید پس از صدمه خواهد زد"]),
        ({"relation": "BEFORE"}, ["بارید پس از صدمه خواهد زد"]),
        ({"signal": "پس از"}, ["بارید پس از صدمه خواهد زد"]),
        ({"tag": "TLINK", "word": "دیروز"}, ["دیروز بارید"]),
        ({"relation": "SIMULTANEOUS"}, ["گفت"]),
        ({"annotator": "annotator", "word": "گفت"}, ["گفت"]),
        ({"annotator": "(gold)"}, []),
        ({}, []),
    ],
)
def test_each_field_narrows_the_search(story, label, annotator, found, query, words):
    label(story, annotator, MARKS, LINKS)
    assert found(**query) == words


def test_a_split_event_is_one_hit(story, label, annotator, hits):
    label(story, annotator, MARKS, LINKS)
    queries = [{"lemma": "صدمه زدن"}, {"word": "صدمه زد", "tag": "EVENT"}, {"word": "زد", "class": "OCCURRENCE"}]
    for query in queries:
        (hit,) = hits(**query)
        assert [TEXT[start:end] for start, end in hit["spans"]] == ["صدمه", "خواهد زد"]
    (link,) = hits(relation="AFTER")
    assert link["ends"] == {"source": "صدمه خواهد زد", "target": "بارید", "signal": "پس از"}


def test_a_link_between_times_outside_the_text_shows_their_values(story, annotator, found):
    unseen = Mark("t1", "TIMEX3", (), attrs={"value": "2018"}, origin="import")
    annotations = Annotations.of([creation_time("2018-09-30"), unseen], [Link("l1", "t0", "t1", "IS_INCLUDED")])
    start_layer(document=story, owner=annotator, actor=annotator, annotations=annotations)
    assert found(tag="TLINK") == ["2018-09-30 · 2018"]


def test_one_search_finds_every_spelling_as_it_was_typed(add_text, label, annotator, found):
    for spelling in SPELLINGS:
        label(add_text(f"او هر روز کار {spelling}."), annotator, {"e1": f"کار {spelling}"})
    events = [f"کار {spelling}" for spelling in SPELLINGS]
    for typed in SPELLINGS:
        assert found(word=typed) == SPELLINGS
        assert found(word=f"كار {typed}") == found(word=typed, tag="EVENT") == events
    assert found(lemma="كار كردن") == events


def test_a_compound_is_found_however_it_is_spaced(add_text, found):
    spellings = ["سه‌شنبه", "سه شنبه", "سهشنبه"]
    add_text(" ".join(f"او {spelling} آمد." for spelling in spellings))
    assert found(word="سه‌شنبه") == found(word="سه شنبه") == spellings
    assert found(word="سهشنبه") == ["سه‌شنبه", "سهشنبه"]  # or «مادر» would find «ما در»


def test_english_is_found_in_any_case_and_by_lemma(add_text, found):
    add_text("😀 Prices Rose. They rise every year, AT&T Inc. said.", lang="en")
    assert found(word="prices rose") == ["Prices Rose"]
    assert found(word="at&t inc") == ["AT&T Inc."]
    assert found(lemma="say") == ["said"]


def test_an_annotator_finds_only_her_own_work(story, label, annotator, teammate, client_of, project, hits):
    hers = label(story, annotator, {"e1": "بارید"})
    for owner, name in ((teammate, "STATE"), (None, "PERCEPTION")):
        label(story, owner, MARKS | {"e1": ("بارید", {"class": name})}, LINKS)
    assert [hit["annotator"] for hit in hits(word="بارید", tag="EVENT")] == ["annotator", "teammate", None]

    client = client_of(annotator)
    counts = {"tag": ("MARK", 1), "class": ("STATE", 0), "relation": ("AFTER", 0), "labelled": ("گفتن", 0)}
    for name, (value, count) in counts.items():
        page = client.get(reverse("api-search", args=[project.pk]), {name: value}).json()
        assert (page["count"], [hit["layer"] for hit in page["results"]]) == (count, [hers.pk] * count)
    assert f"layer={hers.pk}&" in hits(annotator, word="باران")[0]["url"]
    assert client.get(reverse("api-consistency", args=[project.pk])).json()["count"] == 0
    for route in ("api-search", "api-consistency"):
        for name in ("teammate", "(gold)"):
            assert client.get(reverse(route, args=[project.pk]), {"annotator": name}).status_code == 400
    for query in ({"tag": "MARK"}, {"labelled": "باریدن"}):
        html = client.get(reverse("search", args=[project.pk]), query).text
        assert "teammate" not in html and 'data-tone="STATE"' not in html and 'data-tone="PERCEPTION"' not in html


def test_following_a_hit_begins_no_layer(story, label, annotator, teammate, curator, client_of, hits):
    label(story, teammate, MARKS)
    for user in (annotator, curator):
        assert client_of(user).get(hits(user, word="سیل")[0]["url"]).status_code == 200
    assert Layer.objects.count() == 1
    gold = label(story, None, MARKS)
    assert hits(word="سیل")[0]["url"].endswith(f"?layer={gold.pk}&at={TEXT.index('سیل')}")


def test_other_projects_and_deleted_documents_are_left_out(story, label, annotator, project, client_of, found):
    label(story, annotator, MARKS)
    for deleted, count in ((True, 0), (False, 1)):
        set_documents_deleted(project=project, documents=project.documents.all(), deleted=deleted)
        assert len(found(word="گفت")) == len(found(**{"class": "REPORTING"})) == count
    other = Project.objects.create(name="Other")
    other.memberships.create(user=annotator)
    assert client_of(annotator).get(reverse("api-search", args=[other.pk]), {"word": "گفت"}).json()["count"] == 0
    assert client_of(annotator).get(reverse("passage", args=[other.pk, story.pk])).status_code == 404


def test_text_stays_text(add_text, label, annotator, curator, client_of, project, hits):
    text = "<script>alert(1)</script> ]]> AT&T =1+1 <b>fell</b>"
    document = add_text(text, lang="en", meta={"title": "<script>title</script>"})
    client, search = client_of(curator), reverse("search", args=[project.pk])
    pages = [client.get(hits(word="fell")[0]["url"])]
    label(document, annotator, {"e1": ("<b>fell</b>", {"class": "<b>odd</b>"})})
    queries = [{"word": "<b>fell</b>"}, {"tag": "EVENT"}, {"labelled": "<b>fell</b>"}]
    for html in (page.text for page in [*pages, *(client.get(search, query) for query in queries)]):
        assert "&lt;b&gt;" in html and "<b>" not in html and "<script>" not in html


def test_pages_hold_every_hit_once_and_in_order(add_text, client_of, curator, project, monkeypatch):
    monkeypatch.setattr("annotation.search.finding._ROWS_PER_FETCH", 2)
    monkeypatch.setattr("annotation.search.concordance.MOST_COUNTED", 5)
    documents = [add_text("سیل آمد و سیل رفت.") for _ in range(7)]
    url, pages = reverse("api-search", args=[project.pk]) + f"?word={quote('سیل')}&page_size=4", []
    while url:
        pages.append(client_of(curator).get(url).json())
        url = pages[-1]["next"]
    places = [(hit["document"], hit["spans"][0][0]) for page in pages for hit in page["results"]]
    assert places == [(document.pk, start) for document in documents for start in (0, 10)]
    assert [(page["count"], page["count_is_exact"]) for page in (pages[0], pages[-1])] == [(5, False), (14, True)]


def test_queries_do_not_grow_with_the_hits(add_text, label, annotator, curator, client_of, project):
    client, counts = client_of(curator), []
    for _ in range(2):
        for _ in range(3):
            label(add_text(TEXT), annotator, MARKS, LINKS)
        client.get(reverse("consistency", args=[project.pk]))
        with CaptureQueriesContext(connection) as queries:
            for query in ({"word": "گفت"}, {"tag": "EVENT"}, {"tag": "TLINK"}):
                client.get(reverse("search", args=[project.pk]), query)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_bad_query_says_why(client_of, curator, project):
    client = client_of(curator)
    for query in ({"word": "a " * 9}, {"word": "a\0"}, {"page": "0"}, {"relation": "NEAR"}, {"attribute": "tense"}):
        assert client.get(reverse("api-search", args=[project.pk]), query).json()["fields"].keys() == query.keys()
        page = client.get(reverse("search", args=[project.pk]), query).text
        assert "errorlist" in page or "notice error" in page


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(st.lists(st.sampled_from([*SPELLINGS, "سیل", "ها", "سه‌شنبه", "۱۲", "Inc.", "😀", "«", ".", "\n"]), max_size=12))
def test_any_word_of_any_text_is_found_where_it_is(add_text, label, annotator, hits, words):
    text = " ".join([*words, "رعد", *reversed(words)])
    document = add_text(text)
    label(document, annotator, {f"e{n}": word for n, word in enumerate({"رعد", *words[:1]} - {"\n"})})
    for query in ({}, {"tag": "EVENT"}):
        (hit,) = (hit for hit in hits(word="رعد", **query) if hit["document"] == document.pk)
        assert hit["spans"][0][0] == text.index("رعد")
