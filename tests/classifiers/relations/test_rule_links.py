import pytest

from classifiers.parsing import parsed
from classifiers.pipeline import annotate
from classifiers.relations.candidates import guideline_pairs, rule_links
from corpus.reasoning import Reasoner
from corpus.schema import inverse
from tests.corpus.layers import document

NOW = ""  # the words of the creation time


def relations_in(text, lang="fa", model=None):
    [result] = annotate([document(text, {}, created="2018-09-30", lang=lang)], model)
    words = {id: result.words(mark) for id, mark in result.annotations.marks.items()}
    found = {(words[link.source], words[link.target]): link.relation for link in result.annotations.tlinks}
    return found | {(b, a): inverse(relation) for (a, b), relation in found.items()}


@pytest.mark.parametrize(
    ("text", "first", "relation", "second"),
    [
        ("او پس از جنگ برگشت.", "برگشت", "AFTER", "جنگ"),
        ("او پیش از جنگ برگشت.", "برگشت", "BEFORE", "جنگ"),
        ("جنگ دیروز آغاز شد.", "آغاز شد", "BEGINS", "جنگ"),
        ("جنگ دیروز پایان یافت.", "پایان یافت", "ENDS", "جنگ"),
        ("جلسه تمام شد.", "تمام شد", "ENDS", "جلسه"),
        ("او دیروز به تهران رفت.", "رفت", "IS_INCLUDED", "دیروز"),
        ("او دیروز به تهران رفت.", "رفت", "BEFORE", NOW),
        ("او در تهران کار می‌کند.", "کار می‌کند", "INCLUDES", NOW),
        ("او هفته آینده به تهران می‌رود.", "می‌رود", "AFTER", NOW),
        ("او هفته آینده به تهران می‌رود.", "می‌رود", "IS_INCLUDED", "هفته آینده"),
        ("او از دیروز کار می‌کند.", "کار می‌کند", "INCLUDES", NOW),
        ("او از دیروز کار می‌کند.", "کار می‌کند", "BEGUN_BY", "دیروز"),
        ("او گفت که فردا خواهد رفت.", "گفت", "BEFORE", "خواهد رفت"),
        ("علی آمد. مریم رفته بود.", "آمد", "AFTER", "رفته بود"),
    ],
)
def test_persian_links_follow_signals_dates_and_tenses(text, first, relation, second):
    assert relations_in(text)[first, second] == relation


@pytest.mark.parametrize(
    ("text", "first", "relation", "second"),
    [
        ("She left after the meeting ended.", "left", "AFTER", "ended"),
        ("He promised to return.", "promised", "BEFORE", "return"),
        ("The plane leaves tomorrow.", "leaves", "AFTER", NOW),
    ],
)
def test_english_links_do_too(text, first, relation, second):
    assert relations_in(text, "en")[first, second] == relation


def test_a_signal_goes_on_the_link_between_its_two_ends():
    marks = {"s1": "پس از", "e1": ("جنگ", {"pos": "NOUN", "tense": "NONE"}), "e2": "برگشت"}
    [marked] = parsed([document("او پس از جنگ برگشت.", marks, created="2018-09-30")])
    assert [pair[:3] for pair in guideline_pairs(marked)] == [("e1", "e2", "s1"), ("e2", "t0", None)]


def test_the_rules_give_way_to_a_persons_links():
    marks = {"e1": "آمد", "e2": "رفت"}
    [marked] = parsed([document("علی آمد. مریم رفت.", marks, "e1 AFTER t0, e2 AFTER e1", created="2018-09-30")])
    [link] = rule_links(marked)
    assert (link.id, link.source, link.relation, link.target) == ("l3", "e2", "AFTER", "t0")
    assert Reasoner(marked.annotations).add(link)
