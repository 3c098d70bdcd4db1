"""Convolution tree kernels: K(S, T) = Σ w(s) w(t) Δ(s, t), over each node s of S and t of T.

Δ sums the fragments that have their root at both nodes. A weight scales the fragments rooted at its node, so K is still
a dot product of fragment counts, and positive semi-definite.

A table holds each distinct subtree once, however many trees it is in. Δ is then worked out once for a pair of distinct
subtrees, and only if their roots match; what is left is a sparse matrix product.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from classifiers.kernels.base import Leaf, key, offsets, runs
from classifiers.kernels.compiling import compiled

LANES = 32  # trees that are summed side by side, so that the innermost loop is vector instructions


class Tree(NamedTuple):
    label: str
    children: tuple["Tree", ...] = ()
    weight: float = 1.0

    def __str__(self) -> str:
        """In brackets, as treebanks and SVM-Light-TK write trees."""
        return f"({self.label} {''.join(map(str, self.children))})" if self.children else f"({self.label})"


class Forest(NamedTuple):
    """Distinct subtrees, sorted so that those with matching roots, a group, lie together."""

    keys: np.ndarray  # for each subtree, its group's
    heights: np.ndarray
    child_starts: np.ndarray
    children: np.ndarray
    starts: np.ndarray  # for each tree, where its nodes begin
    nodes: np.ndarray  # the subtree at each node
    weights: np.ndarray
    scale: np.ndarray

    @classmethod
    def of(cls, trees: Sequence[Tree], by_production: bool) -> "Forest":
        """Roots match by their label or, `by_production`, by their children's labels too. A leaf has no production."""
        subtrees: dict[tuple[str, tuple[int, ...]], int] = {}
        keys: list[int] = []
        heights: list[int] = []
        nodes: list[int] = []
        weights: list[float] = []
        starts = [0]

        def visit(tree: Tree) -> int:
            label, children, weight = tree
            below = tuple(map(visit, children))
            subtree = subtrees.setdefault((label, below), len(keys))
            if subtree == len(keys):
                keys.append(key("\n".join([label, *[c.label for c in children]]) if by_production else label))
                heights.append(1 + max([heights[child] for child in below], default=0))
            if children or not by_production:
                nodes.append(subtree)
                weights.append(weight)
            return subtree

        for tree in trees:
            visit(tree)
            starts.append(len(nodes))
        children = [child for _, below in subtrees for child in below]
        return cls(
            np.array(keys, np.int64),
            np.array(heights, np.int32),
            offsets(len(below) for _, below in subtrees),
            np.array(children, np.int32),
            np.array(starts, np.int32),
            np.array(nodes, np.int32),
            np.array(weights, np.float32),
            np.ones(len(trees), np.float32),
        )._keeping(np.arange(len(keys)))

    def take(self, rows: np.ndarray) -> "Forest":
        starts, places = runs(self.starts, rows)
        nodes, weights, scale = self.nodes[places], self.weights[places], self.scale[rows]
        used = np.zeros(len(self.keys), bool)
        used[nodes] = True
        used[self.children[runs(self.child_starts, used.nonzero()[0])[1]]] = True  # leaves that are not nodes
        return self._replace(starts=starts, nodes=nodes, weights=weights, scale=scale)._keeping(used.nonzero()[0])

    def joined(self, other: "Forest") -> "Forest":
        count = len(self.keys)
        shifted = other._replace(
            child_starts=other.child_starts[1:] + self.child_starts[-1],
            children=other.children + count,
            starts=other.starts[1:] + self.starts[-1],
            nodes=other.nodes + count,
        )
        both = Forest(*map(np.concatenate, zip(self, shifted, strict=True)))
        return both._keeping(np.arange(len(both.keys)))

    def _keeping(self, subtrees: np.ndarray) -> "Forest":
        """With those subtrees alone, sorted by group, and within it by the number of children."""
        arities = self.child_starts[subtrees + 1] - self.child_starts[subtrees]
        order = subtrees[np.lexsort((arities, self.keys[subtrees]))]
        new = np.empty(len(self.keys), np.int32)
        new[order] = np.arange(len(order))
        child_starts, places = runs(self.child_starts, order)
        children, nodes = new[self.children[places]], new[self.nodes]
        return Forest(self.keys[order], self.heights[order], child_starts, children, self.starts, nodes, *self[-2:])


class Deltas(NamedTuple):
    """Δ between each subtree of the rows and its group among the columns: one ragged line each."""

    first: np.ndarray  # the column subtree where the group begins
    starts: np.ndarray
    values: np.ndarray


@dataclass(frozen=True)
class TreeKernel(Leaf):
    decay: float = 0.4
    table_type = Forest
    by_production: ClassVar[bool]

    def table(self, examples: Sequence[object]) -> Forest:
        return Forest.of([self.view(example) for example in examples], self.by_production)

    def between(self, rows: Forest, columns: Forest) -> np.ndarray:
        first, stop = (np.searchsorted(columns.keys, rows.keys, side) for side in ("left", "right"))
        starts = np.concatenate(([0], np.cumsum(stop - first)))
        deltas = Deltas(first, starts, np.empty(starts[-1]))
        self.fill(deltas, rows, columns, np.argsort(rows.heights, kind="stable"))
        return _sum_over_nodes(deltas, rows, columns)

    def diagonal(self, table: Forest) -> np.ndarray:  # type: ignore[override]
        # Scaled down meanwhile: a bushy tree has more fragments than a float32 can count.
        small = 2.0**-50
        return super().diagonal(table._replace(scale=table.scale * np.float32(small))) / small**2

    def fill(self, deltas: Deltas, rows: Forest, columns: Forest, lowest_first: np.ndarray) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class SubsetTree(TreeKernel):
    """SST: Δ(s, t) = λ Π (1 + Δ(sᵢ, tᵢ)) if their productions are equal, else 0 (Collins and Duffy 2001)."""

    by_production = True

    def fill(self, deltas: Deltas, rows: Forest, columns: Forest, lowest_first: np.ndarray) -> None:
        _subset_deltas(deltas, rows, columns, lowest_first, self.decay)


@dataclass(frozen=True)
class PartialTree(TreeKernel):
    """PT: Δ(s, t) = μ (λ² + Σ λ^(gaps in I and J) Π Δ(s[Iₖ], t[Jₖ])) if their labels are equal, else 0.

    I and J run over the equally long subsequences of their children (Moschitti 2006).
    """

    depth_decay: float = 0.4
    by_production = False

    def fill(self, deltas: Deltas, rows: Forest, columns: Forest, lowest_first: np.ndarray) -> None:
        _partial_deltas(deltas, rows, columns, lowest_first, self.decay, self.depth_decay)


@compiled
def _subset_deltas(deltas: Deltas, rows: Forest, columns: Forest, lowest_first: np.ndarray, decay: float) -> None:
    first, starts, values = deltas
    for s in lowest_first:
        line = values[starts[s] : starts[s + 1]]
        children = rows.children[rows.child_starts[s] : rows.child_starts[s + 1]]
        line[:] = decay if len(children) else 0.0
        theirs = columns.children[columns.child_starts[first[s]] :]  # all of a group have as many children
        for i, child in enumerate(children):
            below, lowest = values[starts[child] : starts[child + 1]], first[child]
            for t in range(len(line)):
                place = np.uint64(theirs[t * len(children) + i] - lowest)
                if place < np.uint64(len(below)):
                    line[t] *= 1 + below[place]


@compiled
def _partial_deltas(
    deltas: Deltas, rows: Forest, columns: Forest, lowest_first: np.ndarray, decay: float, depth_decay: float
) -> None:
    first, starts, values = deltas
    arities = columns.child_starts[1:] - columns.child_starts[:-1]
    open_, run, before = np.empty(len(columns.children)), np.empty(len(arities)), np.empty(len(arities))
    matches = np.empty(len(arities))
    for s in lowest_first:
        line = values[starts[s] : starts[s + 1]]
        line[:] = decay * decay
        children = rows.children[rows.child_starts[s] : rows.child_starts[s + 1]]
        done = 0
        while done < len(line):  # a batch of column subtrees that have as many children
            arity = arities[first[s] + done]
            count = np.searchsorted(arities[first[s] + done : first[s] + len(line)], arity, "right")
            theirs, total = columns.children[columns.child_starts[first[s] + done] :], line[done : done + count]
            # open_[j]: the sequences of matches that end at or before their child j, decayed by the gaps since.
            open_[: arity * count] = 0
            for child in children:
                below, lowest = values[starts[child] : starts[child + 1]], first[child]
                run[:count] = 0
                before[:count] = 0
                for j in range(arity):
                    for t in range(count):
                        place = np.uint64(theirs[np.uint64(t * arity + j)] - lowest)
                        matches[t] = below[place] if place < np.uint64(len(below)) else 0.0
                    here = open_[j * count : (j + 1) * count]
                    for t in range(count):
                        match = matches[t] * (1 + before[t])
                        total[t] += match
                        run[t] = match + decay * run[t]
                        before[t] = here[t]
                        here[t] = run[t] + decay * here[t]
            done += count
        line *= depth_decay


@compiled
def _sum_over_nodes(deltas: Deltas, rows: Forest, columns: Forest) -> np.ndarray:
    first, starts, values = deltas
    result = np.empty((len(rows.scale), len(columns.scale)), np.float32)
    # For each column subtree and each of some row trees, Δ summed over that tree's nodes.
    sums, one = np.zeros((len(columns.keys), LANES), np.float32), np.zeros(len(columns.keys), np.float32)
    total = np.empty(LANES, np.float32)
    for base in range(0, len(result), LANES):
        count = min(LANES, len(result) - base)
        for lane in range(count):
            one[:] = 0
            for node in range(rows.starts[base + lane], rows.starts[base + lane + 1]):
                s, weight = rows.nodes[node], rows.weights[node] * rows.scale[base + lane]
                line, group = values[starts[s] : starts[s + 1]], one[first[s] :]
                for t in range(len(line)):
                    group[t] += weight * line[t]
            for t in range(len(one)):
                sums[t, lane] = one[t]
        for column in range(result.shape[1]):
            total[:] = 0
            for node in range(columns.starts[column], columns.starts[column + 1]):
                subtree, weight = np.uint64(columns.nodes[node]), columns.weights[node] * columns.scale[column]
                for lane in range(LANES):
                    total[lane] += weight * sums[subtree, lane]
            for lane in range(count):
                result[base + lane, column] = total[lane]
    return result
