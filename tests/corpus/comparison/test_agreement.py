import csv

from corpus.comparison.agreement import MOST_EXAMPLES, Agreement
from corpus.comparison.report import as_csv, as_data
from tests.corpus.layers import document, graph

TEXT = "باران صدمه زیادی زد و سیل آمد"


def measured(*versions, names="abc"):
    agreement = Agreement()
    agreement.add(dict(zip(names, versions, strict=False)))
    return agreement


def figures(*versions):
    return as_data(measured(*versions).overall(), [])


def test_an_inverse_is_the_same_link():
    found = figures(graph("e1 BEFORE e2"), graph("e2 AFTER e1"))
    assert found["link_f1"] == found["link_implied_f1"] == found["attributes"]["relation"]["percent"] == 100


def test_an_implied_link_gets_credit():
    found = figures(graph("e1 BEFORE e2, e2 BEFORE e3"), graph("e1 BEFORE e2, e2 BEFORE e3, e3 AFTER e1"))
    assert (found["link_f1"], found["link_implied_f1"]) == (80, 100)


def test_part_of_a_split_verb_is_found_by_both_with_another_extent():
    found = figures(document(TEXT, {"e1": "صدمه … زد"}), document(TEXT, {"e1": "زد"}))
    assert (found["event_overlap_f1"], found["event_token_f1"], found["event_exact_f1"]) == (100, 66.7, 0)


def test_layers_that_share_no_mark_give_no_data_on_attributes():
    found = figures(document(TEXT, {"e1": "باران"}), document(TEXT, {"e1": "سیل"}))
    assert found["event_overlap_f1"] == 0
    assert (found["class_accuracy"], found["link_f1"], found["attributes"]) == (None, None, {})


def test_three_annotators_are_compared_by_pair_and_together():
    usual = {"e1": "باران", "e2": ("سیل", {"class": "STATE"})}
    agreement = measured(*(document(TEXT, marks) for marks in (usual, usual, usual | {"e2": "سیل", "e3": "آمد"})))
    assert agreement.of_pair(("a", "b")).attributes["class"].cohen_kappa == 1
    assert agreement.of_pair(("b", "c")).attributes["class"].cohen_kappa == 0
    overall = agreement.overall()
    assert overall.measures["event_exact_f1"] == (12, 14)
    assert (overall.attributes["class"].items, overall.attributes["class"].fleiss_kappa) == (2, 0.25)


def test_shared_proposals_are_told_apart_from_agreement_by_hand():
    proposed = {"e1": ("باران", {"origin": "model"}), "e2": "سیل"}
    found = figures(document(TEXT, proposed), document(TEXT, proposed | {"e3": "آمد"}))
    assert (found["event_exact_f1"], found["untouched_marks"], found["event_exact_f1_by_hand"]) == (80, 50, 66.7)


def test_a_name_stays_text_in_a_spreadsheet():
    agreement = measured(graph("e1 BEFORE e2"), graph("e1 AFTER e2"), names=["=1+1", "b"])
    rows = csv.DictReader(as_csv(agreement.overall(), [agreement.of_pair(("=1+1", "b"))]).splitlines())
    assert {row["annotators"] for row in rows} == {"(overall)", "'=1+1 & b"}


def test_a_cell_counts_every_example_and_keeps_only_the_first():
    agreement, version = Agreement(), document("باران", {"e1": "باران"})
    for _ in range(MOST_EXAMPLES + 2):
        agreement.add({"a": version, "b": version})
    cell = agreement.pairs["a", "b"].tables["class"]["OCCURRENCE", "OCCURRENCE"]
    assert (cell.count, len(cell.examples)) == (MOST_EXAMPLES + 2, MOST_EXAMPLES)
    assert agreement.of_pair(("a", "b")).attributes["class"].items == MOST_EXAMPLES + 2
