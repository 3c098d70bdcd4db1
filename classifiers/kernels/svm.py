"""A one-against-rest SVM, solved by coordinate descent on its dual (Hsieh et al. 2008).

The bias is learnt as a constant feature. Unlike libsvm, this reads a float32 Gram matrix in place and can leave
examples out without copying it, so that cross-validation costs no more than its fits.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from classifiers.kernels.base import Tick, blocks, no_tick
from classifiers.kernels.compiling import compiled

EXACT_LIMIT = 12_000  # examples: a Gram matrix of 576 MB
LANDMARKS = 3_500
TOLERANCE = 1e-3  # on the gradient, as in libsvm
APPROXIMATE_TOLERANCE = 0.1  # as in liblinear
ROUNDS = 1_000
OVERSHOOT = np.float32(1.4)  # over-relaxation: the same optimum in fewer steps
Gram = Callable[[np.ndarray, np.ndarray], np.ndarray]  # the kernel between some examples and some others


class Fit(NamedTuple):
    """An example x scores Σ coefficientsᵢ K(x, xᵢ) + biases, over the solver's basis. Each class has a column."""

    coefficients: np.ndarray
    biases: np.ndarray
    scores: np.ndarray  # of each example, learnt from or not


def _signs(answers: np.ndarray) -> np.ndarray:
    return np.where(answers == np.arange(answers.max() + 1)[:, None], 1, -1).astype(np.float32)


class Exact:
    """Learns from the whole Gram matrix."""

    def __init__(self, gram: np.ndarray) -> None:
        self.gram, self.basis = np.ascontiguousarray(gram, np.float32), np.arange(len(gram))

    def fit(self, answers: np.ndarray, costs: np.ndarray, tick: Tick = no_tick) -> Fit:
        """`answers` number the classes from 0. `costs` is each example's C: with 0 it is scored but not learnt from."""
        signs = _signs(answers)
        coefficients, scores = np.zeros_like(signs), np.zeros_like(signs)
        for label, wanted in enumerate(signs):
            tick(label / len(signs))
            _descend(self.gram, wanted, costs.astype(np.float32), coefficients[label], scores[label])
        return Fit(coefficients.T, coefficients.sum(1), scores.T)


class Approximate:
    """Learns from scikit-learn's Nyström features: each example projected onto a sample of them, the landmarks."""

    def __init__(self, gram: Gram, count: int, landmarks: int, tick: Tick = no_tick) -> None:
        from sklearn.kernel_approximation import Nystroem

        self.basis = np.sort(np.random.default_rng(0).permutation(count)[:landmarks])
        among = gram(self.basis, self.basis)
        among[np.diag_indices_from(among)] *= 1.001  # two landmarks may be alike, which would make it singular
        self.nystroem = Nystroem("precomputed", n_components=len(among), random_state=0).fit(among)
        self.features = np.empty((count, len(among)), np.float32)
        for block in blocks(count, 1024):
            tick(block[0] / count)
            self.features[block] = self.nystroem.transform(gram(block, self.basis))

    def fit(self, answers: np.ndarray, costs: np.ndarray, tick: Tick = no_tick) -> Fit:
        signs = _signs(answers)
        weights, coefficients = np.zeros((len(signs), len(self.basis)), np.float32), np.zeros_like(signs)
        lengths = np.einsum("ij,ij->i", self.features, self.features) + 1
        for label, wanted in enumerate(signs):
            tick(label / len(signs))
            _descend_linear(
                self.features, lengths, wanted, costs.astype(np.float32), coefficients[label], weights[label]
            )
        biases = coefficients.sum(1)
        return Fit(self.nystroem.normalization_.T @ weights.T, biases, self.features @ weights.T + biases)


def solver(gram: Gram, count: int, tick: Tick = no_tick) -> Exact | Approximate:
    if count > EXACT_LIMIT:
        return Approximate(gram, count, LANDMARKS, tick)
    return Exact(whole_gram(gram, count, tick))


def whole_gram(gram: Gram, count: int, tick: Tick = no_tick) -> np.ndarray:
    whole = np.empty((count, count), np.float32)
    for block in blocks(count):  # the upper half is the mirror of the lower
        first, stop = block[0], block[-1] + 1
        tick((first / count) ** 2)
        whole[first:stop, :stop] = part = gram(block, np.arange(stop))
        whole[:first, first:stop] = part[:, :first].T
    return whole


@compiled
def _descend(
    gram: np.ndarray, wanted: np.ndarray, costs: np.ndarray, coefficients: np.ndarray, scores: np.ndarray
) -> None:
    lows, highs = np.minimum(wanted * costs, np.float32(0)), np.maximum(wanted * costs, np.float32(0))
    order, one, threshold = np.nonzero(costs)[0], np.float32(1), 0.5
    np.random.seed(0)
    for done in range(ROUNDS):
        if done % 4 == 0:  # late in the descent, a shuffle costs more than a round
            np.random.shuffle(order)
        worst = 0.0
        for i in order:
            error = wanted[i] - scores[i]
            if coefficients[i] == (highs[i] if error > 0 else lows[i]):
                continue
            worst = max(worst, abs(error))
            if abs(error) > threshold:  # a step reads a whole row, so the small ones wait
                new = min(max(coefficients[i] + OVERSHOOT * error / (gram[i, i] + one), lows[i]), highs[i])
                step, row = new - coefficients[i], gram[i]
                coefficients[i] = new
                for j in range(len(scores)):
                    scores[j] += step * (row[j] + one)
        if worst <= TOLERANCE:
            break
        threshold = min(threshold, 0.5 * worst)


@compiled
def _descend_linear(
    features: np.ndarray,
    lengths: np.ndarray,
    wanted: np.ndarray,
    costs: np.ndarray,
    coefficients: np.ndarray,
    weights: np.ndarray,
) -> None:
    lows, highs = np.minimum(wanted * costs, np.float32(0)), np.maximum(wanted * costs, np.float32(0))
    everyone, bias = np.nonzero(costs)[0], np.float32(0)
    active, slack = everyone.copy(), np.inf
    np.random.seed(0)
    for _ in range(ROUNDS):
        np.random.shuffle(active)
        worst, kept = 0.0, 0
        for i in active:
            row, error = features[i], wanted[i] - bias
            for j in range(len(weights)):
                error -= weights[j] * row[j]
            settled = coefficients[i] == (highs[i] if error > 0 else lows[i])
            if not (settled and abs(error) > slack):  # one that is firmly at its bound sits out until the last check
                active[kept], kept = i, kept + 1
            if not settled:
                worst = max(worst, abs(error))
                new = min(max(coefficients[i] + error / lengths[i], lows[i]), highs[i])
                step = new - coefficients[i]
                coefficients[i], bias = new, bias + step
                for j in range(len(weights)):
                    weights[j] += step * row[j]
        if worst > APPROXIMATE_TOLERANCE:
            active, slack = active[:kept], 0.3 * worst
        elif len(active) < len(everyone):
            active, slack = everyone.copy(), APPROXIMATE_TOLERANCE
        else:
            break
