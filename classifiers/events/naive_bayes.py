"""Naive Bayes over nominal features, with forward feature selection, as in the COLING paper's section 4.3."""

import numpy as np

SMOOTHING = 0.1


def predict(table: np.ndarray, labels: np.ndarray, training: np.ndarray) -> tuple[np.ndarray, list[int]]:
    """A label for each row, learnt from the `training` rows alone, and the columns that were chosen.

    `table` and `labels` hold small integers. Columns are added while leave-one-out accuracy on the training rows rises.
    """
    own = np.eye(labels.max() + 1)[labels] * training[:, None]
    totals = own.sum(axis=0)
    evidence = []
    for column in table.T:
        counts = np.zeros((column.max() + 1, len(totals)))
        np.add.at(counts, column, own)
        others = counts[column] - own  # a training row is not evidence for itself
        likelihood = np.log(others + SMOOTHING) - np.log(totals - own + SMOOTHING * len(counts))
        evidence.append(likelihood * others.any(axis=1, keepdims=True))  # an unseen value says nothing

    def hits(scores: np.ndarray) -> int:
        return int(((scores.argmax(axis=1) == labels) & training).sum())

    scores = np.tile(np.log(totals + SMOOTHING), (len(labels), 1))
    chosen: list[int] = []
    while gains := {n: hits(scores + each) for n, each in enumerate(evidence) if n not in chosen}:
        best = max(gains, key=gains.__getitem__)
        if gains[best] <= hits(scores):
            break
        chosen.append(best)
        scores = scores + evidence[best]
    return scores.argmax(axis=1), chosen


def stratified_folds(labels: np.ndarray, folds: int) -> np.ndarray:
    """Each row's fold. Unlike scikit-learn's, this takes labels with fewer rows than there are folds."""
    shuffled = np.random.default_rng(0).permutation(len(labels))
    numbers = np.empty(len(labels), int)
    numbers[shuffled[np.argsort(labels[shuffled], kind="stable")]] = np.arange(len(labels)) % folds
    return numbers
