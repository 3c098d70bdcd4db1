"""A trained SVM with calibrated probabilities. It keeps its examples, encoded, so that a later one can build on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from classifiers.kernels.base import Encoded, Kernel, Tick, blocks, no_tick, within
from classifiers.kernels.svm import Approximate, Exact, solver, whole_gram

FOLDS = 4
ENOUGH_TO_CALIBRATE = 2_500
USUAL_SHARPNESS = 2.0  # what calibration leans towards when there are few examples
SHARPNESSES = np.geomspace(0.1, 20, 120)


class Lesson(NamedTuple):
    """What a machine learns from."""

    examples: Encoded
    answers: np.ndarray  # labels, as strings
    groups: np.ndarray  # a number for each example's document, which cross-validation never splits

    def take(self, rows: np.ndarray) -> "Lesson":
        return Lesson(self.examples.take(rows), self.answers[rows], self.groups[rows])

    def joined(self, other: "Lesson") -> "Lesson":
        tables = {leaf: table.joined(other.examples.tables[leaf]) for leaf, table in self.examples.tables.items()}
        return Lesson(Encoded(tables), np.append(self.answers, other.answers), np.append(self.groups, other.groups))


@dataclass(frozen=True)
class Machine:
    kernel: Kernel
    lesson: Lesson
    labels: np.ndarray
    coefficients: np.ndarray  # with the biases, they give the logits of the labels
    biases: np.ndarray

    @classmethod
    def train(
        cls,
        kernel: Kernel,
        lesson: Lesson,
        *costs: float,
        starter: "Machine | None" = None,
        replaced: Sequence[int] = (),
        tick: Tick = no_tick,
    ) -> "Machine":
        """Of the `costs`, values of C, it takes the one that does best in the cross-validation that calibrates it.

        It inherits the `starter`'s examples, but for the groups that are `replaced`. The kernel then counts double
        between the lesson's own (Daumé III 2007), so what both agree on is learnt from all, and where they differ
        the lesson's habits win.
        """
        own = np.zeros(len(lesson.answers), np.float32)
        inherited = np.flatnonzero(~np.isin(starter.lesson.groups, replaced)) if starter else np.arange(0)
        if starter and len(inherited):
            own = np.append(np.zeros(len(inherited), np.float32), own + 1)
            lesson = starter.lesson.take(inherited).joined(lesson)

        def gram(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
            if starter and max(rows.max(), columns.max()) < len(inherited):
                return starter._gram[inherited[rows]][:, inherited[columns]]
            values = kernel.matrix(lesson.examples.take(rows), lesson.examples.take(columns))
            return values * (1 + np.outer(own[rows], own[columns])) if own[-1] else values

        labels, answers = np.unique(lesson.answers, return_inverse=True)
        learner, trials = solver(gram, len(answers), within(tick, 0, 0.7)), {}
        for done, cost in enumerate(costs):
            stretch = within(tick, 0.7 + 0.2 * done / len(costs), 0.2 / len(costs))
            trials[cost] = _held_out(learner, answers, cost, lesson.groups, stretch)
        best = max(costs, key=lambda cost: (trials[cost].scores.argmax(1) == trials[cost].answers).sum())
        sharpness = calibration(*trials[best])
        fit = learner.fit(answers, np.full(len(answers), best), within(tick, 0.9, 0.1))
        coefficients = sharpness * fit.coefficients * (1 + own[learner.basis, None])
        biases = sharpness * fit.biases
        return cls(kernel, lesson.take(learner.basis), labels, coefficients.astype(np.float32), biases)

    @cached_property
    def _gram(self) -> np.ndarray:
        """Among its own examples. Every fold and every later retraining that builds on it needs the same values."""
        take = self.lesson.examples.take
        return whole_gram(lambda rows, columns: self.kernel.matrix(take(rows), take(columns)), len(self.lesson.answers))

    @cached_property
    def _support(self) -> tuple[Encoded, np.ndarray]:
        """The examples that bear on a prediction, and their coefficients."""
        rows = np.flatnonzero(self.coefficients.any(axis=1))
        return self.lesson.examples.take(rows), self.coefficients[rows]

    def probabilities(self, examples: Encoded) -> np.ndarray:
        """A row for each example, and a column for each of `labels`."""
        support, coefficients = self._support
        parts = (self.kernel.matrix(examples.take(block), support) for block in blocks(len(examples)))
        logits = [np.empty((0, len(self.labels))), *(part @ coefficients + self.biases for part in parts)]
        return _softmax(np.concatenate(logits))

    def arrays(self) -> dict[str, np.ndarray]:
        tables = enumerate(self.lesson.examples.tables.values())
        return {
            **{f"{number}.{name}": array for number, table in tables for name, array in table._asdict().items()},
            "answers": np.searchsorted(self.labels, self.lesson.answers).astype(np.int32),
            "groups": self.lesson.groups,
            "labels": self.labels,
            "coefficients": self.coefficients,
            "biases": self.biases,
        }

    @classmethod
    def of(cls, kernel: Kernel, arrays: Mapping[str, np.ndarray]) -> "Machine":
        tables = {
            leaf: leaf.table_type(*(arrays[f"{number}.{name}"] for name in leaf.table_type._fields))
            for number, leaf in enumerate(kernel.leaves())
        }
        lesson = Lesson(Encoded(tables), arrays["labels"][arrays["answers"]], arrays["groups"])
        return cls(kernel, lesson, arrays["labels"], arrays["coefficients"], arrays["biases"])


def folds_of(groups: np.ndarray, count: int, seed: int = 0) -> np.ndarray:
    """Each example's fold. A group stays together, unless there are fewer groups than folds."""
    distinct, places = np.unique(groups, return_inverse=True)
    shuffled = np.random.default_rng(seed).permutation
    return (shuffled(len(distinct))[places] if len(distinct) >= count else shuffled(len(groups))) % count


class Trial(NamedTuple):
    """Examples as scored by a fit that had not seen them."""

    scores: np.ndarray
    answers: np.ndarray


def _held_out(learner: Exact | Approximate, answers: np.ndarray, cost: float, groups: np.ndarray, tick: Tick) -> Trial:
    folds, scores = folds_of(groups, FOLDS), np.zeros((len(answers), answers.max() + 1))
    for fold in range(FOLDS):
        out = folds == fold
        scores[out] = learner.fit(answers, cost * ~out, within(tick, fold / FOLDS, 1 / FOLDS)).scores[out]
        if (held := folds <= fold).sum() >= ENOUGH_TO_CALIBRATE:
            break
    return Trial(scores[held], answers[held])


def _softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits - logits.max(1, keepdims=True))
    return powers / powers.sum(1, keepdims=True)


def calibration(scores: np.ndarray, answers: np.ndarray) -> float:
    """The a for which softmax(a · scores) fits the answers best, with a weak pull to the usual value.

    It is one factor for all labels (Guo et al. 2017), so the likeliest label is always the SVM's own.
    """

    def loss(sharpness: float) -> float:
        right = _softmax(sharpness * scores)[np.arange(len(answers)), answers]
        return (sharpness - USUAL_SHARPNESS) ** 2 - np.log(right + 1e-12).sum()

    return min(SHARPNESSES.tolist(), key=loss)
