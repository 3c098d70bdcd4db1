"""The trees and the path of a pair (Eshaghzadeh Torbati et al. 2013, sections 4.2 and 4.3)."""

from dataclasses import dataclass
from typing import Literal

from classifiers.kernels.trees import Tree
from classifiers.relations.examples import Example
from corpus.analysis import ROOT

Weighting = Literal["AAP", "AAPD", "AD", "none"]
# Limits that only lists and faulty parses reach. They keep the cost of a pair bounded.
MOST_DEPENDENTS = 8
REACH = 2  # how many steps off the path the pruning by structure goes; AAP goes one


@dataclass(frozen=True)
class Shape:
    """A view of a pair as a pruned and weighted tree.

    Trans1 has a POS node for each word, and a relation node between it and each dependent. Trans2 has a phrase node
    for each word, named by its relation, which holds its POS leaf among its dependents' phrases in sentence order.

    A word's nodes weigh decay ** d. For AAPD, d is its steps from the path; for AD, its steps from the nearer event.
    AAP keeps only the path and its dependents, and weighs them alike.
    """

    transform: Literal[1, 2] = 1
    weighting: Weighting = "AAPD"
    decay: float = 0.5
    sorted: bool = False  # for Trans1: no trace of word order is left

    def __call__(self, example: Example) -> Tree:
        return _Builder(self, example).tree()


class _Builder:
    def __init__(self, shape: Shape, example: Example) -> None:
        self.shape, self.example, self.layout = shape, example, example.layout
        rising, self.top, falling = example.path
        steps = [*rising, self.top, *reversed(falling)]
        # Each word of the path, with its steps from the nearer event.
        self.on_path = {word: min(place, len(steps) - 1 - place) for place, word in enumerate(steps)}
        self.next_down: dict[int, list[int]] = {}
        for side in (rising, falling):
            for word, above in zip(side, [*side[1:], self.top], strict=False):
                self.next_down.setdefault(above, []).append(word)
        self.left, self.right = sorted(example.words)
        self.reach = 1 if shape.weighting == "AAP" else REACH if shape.sorted else example.LONGEST_SIDE

    def tree(self) -> Tree:
        if self.top != ROOT:
            return self._word(self.top, 0, self.on_path[self.top])
        roots = self.next_down.get(ROOT, [])
        below = [self._dependent(root, 0, 0) for root in (roots if self.shape.sorted else sorted(roots))]
        return Tree(self.example.label(ROOT), self._arranged(below), self._weight(0, self.on_path[ROOT]))

    def _weight(self, from_path: int, from_event: int) -> float:
        return self.shape.decay ** {"AAPD": from_path, "AD": from_event}.get(self.shape.weighting, 0)

    def _arranged(self, trees: list[Tree]) -> tuple[Tree, ...]:
        return tuple(sorted(trees) if self.shape.sorted else trees)

    def _word(self, word: int, from_path: int, from_event: int) -> Tree:
        path, others = self.next_down.get(word, []), []
        if from_path < self.reach:
            others = [child for child in self.layout.children[word] if child not in self.on_path]
        if not self.shape.sorted:  # the path-enclosed tree: what lies between the two ends
            others = [child for child in others if self.left < child < self.right]
        kept = {child: self._dependent(child, from_path + 1, from_event + 1) for child in others}
        if len(kept) > MOST_DEPENDENTS:
            kept = dict(sorted(kept.items(), key=lambda item: item[1])[:MOST_DEPENDENTS])
        kept |= {child: self._dependent(child, 0, 0) for child in path}
        label, weight = self.example.label(word), self._weight(from_path, from_event)
        if self.shape.transform == 2:
            label, kept[word] = self.layout.tokens[word].deprel, Tree(label, (), weight)
        return Tree(label, self._arranged([kept[child] for child in sorted(kept)]), weight)

    def _dependent(self, word: int, from_path: int, from_event: int) -> Tree:
        tree = self._word(word, from_path, self.on_path.get(word, from_event))
        return tree if self.shape.transform == 2 else Tree(self.layout.tokens[word].deprel, (tree,), tree.weight)


def dependency_path(example: Example) -> list[str]:
    """The nodes of Trans1 from the first end to the second, each relation with its direction."""
    tokens, (rising, top, falling) = example.layout.tokens, example.path
    up = [label for word in rising for label in (example.label(word), f"{tokens[word].deprel}↑")]
    down = [label for word in reversed(falling) for label in (f"{tokens[word].deprel}↓", example.label(word))]
    return [*up, example.label(top), *down]
