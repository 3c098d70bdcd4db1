import random

import numpy as np
import pytest
from msgspec.structs import replace

from classifiers.model import Model
from classifiers.parsing import parsed
from classifiers.relations.classifier import RelationClassifier
from classifiers.relations.decoding import Question, decode
from classifiers.relations.examples import Context
from classifiers.relations.picker import candidates
from corpus.document import Link
from corpus.errors import Refusal
from corpus.reasoning import Reasoner
from corpus.schema import inverse
from tests.classifiers.events.corpora import stories, unseen
from tests.classifiers.relations.test_rule_links import NOW, relations_in
from tests.corpus.layers import document, graph

LABELS = ["BEFORE", "AFTER", "INCLUDES", "IS_INCLUDED", "SIMULTANEOUS"]


@pytest.fixture(scope="module")
def classifier():
    return RelationClassifier.train(stories())


@pytest.fixture(scope="module")
def starter():
    return Model.starter("fa").relations


def with_links(document, links):
    return document.with_annotations(replace(document.annotations, links={link.id: link for link in links}))


def claims(links):
    return {min((k.source, k.target, k.relation), (k.target, k.source, inverse(k.relation))) for k in links}


def blanked(document):
    return with_links(document, (replace(link, relation="VAGUE") for link in document.annotations.tlinks))


def test_relations_are_learnt_and_the_old_ones_not_looked_at(classifier):
    assert claims(classifier.relate(blanked(unseen())).annotations.tlinks) == claims(unseen().annotations.tlinks)


def test_which_way_a_link_is_written_gives_nothing_away(starter):
    turned = [replace(link, source=link.target, target=link.source) for link in unseen().annotations.tlinks]
    forwards, backwards = (starter.relate(d).annotations.tlinks for d in (unseen(), with_links(unseen(), turned)))
    assert claims(forwards) == claims(backwards)
    assert [link.confidence for link in forwards] == [link.confidence for link in backwards]


def test_it_learns_which_pairs_a_corpus_links(classifier):
    proposed = classifier.propose(with_links(unseen(), []))
    assert claims(proposed) == claims(unseen().annotations.tlinks)
    assert all(link.origin == "model" and not link.confirmed and 0 < link.confidence <= 1 for link in proposed)


def test_a_signal_gets_its_link_though_the_corpus_never_links_such_a_pair():
    trained = RelationClassifier.train(with_links(story, story.annotations.tlinks[:2]) for story in stories())
    assert "s1" in {link.signal for link in trained.propose(with_links(unseen(), []))}


@pytest.mark.parametrize("seed", range(10))
def test_proposals_contradict_neither_each_other_nor_a_persons_links(starter, seed):
    rng, reasoner = random.Random(seed), Reasoner(with_links(unseen(), []).annotations)
    drawn = (replace(link, relation=rng.choice(LABELS)) for link in rng.sample(unseen().annotations.tlinks, 3))
    own = [link for link in drawn if reasoner.add(link)]
    proposed = starter.propose(with_links(unseen(), own))
    both = with_links(unseen(), own + proposed).annotations
    assert proposed
    assert len({frozenset((link.source, link.target)) for link in both.tlinks}) == len(own + proposed)
    assert not Reasoner(both).contradictions()


def test_the_least_sure_link_of_a_cycle_takes_its_next_relation():
    layer = graph("e1 BEFORE e2, e2 BEFORE e3, e3 BEFORE e1").annotations
    chances = ({"BEFORE": sure, "AFTER": 1 - sure} for sure in (0.9, 0.6, 0.8))
    questions = list(map(Question, layer.tlinks, chances))
    answers = decode(questions, Reasoner(replace(layer, links={})))
    assert [answers[number].relation for number in range(3)] == ["BEFORE", "AFTER", "BEFORE"]
    assert decode(questions, Reasoner(replace(layer, links={})), floor=0.5).keys() == {0, 2}


@pytest.mark.parametrize(
    ("text", "first", "relation", "second"),
    [
        ("جنگ دیروز پایان یافت.", "پایان یافت", "ENDS", "جنگ"),
        ("او هفته آینده به تهران می‌رود.", "می‌رود", "AFTER", NOW),
        ("او از دیروز در کارخانه کار می‌کند.", "کار می‌کند", "BEGUN_BY", "دیروز"),
        ("او پیش از جنگ برگشت.", "برگشت", "BEFORE", "جنگ"),
    ],
)
def test_the_starter_follows_what_the_text_states(starter, text, first, relation, second):
    assert relations_in(text, model=Model("fa", relations=starter))[first, second] == relation


def test_a_projects_habit_overrules_the_starter(starter):
    def habit(story):
        return with_links(story, [Link("l1", "e1", "e3", "IBEFORE")])

    trained = RelationClassifier.train(map(habit, stories()), starter=starter)
    assert starter.relate(habit(unseen())).annotations.tlinks[0].relation != "IBEFORE"
    assert trained.relate(habit(unseen())).annotations.tlinks[0].relation == "IBEFORE"
    assert trained.machines["times"] is starter.machines["times"]


def test_a_text_that_is_learnt_again_replaces_its_old_examples(classifier):
    again = RelationClassifier.train(stories()[:3], starter=classifier)
    assert len(again.machines["events"].lesson.answers) == len(classifier.machines["events"].lesson.answers)


def test_the_rules_answer_for_a_kind_of_pair_that_was_never_linked():
    trained = RelationClassifier.train(with_links(story, story.annotations.tlinks[1:3]) for story in stories())
    links = trained.relate(blanked(unseen())).annotations.links
    assert [(links[id].origin, links[id].relation) for id in ("l2", "l4")] == [("model", "BEFORE"), ("rule", "BEFORE")]


def test_a_corpus_without_links_is_refused():
    with pytest.raises(Refusal, match="no links"):
        RelationClassifier.train([with_links(unseen(), [])])


def test_a_saved_classifier_answers_alike_and_holds_no_words(classifier, tmp_path):
    classifier.save(tmp_path)
    assert RelationClassifier.load(tmp_path).relate(unseen()) == classifier.relate(unseen())
    arrays = [array for path in tmp_path.iterdir() for array in np.load(path).values()]
    assert {text for array in arrays if array.dtype.kind == "U" for text in array} <= set(LABELS)


def test_odd_marks_and_links_are_labelled_too(starter):
    marks = {"e1": "رفت", "e2": "رفت", "e3": ".", "e4": " ", "t1": ("دیروز", {"value": "?"}), "e5": "رفت … آمد"}
    pairs = "e1 VAGUE e2, e1 VAGUE e1, e3 VAGUE e4, e4 VAGUE t0, t0 VAGUE t1, e5 VAGUE e1, e4 VAGUE e1, e2 VAGUE e1"
    [odd] = parsed([document("او دیروز رفت. علی آمد", marks, pairs, created="2018")])
    related = starter.relate(odd).annotations
    assert related.links.keys() == odd.annotations.links.keys()
    assert not Reasoner(related).contradictions()
    assert not Reasoner(with_links(odd, starter.propose(with_links(odd, []))).annotations).contradictions()


def test_candidates_grow_in_step_with_a_sentence_that_never_ends():
    def count(length):
        text = " و ".join(f"جنگ{number}x" for number in range(length))
        marks = {f"e{number}": f"جنگ{number}x" for number in range(length)}
        return len(candidates(Context(next(parsed([document(text, marks)])))))

    assert 0 < count(120) < 3 * count(60)
