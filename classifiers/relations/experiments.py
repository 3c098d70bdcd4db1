"""The paper's experiments (section 5): accuracy on given pairs of events, by feature and by kernel."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from classifiers.kernels.base import Kernel, Leaf, key
from classifiers.kernels.flat import Overlap
from classifiers.kernels.machine import folds_of
from classifiers.kernels.svm import EXACT_LIMIT, Exact
from classifiers.relations.examples import Context, Example, labelled
from classifiers.relations.paper_features import FEATURES, PaperFeatures
from classifiers.relations.presets import Parts, Settings
from corpus.document import Document, Link
from corpus.errors import Refusal
from corpus.schema import RELATIONS, inverse
from corpus.text import fingerprint

Setting = Literal["paper", "annotator"]
FOLDS, INNER_FOLDS = 5, 3
# The papers' six classes. A link with the inverse of one is turned round.
SIX = {"BEFORE", "IBEFORE", "INCLUDES", "BEGINS", "ENDS", "SIMULTANEOUS"}
MERGED = {"IDENTITY": "SIMULTANEOUS", "DURING": "IS_INCLUDED", "DURING_INV": "INCLUDES"}
GRID = {
    "alpha": (0.5, 0.8, 0.95, 0.98),
    "cost": (0.1, 0.3, 1.0, 3.0),
    "tree_decay": (0.2, 0.4, 0.7),
    "distance_decay": (0.25, 0.5, 0.9),
    "string_decay": (0.3, 0.5, 0.8),
}
UNBOUNDED = 1e6
GRAM_BYTES = 1 << 30  # of matrices kept for reuse


class Case(NamedTuple):
    example: Example
    answer: str
    text: int


def _as_in_the_paper(context: Context, link: Link) -> tuple[Example, str]:
    """The link's own signal is given. TempEval-2's pairs and labels stay as they are."""
    a, b, relation = context.marks[link.source], context.marks[link.target], link.relation
    if "task" not in link.attrs:
        relation = MERGED.get(relation, relation)
        if relation not in SIX and inverse(relation) in SIX:
            a, b, relation = b, a, inverse(relation)
    return Example(context, a, b, context.marks.get(link.signal or "")), relation


def cases(documents: Iterable[Document], setting: Setting, task: str | None = None) -> Iterator[Case]:
    """The links between events of parsed documents. `task` picks one of TempEval-2's."""
    for document in documents:
        context, text = Context(document), key(fingerprint(document.text))
        links = [
            link
            for link in document.annotations.tlinks
            if context.marks[link.source].tag == context.marks[link.target].tag == "EVENT"
            and task in {None, link.attrs.get("task")}
        ]
        posed = (_as_in_the_paper(context, link) for link in links) if setting == "paper" else labelled(context, links)
        yield from (Case(example, MERGED.get(answer, answer), text) for example, answer in posed)


class Experiment:
    """Five-fold cross-validation, or one fit if there are test documents. Each Gram matrix is computed once.

    In the paper's setting, inverse relations are folded, so the order of the two events is given, and folds are by
    pair. In the annotator's, the direction is to be predicted too, and folds are by document.
    """

    def __init__(
        self,
        documents: Iterable[Document],
        test: Iterable[Document] | None = None,
        setting: Setting = "paper",
        task: str | None = None,
    ) -> None:
        training = list(cases(documents, setting, task))
        testing = [] if test is None else list(cases(test, setting, task))
        if len(training) < 2 * FOLDS or (test is not None and not testing):
            raise Refusal(f"An experiment needs {2 * FOLDS} links between events to train on, and some to test on.")
        if len(training + testing) > EXACT_LIMIT:
            raise Refusal(f"An experiment takes up to {EXACT_LIMIT} links between events. Give it fewer documents.")
        if not {case.text for case in training}.isdisjoint(case.text for case in testing):
            raise Refusal("A test document is among the training documents too.")
        self.examples, answers, texts = zip(*training, *testing, strict=True)
        self.labels, self.answers = np.unique(answers, return_inverse=True)
        # TempEval-2 has some links labelled NONE or UNKNOWN. They are never learnt from, and always count as errors.
        self.usable = np.isin(answers, list(RELATIONS))
        self.groups = np.arange(len(texts)) if setting == "paper" and test is None else np.array(texts)
        if test is None:
            self.held_out = [folds_of(self.groups, FOLDS) == fold for fold in range(FOLDS)]
        else:
            self.held_out = [np.arange(len(texts)) >= len(training)]
        self.tested = np.any(self.held_out, axis=0)
        self._grams: dict[Leaf, np.ndarray] = {}

    def _gram(self, leaf: Leaf) -> np.ndarray:
        if (gram := self._grams.pop(leaf, None)) is None:
            encoded = leaf.encode(self.examples)
            gram = leaf.matrix(encoded, encoded)
        while self._grams and (len(self._grams) + 1) * gram.nbytes > GRAM_BYTES:
            del self._grams[next(iter(self._grams))]  # the one unused for longest
        self._grams[leaf] = gram
        return gram

    def _right(self, svm: Exact, cost: float, training: np.ndarray) -> np.ndarray:
        return svm.fit(self.answers, cost * (training & self.usable)).scores.argmax(1) == self.answers

    def right(self, kernel: Kernel, cost: float, squared: bool = False) -> np.ndarray:
        """For each pair, whether it was held out and then labelled rightly. `squared` squares the hinge loss."""
        gram = kernel.combine(self._gram)
        if squared:  # its dual has a heavier diagonal, and no upper bound
            gram, cost = gram + np.eye(len(gram), dtype=np.float32) / (2 * cost), UNBOUNDED
        svm = Exact(gram)
        return np.any([self._right(svm, cost, ~held) & held for held in self.held_out], axis=0)

    def percent(self, right: np.ndarray) -> float:
        return round(100 * float(right[self.tested].mean()), 2)

    def accuracy(self, kernel: Kernel, cost: float) -> float:
        return self.percent(self.right(kernel, cost))

    def majority(self) -> float:
        """The accuracy of always answering with the training pairs' commonest label."""
        commonest = [(held, np.bincount(self.answers[~held]).argmax()) for held in self.held_out]
        return self.percent(np.any([held & (self.answers == label) for held, label in commonest], axis=0))

    def searched(
        self, preset: Callable[[Settings], Kernel], start: Settings, names: Sequence[str] = tuple(GRID)
    ) -> tuple[np.ndarray, list[Settings]]:
        """As `right`, but each fold first picks settings on its own training pairs. Also returns what they picked.

        Settings are searched one after another, each by three-fold cross-validation.
        """
        chosen = [start] * len(self.held_out)
        for name in names:
            options = [[replace(settings, **{name: value}) for value in GRID[name]] for settings in chosen]  # type: ignore[arg-type]
            scores = {}
            for settings in dict.fromkeys(settings for row in options for settings in row):
                svm = Exact(preset(settings).combine(self._gram))
                for fold in (fold for fold, row in enumerate(options) if settings in row):
                    scores[fold, settings] = self._inner_score(svm, settings.cost, ~self.held_out[fold])
            chosen = [max(row, key=lambda settings: scores[fold, settings]) for fold, row in enumerate(options)]
        right = [
            self._right(Exact(preset(settings).combine(self._gram)), settings.cost, ~held) & held
            for settings, held in zip(chosen, self.held_out, strict=True)
        ]
        return np.any(right, axis=0), chosen

    def _inner_score(self, svm: Exact, cost: float, training: np.ndarray) -> int:
        folds = np.full(len(training), -1)
        folds[training] = folds_of(self.groups[training], INNER_FOLDS, seed=1)
        return sum(
            self._right(svm, cost, training & (folds != fold))[folds == fold].sum() for fold in range(INNER_FOLDS)
        )


class FeatureRow(NamedTuple):
    """A line of tables 2 to 4, in percent."""

    name: str
    excluded: float  # ExcEva: the accuracy lost without the feature
    governed_excluded: float  # G-ExcEva: the same, when events that are no verbs take their governing verb's values
    governed_alone: float  # G-IncEva: the accuracy with that feature alone


def simple_kernel(names: Iterable[str] = FEATURES, governing: bool = True) -> Kernel:
    return Overlap(PaperFeatures(frozenset(names), governing))


def feature_rows(experiment: Experiment, settings: Settings) -> Iterator[FeatureRow]:
    """One for each feature of K_simple, and a last one for Trans1, which is added to them all.

    The loss is squared. With the plain hinge, a feature under which no label has a majority scores them all alike.
    """

    def score(kernel: Kernel) -> float:
        return experiment.percent(experiment.right(kernel, settings.cost, squared=True))

    whole = {governing: score(simple_kernel(governing=governing)) for governing in (False, True)}
    for name in FEATURES:
        others = set(FEATURES) - {name}
        plain, governed = (round(whole[g] - score(simple_kernel(others, g)), 2) for g in (False, True))
        yield FeatureRow(name, plain, governed, score(simple_kernel([name])))
    tree = Parts(settings).sst1
    plain, governed = (round(score(simple_kernel(governing=g) + tree) - whole[g], 2) for g in (False, True))
    yield FeatureRow("tree", plain, governed, score(tree))
