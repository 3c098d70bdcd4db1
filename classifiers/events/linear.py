"""Logistic regression over hashed features and dense vectors, which can go on from an earlier model's weights."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

TRUST = 3.0  # the head start of the rules' answer, in log odds: with nothing learnt, a model repeats the rules
SMALLEST_WEIGHT = 0.01
MOST_STEPS = 60
CURVATURE = 0.05  # of the loss at a typical example
SETTLED = 3  # how much more firmly the vectors' weights are held once they have been learnt


class Examples(NamedTuple):
    keys: np.ndarray  # (examples, templates): each feature's hash
    hints: np.ndarray  # (examples,): the number of the label that the rules give
    vectors: np.ndarray  # (examples, dimensions), with no dimensions where there is no encoder

    @classmethod
    def joined(cls, parts: Sequence["Examples"]) -> "Examples":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


class Penalty(NamedTuple):
    """How firmly the weights are held to those that training starts from."""

    features: float
    vectors: float = 1.0  # times the root of the number of examples
    rarest: int = 1  # a feature that is seen less often is left as it was


class Linear(NamedTuple):
    keys: np.ndarray  # (features,), in order, beginning with 0
    weights: np.ndarray  # (features, labels)
    dense: np.ndarray  # (dimensions, labels)
    bias: np.ndarray  # (labels,)
    trust: np.ndarray  # one number, which goes to the label that the rules give

    @classmethod
    def blank(cls, labels: int, trust: float = TRUST) -> "Linear":
        nothing = np.zeros((1, labels), np.float32)
        return cls(np.zeros(1, np.uint32), nothing, nothing[:0], nothing[0], np.array(trust, np.float32))

    def scores(self, examples: Examples) -> np.ndarray:
        keys, places = np.unique(examples.keys, return_inverse=True)  # sorted keys are found several times faster
        rows = np.searchsorted(self.keys, keys, side="right") - 1
        weights = self.weights[rows].astype(np.float32) * (self.keys[rows] == keys)[:, None]
        scores = np.tile(self.bias, (len(examples.keys), 1))
        for column in places.T:
            scores += weights[column]
        scores[np.arange(len(scores)), examples.hints] += self.trust
        return scores + examples.vectors @ self.dense if len(self.dense) else scores

    def probabilities(self, examples: Examples) -> np.ndarray:
        return np.exp(_log_softmax(self.scores(examples).T)).T

    def fitted(
        self,
        examples: Examples,
        targets: np.ndarray,
        penalty: Penalty,
        tick: Callable[[], None],
        mask: np.ndarray | None = None,
    ) -> "Linear":
        """This model plus the change that the examples call for. `targets` has a row of probabilities for each.

        `mask` has the shape of the examples' keys. Where it is false, the feature learns nothing from that example.
        """
        from scipy.sparse import csr_array

        if not len(targets):
            return self
        mask = np.ones(examples.keys.shape, bool) if mask is None else mask
        keys, places, counts = np.unique(examples.keys[mask], return_inverse=True, return_counts=True)
        # Each weight is measured in units that suit how often its feature occurs, which takes far fewer steps.
        units = ((counts >= penalty.rarest) * (penalty.features + CURVATURE * counts) ** -0.5).astype(np.float32)
        row_starts = np.r_[0, mask.sum(axis=1).cumsum()].astype(np.int32)
        features = csr_array((units[places], places.astype(np.int32), row_starts))[:, np.flatnonzero(units)]
        keys, units = keys[units > 0], units[units > 0]
        mean = examples.vectors.mean(axis=0)
        dense_penalty = penalty.vectors * len(targets) ** 0.5 * (SETTLED if len(self.dense) else 1)
        dense_unit = (dense_penalty + CURVATURE * len(targets)) ** -0.5
        scale = dense_unit / (examples.vectors.std(axis=0) + 0.05)
        vectors = (examples.vectors - mean) * scale
        firmness = np.r_[penalty.features * units**2, np.full(len(mean), dense_penalty * dense_unit**2)]

        change = _solve(features, vectors, self.scores(examples), targets, firmness.astype(np.float32), tick)
        dense = change[len(keys) :] * scale[:, None]
        learnt = Linear(keys, change[: len(keys)] * units[:, None], dense, -mean @ dense, np.zeros_like(self.trust))
        return self.plus(learnt)

    def plus(self, other: "Linear") -> "Linear":
        keys = np.union1d(self.keys, other.keys)
        weights = np.zeros((len(keys), len(self.bias)), np.float32)
        for model in (self, other):
            weights[np.searchsorted(keys, model.keys)] += model.weights
        kept = (np.abs(weights).max(axis=1) >= SMALLEST_WEIGHT) | (keys == 0)
        dense = self.dense + other.dense if len(self.dense) else other.dense
        return Linear(
            keys[kept], weights[kept].astype(np.float16), dense, self.bias + other.bias, self.trust + other.trust
        )

    def times(self, factor: float) -> "Linear":
        return Linear(self.keys, *(factor * part for part in self[1:]))


def _log_softmax(scores: np.ndarray) -> np.ndarray:
    """With a row for each label, so that numpy works along the long side."""
    shifted = np.ascontiguousarray(scores)
    shifted = shifted - shifted.max(axis=0)
    return shifted - np.log(np.exp(shifted).sum(axis=0))


def _solve(
    features: np.ndarray,
    vectors: np.ndarray,
    start: np.ndarray,
    targets: np.ndarray,
    firmness: np.ndarray,
    tick: Callable[[], None],
) -> np.ndarray:
    """The change of weights, features' first, with the least cross-entropy plus penalty."""
    from scipy.optimize import minimize

    split, labels = features.shape[1], targets.shape[1]
    # Only differences between labels matter, so two labels need just one column of weights.
    spread = np.array([[-0.5, 0.5]] if labels == 2 else np.eye(labels), np.float32)
    wanted = np.ascontiguousarray(targets.T, np.float32)

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        tick()
        change = flat.astype(np.float32).reshape(-1, len(spread))
        logs = _log_softmax(start.T + spread.T @ (features @ change[:split] + vectors @ change[split:]).T)
        errors = np.ascontiguousarray((spread @ (np.exp(logs) - wanted)).T)
        pull = firmness[:, None] * change
        gradient = np.concatenate([features.T @ errors, (errors.T @ vectors).T]) + pull
        return (pull * change).sum(dtype=float) / 2 - (wanted * logs).sum(dtype=float), gradient.ravel().astype(float)

    options = {"maxiter": MOST_STEPS, "maxcor": 5, "ftol": 2e-4}
    best = minimize(loss, np.zeros(len(firmness) * len(spread)), jac=True, method="L-BFGS-B", options=options)
    return best.x.astype(np.float32).reshape(-1, len(spread)) @ spread
