import numpy as np
import pytest
from sklearn.datasets import make_classification
from sklearn.svm import LinearSVC

from classifiers.kernels import svm
from classifiers.kernels.flat import Cosine
from classifiers.kernels.machine import Lesson, Machine, folds_of
from classifiers.kernels.svm import Approximate, Exact

KERNEL = (1 + Cosine(np.asarray)) ** 2


def points(count, noise=0.1):
    return make_classification(count, 8, n_informative=5, n_classes=3, flip_y=noise, random_state=0)


def lesson(vectors, answers):
    return Lesson(KERNEL.encode(vectors), np.array(answers).astype(str), np.arange(len(answers)) // 10)


def predicted(machine, vectors):
    return machine.labels[machine.probabilities(KERNEL.encode(vectors)).argmax(1)]


def test_the_solver_finds_the_same_optimum_as_liblinear():
    vectors, answers = points(200)
    ours = Exact(vectors @ vectors.T).fit(answers, np.full(200, 0.1))
    theirs = LinearSVC(C=0.1, loss="hinge", tol=1e-6, max_iter=100_000).fit(vectors, answers)
    np.testing.assert_allclose(ours.scores, theirs.decision_function(vectors), atol=0.02)
    np.testing.assert_allclose(vectors @ vectors.T @ ours.coefficients + ours.biases, ours.scores, atol=1e-3)


def test_an_example_with_no_cost_is_scored_as_if_unseen():
    vectors, answers = points(200)
    gram = vectors @ vectors.T
    masked = Exact(gram).fit(answers, 0.1 * (np.arange(200) < 150))
    cut = Exact(gram[:150, :150]).fit(answers[:150], np.full(150, 0.1))
    np.testing.assert_allclose(masked.scores[150:], gram[150:, :150] @ cut.coefficients + cut.biases, atol=0.01)


def test_the_approximation_decides_as_the_exact_model_does():
    vectors, answers = points(600)
    encoded = KERNEL.encode(vectors)
    gram, costs = KERNEL.matrix(encoded, encoded), np.ones(600)
    learner = Approximate(lambda rows, columns: gram[np.ix_(rows, columns)], 600, landmarks=100)
    fit = learner.fit(answers, costs)
    assert (fit.scores.argmax(1) == Exact(gram).fit(answers, costs).scores.argmax(1)).mean() > 0.97
    np.testing.assert_allclose(gram[:, learner.basis] @ fit.coefficients + fit.biases, fit.scores, atol=0.02)


def test_a_large_lesson_is_learnt_through_the_approximation(monkeypatch):
    monkeypatch.setattr(svm, "EXACT_LIMIT", 100)
    monkeypatch.setattr(svm, "LANDMARKS", 80)
    vectors, answers = points(600, noise=0)
    machine = Machine.train(KERNEL, lesson(vectors[:400], answers[:400]), 1.0)
    assert len(machine.lesson.answers) == 80
    assert (predicted(machine, vectors[400:]) == answers[400:].astype(str)).mean() > 0.7


def test_confidence_matches_accuracy_on_unseen_examples():
    vectors, answers = points(2400, noise=0.3)
    machine = Machine.train(KERNEL, lesson(vectors[:800], answers[:800]), 1.0)
    confidences = machine.probabilities(KERNEL.encode(vectors[800:])).max(1)
    right = predicted(machine, vectors[800:]) == answers[800:].astype(str)
    for half in (confidences < np.median(confidences), confidences >= np.median(confidences)):
        assert confidences[half].mean() == pytest.approx(right[half].mean(), abs=0.08)


@pytest.mark.parametrize("answers", ["a", "aaaaa", "ab", "aaaaaaab", "abcdefgh"])
def test_rare_labels_and_lone_labels_are_learnt(answers):
    vectors = np.eye(8)[: len(answers)]
    machine = Machine.train(KERNEL, lesson(vectors, list(answers)), 1.0)
    assert "".join(predicted(machine, vectors)) == answers


def test_own_examples_overrule_inherited_ones_and_the_rest_is_kept():
    starter = Machine.train(KERNEL, lesson(np.eye(3).repeat(10, 0), ["a"] * 10 + ["b"] * 10 + ["c"] * 10), 1.0)
    machine = Machine.train(KERNEL, lesson(np.eye(3)[[0] * 4 + [1] * 4], list("zzzzbbbb")), 1.0, starter=starter)
    assert "".join(predicted(machine, np.eye(3))) == "zbc"


def test_folds_keep_a_group_together():
    groups = np.arange(100) // 7
    folds = folds_of(groups, 5)
    assert set(folds) == set(range(5))
    assert all(len(set(folds[groups == group])) == 1 for group in groups)
