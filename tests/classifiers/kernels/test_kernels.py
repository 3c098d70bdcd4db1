"""Each kernel against a count of its fragments, spelt out one by one."""

import random
from collections import Counter
from itertools import combinations, product
from math import prod

import numpy as np
import pytest

from classifiers.kernels.base import linear, polynomial
from classifiers.kernels.flat import Cosine, Overlap
from classifiers.kernels.sequences import Subsequence
from classifiers.kernels.trees import PartialTree, SubsetTree, Tree

DECAY, DEPTH_DECAY = 0.6, 0.7


def itself(example):
    return example


def random_tree(rng, depth=3):
    children = tuple(random_tree(rng, depth - 1) for _ in range(rng.randint(0, depth)))
    return Tree(rng.choice("ab"), children, rng.choice([1.0, 0.5, 0.25]))


def nodes(tree):
    return [tree, *(node for child in tree.children for node in nodes(child))]


def subset_fragments(node):
    """Each has all of a node's children or none. Its value is √λ for each production."""
    if node.children:
        choices = [[((child.label, ()), 1.0), *subset_fragments(child)] for child in node.children]
        for chosen in product(*choices):
            yield (node.label, tuple(part for part, _ in chosen)), DECAY**0.5 * prod(value for _, value in chosen)


def partial_fragments(node):
    """Each has any subsequence of a node's children. Its value is √μ for each node, and λ for each leaf and gap."""
    yield (node.label, ()), DEPTH_DECAY**0.5 * DECAY
    for size in range(1, len(node.children) + 1):
        for places in combinations(range(len(node.children)), size):
            gaps = places[-1] - places[0] + 1 - size
            for chosen in product(*(partial_fragments(node.children[place]) for place in places)):
                value = DEPTH_DECAY**0.5 * DECAY**gaps * prod(value for _, value in chosen)
                yield (node.label, tuple(part for part, _ in chosen)), value


def at_each_node(fragments):
    return lambda tree: [(part, node.weight * value) for node in nodes(tree) for part, value in fragments(node)]


def subsequences(string):
    for size in (1, 2, 3):
        for places in combinations(range(len(string)), size):
            yield tuple(string[place] for place in places), DECAY ** (places[-1] - places[0] + 1)


CASES = {
    "sst": (SubsetTree(itself, DECAY), random_tree, at_each_node(subset_fragments)),
    "pt": (PartialTree(itself, DECAY, DEPTH_DECAY), random_tree, at_each_node(partial_fragments)),
    "ssk": (Subsequence(itself, DECAY), lambda rng: rng.choices("abc", k=rng.randint(0, 7)), subsequences),
    "simple": (Overlap(itself), lambda rng: rng.sample("abcdefghij", rng.randint(0, 4)), lambda x: [(f, 1) for f in x]),
    "cosine": (Cosine(itself), lambda rng: np.array([rng.random() for _ in range(rng.choice([0, 3]))]), enumerate),
}


def counted(fragments, rows, columns):
    def vector(example):
        values = Counter()
        for fragment, value in fragments(example):
            values[fragment] += value
        return values

    left, right = list(map(vector, rows)), list(map(vector, columns))
    return np.array([[sum(x[part] * y[part] for part in x.keys() & y.keys()) for y in right] for x in left], float)


@pytest.fixture(params=CASES)
def case(request):
    return CASES[request.param]


@pytest.mark.parametrize("seed", range(3))
def test_a_kernel_equals_the_count_of_shared_fragments(case, seed):
    kernel, make, fragments = case
    rng = random.Random(seed)
    rows, columns = [make(rng) for _ in range(35)], [make(rng) for _ in range(20)]
    values = kernel.between(kernel.table(rows), kernel.table(columns))
    np.testing.assert_allclose(values, counted(fragments, rows, columns), rtol=1e-4)


def test_normalised_values_hold_across_blocks_and_are_positive_semi_definite(case):
    kernel, make, fragments = case
    rng = random.Random(0)
    distinct = [make(rng) for _ in range(30)]
    picks = [rng.randrange(30) for _ in range(300)]
    encoded = kernel.encode([distinct[pick] for pick in picks])
    raw = counted(fragments, distinct, distinct)
    lengths = np.sqrt(raw.diagonal()).clip(1e-9)
    gram = kernel.matrix(encoded, encoded)
    np.testing.assert_allclose(gram, (raw / np.outer(lengths, lengths))[np.ix_(picks, picks)], rtol=1e-4)
    assert np.linalg.eigvalsh(gram.astype(float)).min() > -1e-4


def test_tables_can_be_cut_and_joined(case):
    kernel, make, _ = case
    rng = random.Random(1)
    first, second = [make(rng) for _ in range(9)], [make(rng) for _ in range(7)]
    pieced = kernel.normalised(first).take(np.array([8, 2, 2])).joined(kernel.normalised(second))
    whole = kernel.normalised([first[8], first[2], first[2], *second])
    np.testing.assert_allclose(kernel.between(pieced, pieced), kernel.between(whole, whole), rtol=1e-4)


def test_a_tree_with_more_fragments_than_a_float32_holds_is_still_like_itself():
    tree = Tree("leaf")
    for _ in range(3):
        tree = Tree("node", (tree,) * 13)
    kernel = SubsetTree(itself, 0.9)
    encoded = kernel.encode([tree, Tree("node", (Tree("leaf"),))])
    np.testing.assert_allclose(kernel.matrix(encoded, encoded).diagonal(), 1, rtol=1e-4)


def test_compositions_follow_the_papers_equations():
    strings = ["abc", "abd", "cad", "b"]
    first, second = Overlap(set), Subsequence(itself)
    encoded = (first + second).encode(strings)
    one, two = first.matrix(encoded, encoded), second.matrix(encoded, encoded)
    np.testing.assert_allclose(linear(0.3, first, second).matrix(encoded, encoded), 0.3 * one + 0.7 * two, rtol=1e-5)
    expected = 0.3 * one + 0.7 * (1 + two) ** 2
    np.testing.assert_allclose(polynomial(0.3, first, second).matrix(encoded, encoded), expected, rtol=1e-5)
