import pytest

from corpus.comparison.closure import awareness, count_awareness
from corpus.comparison.counts import Row
from corpus.comparison.scores import align, count, pooled
from corpus.errors import Refusal
from tests.corpus.layers import document, graph

TEXT = "دیروز باران صدمه زیادی زد و سیل آمد"
GOLD = document(
    TEXT,
    {"t1": ("دیروز", {"value": "2018-09-29"}), "e1": ("باران", {"pos": "NOUN"}), "e2": "صدمه … زد", "e3": "آمد"},
    "e1 BEFORE e2, e1 BEFORE e3, e3 BEFORE t0",
    "2018-09-30",
)
SYSTEM = document(
    TEXT,
    {"t1": ("دیروز", {"value": "2018"}), "e5": ("باران", {"class": "STATE"}), "e6": "زد", "e7": "آمد", "e8": "سیل"},
    "e6 AFTER e5, e7 BEFORE e5, t0 AFTER e7, e8 BEFORE e7",
    "2018-09-30",
)


def test_each_figure_of_a_small_case():
    assert count(GOLD, SYSTEM).figures() == {
        "event_token_f1": 75.0,
        "event_overlap_f1": 85.7,
        "event_exact_f1": 57.1,
        "class_accuracy": 66.7,
        "class_f1": 57.1,
        "verb_form_accuracy": 100.0,
        "corrections_per_100_events": 100.0,
        "timex_overlap_f1": 100.0,
        "timex_exact_f1": 100.0,
        "timex_value_f1": 0.0,
        "signal_overlap_f1": None,
        "signal_exact_f1": None,
        "link_f1": 57.1,
        "event_event_accuracy": 0.0,
        "event_time_accuracy": 100.0,
    }


def test_counts_add_up_before_the_ratio_is_taken():
    both = count(GOLD, SYSTEM) + count(GOLD, GOLD)
    assert both.ratio("event_exact_f1") == (4 + 6, 7 + 6)
    assert both.figures() == pooled([(GOLD, SYSTEM), (GOLD, GOLD)]).figures()
    assert set(pooled([]).figures().values()) == {None}


def test_labels_are_scored_apart_and_confusions_lead_to_their_examples():
    counts = count(GOLD, SYSTEM)
    assert counts.by_class() == {"OCCURRENCE": Row(3, 3, 66.7, 66.7, 66.7), "STATE": Row(0, 1, 0.0, None, 0.0)}
    assert counts.by_pos()["NOUN"].recall == 100
    [example] = counts.confusions["class"]["OCCURRENCE", "STATE"]
    assert (example.gold_id, example.system_id, example.words) == ("e1", "e5", "باران")
    assert [example.system_id for example in counts.confusions["class"][None, "OCCURRENCE"]] == ["e8"]


def test_the_larger_overlap_wins_and_white_space_makes_no_difference():
    whole, pieces = document(TEXT, {"e1": "صدمه زیادی زد"}), document(TEXT, {"e1": "زد", "e2": "صدمه … زیادی"})
    assert [[mark and mark.id for mark in match.marks] for match in align(whole, pieces).matches] == [
        ["e1", "e2"],
        [None, "e1"],
    ]
    assert count(whole, document(TEXT, {"e1": "صدمه … زیادی … زد"})).figures()["event_exact_f1"] == 100


def test_different_texts_are_refused():
    with pytest.raises(Refusal, match="same text"):
        count(GOLD, document("باران", {}))


def test_awareness_credits_implied_links_and_ignores_redundant_ones():
    gold = graph("e1 BEFORE e2, e2 BEFORE e3, e1 BEFORE e3")
    counts = count_awareness(align(gold, graph("e3 AFTER e1, e1 BEFORE e2")))
    assert (counts.ratio("awareness_precision"), counts.ratio("awareness_recall")) == ((2, 2), (1, 2))
    assert awareness(counts) == 66.7
    assert awareness(count_awareness(align(graph(""), graph("")))) is None
