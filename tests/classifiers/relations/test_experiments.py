"""The paper's experiments, and the two commands."""

import json

import pytest
from msgspec.structs import replace

from annotation.cli import run_file_command
from classifiers.relations.experiments import Experiment, cases, feature_rows, simple_kernel
from classifiers.relations.paper_features import FEATURES, PaperFeatures
from classifiers.relations.presets import PRESETS, Settings
from corpus.document import Link
from corpus.errors import Refusal
from corpus.formats import iso_timeml, read
from tests.classifiers.events.corpora import stories, unseen
from tests.classifiers.relations.test_classifier import blanked, with_links


@pytest.fixture
def corpus(tmp_path):
    (tmp_path / "corpus").mkdir()
    for number, story in enumerate(stories()):
        (tmp_path / "corpus" / f"{number}.xml").write_bytes(iso_timeml.write(story))
    return tmp_path / "corpus"


def run(command, *arguments):
    return run_file_command(command, list(map(str, arguments)))


def test_the_papers_setting_gives_the_direction_and_the_annotators_does_not():
    later_first = [with_links(unseen(), [Link("l1", "e1", "e5", "AFTER")])]
    [given], [hidden] = cases(later_first, "paper"), cases(later_first, "annotator")
    assert (given.example.a.id, given.answer) == ("e5", "BEFORE")
    assert (hidden.example.a.id, hidden.answer) == ("e1", "AFTER")


def test_an_event_that_is_no_verb_takes_its_governing_verbs_tense():
    [case] = cases([with_links(unseen(), [Link("l1", "e2", "e3", "BEFORE")])], "paper")
    assert "1:tense=PAST" in PaperFeatures()(case.example)
    assert "1:tense=NONE" in PaperFeatures(governing=False)(case.example)


def test_a_held_out_pair_is_not_learnt_from():
    relabelled = [with_links(stories()[0], [Link("l1", "e1", "e3", "ENDS")]), *stories()[1:]]
    right = Experiment(relabelled, setting="annotator").right(simple_kernel(), 10)
    assert not right[0]
    assert right[1:].all()


def test_a_feature_that_says_nothing_scores_what_the_commonest_label_does():
    labels = ["ENDS"] * 5 + ["BEFORE"] * 3 + ["BEGINS", "INCLUDES", "SIMULTANEOUS"] * 2
    links = [Link(f"l{number}", "e1", "e3", label) for number, label in enumerate(labels)]
    experiment = Experiment([with_links(story, links) for story in stories()], [with_links(unseen(), links)])
    assert {row.governed_alone for row in feature_rows(experiment, Settings())} == {experiment.majority()}


def test_a_test_document_may_not_be_a_training_document():
    with pytest.raises(Refusal, match="among the training documents"):
        Experiment(stories(), stories()[:1])


def test_the_command_prints_every_row_of_both_tables(corpus, capsys):
    assert run("experiment", corpus, "--json") == 0
    results = json.loads(capsys.readouterr().out)
    assert list(results["features"]) == [*FEATURES, "tree"]
    assert list(results["kernels"]) == [*PRESETS, "perstime"]
    assert results["pairs"] == 36
    assert results["majority"] < results["features"]["lemma"]["G-IncEva"] == results["kernels"]["PK-AD"]["with SSK"]


def test_the_command_searches_settings_on_the_training_documents(corpus, tmp_path, capsys):
    (tmp_path / "test.xml").write_bytes(iso_timeml.write(unseen()))
    run("experiment", corpus, "--test", tmp_path / "test.xml", "--table", "kernels", "--preset", "PK-AD", "--search")
    shown = capsys.readouterr().out
    assert shown.startswith("3 pairs")
    assert "100.00" in shown.splitlines()[3]
    assert "alpha" in shown.splitlines()[-1]


def test_the_command_says_when_there_are_too_few_links(corpus):
    with pytest.raises(Refusal, match="needs 10 links"):
        run("experiment", corpus / "0.xml")


def test_relate_changes_nothing_but_the_relations(tmp_path):
    (tmp_path / "new.xml").write_bytes(iso_timeml.write(blanked(unseen())))
    assert run("relate", tmp_path / "new.xml", "-o", tmp_path / "out") == 0
    [before], [after] = read(tmp_path / "new.xml"), read(tmp_path / "out/new.xml")
    assert after.annotations.marks == before.annotations.marks
    for old, new in zip(before.annotations.tlinks, after.annotations.tlinks, strict=True):
        assert new.relation != "VAGUE"
        assert replace(old, relation=new.relation, origin=new.origin, confirmed=new.confirmed) == replace(
            new, confidence=old.confidence, reason=old.reason
        )
