import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import OneHotEncoder

from classifiers.events.linear import Examples, Linear, Penalty


def problem(labels, dimensions=0, size=400, seed=0):
    random = np.random.default_rng(seed)
    keys = (random.integers(1, 12, (size, 3)) + np.array([0, 100, 200])).astype(np.uint32)
    answers = (keys[:, 0] + (random.random(size) < 0.2)) % labels
    vectors = (random.normal(size=(size, dimensions)) * 30 + 50).astype(np.float32)
    return Examples(keys, np.zeros(size, int), vectors), np.eye(labels)[answers]


def fit(model, examples, targets, penalty=1):
    return model.fitted(examples, targets, Penalty(penalty, 0.1), lambda: None)


@pytest.mark.parametrize("labels", [2, 3])
def test_it_finds_what_scikit_learn_finds(labels):
    examples, targets = problem(labels)
    table = OneHotEncoder().fit_transform(examples.keys)
    expected = LogisticRegression(C=0.5, fit_intercept=False, tol=1e-8).fit(table, targets.argmax(1))
    model = fit(Linear.blank(labels, trust=0), examples, targets, penalty=2)
    assert np.abs(model.probabilities(examples) - expected.predict_proba(table)).max() < 0.02


def test_vectors_far_from_zero_are_learnt_from():
    examples, _ = problem(2, dimensions=4)
    fresh, _ = problem(2, dimensions=4, seed=1)
    model = fit(Linear.blank(2, trust=0), examples, np.eye(2)[1 * (examples.vectors[:, 2] > 50)])
    assert (model.probabilities(fresh).argmax(1) == (fresh.vectors[:, 2] > 50)).mean() > 0.9


def test_further_training_leaves_unseen_features_as_they_were():
    examples, targets = problem(3)
    first = fit(Linear.blank(3), examples, targets)
    second = fit(first, examples._replace(keys=examples.keys + 1000), targets[:, ::-1])
    assert len(second.keys) > len(first.keys)
    assert np.allclose(second.scores(examples), first.scores(examples))


def test_with_nothing_learnt_the_rules_answer_stands():
    examples = problem(3, size=3)[0]._replace(hints=np.array([2, 0, 1]))
    assert Linear.blank(3).probabilities(examples).argmax(1).tolist() == [2, 0, 1]
