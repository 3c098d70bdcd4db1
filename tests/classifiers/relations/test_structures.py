"""The trees and the path, over parses that are written out here."""

from itertools import accumulate, permutations

import numpy as np
import pytest
from msgspec.structs import replace

from classifiers.kernels.sequences import Subsequence
from classifiers.kernels.trees import PartialTree, SubsetTree
from classifiers.relations.examples import Context, Example
from classifiers.relations.presets import PRESETS, Settings
from classifiers.relations.structures import Shape, dependency_path
from corpus.analysis import ROOT, Analysis, Token
from tests.corpus.layers import document

# Each word is text/part of speech/relation/head.
CONSTITUENTS = (
    "علی/PROPN/nsubj/داد",
    "دیروز/ADV/advmod/داد",
    "پساز/ADP/case/جلسه جلسه/NOUN/obl/داد بسیار/ADV/advmod/طولانی طولانی/ADJ/amod/جلسه",
    "خبر/NOUN/obj/داد را/ADP/case/خبر",
    "داد/VERB/root/",
)
SENTENCE = " ".join(CONSTITUENTS)


def pair(first, second, *sentences):
    rows = [word.split("/") for sentence in sentences for word in sentence.split()]
    texts = [row[0] for row in rows]
    starts = accumulate((len(text) + 1 for text in texts), initial=0)
    tokens = [
        Token(start, start + len(text), text, text, upos, "", "", texts.index(head) if head else ROOT, deprel)
        for start, (text, upos, deprel, head) in zip(starts, rows, strict=False)
    ]
    stops = list(accumulate(len(sentence.split()) for sentence in sentences))
    analysis = Analysis("written out", tokens, list(zip([0, *stops], stops, strict=False)))
    context = Context(replace(document(" ".join(texts), {"e1": first, "e2": second}), analysis=analysis))
    return Example(context, context.marks["e1"], context.marks["e2"])


def weights(tree):
    return {tree.label: tree.weight} | {label: w for child in tree.children for label, w in weights(child).items()}


def to_all(kernel, examples):
    encoded = kernel.encode(examples)
    return kernel.matrix(encoded, encoded)


@pytest.fixture(scope="module")
def orders():
    return [pair("داد", "جلسه", " ".join(order)) for order in permutations(CONSTITUENTS)]


@pytest.mark.parametrize(
    "kernel", [SubsetTree(Shape(sorted=True)), PartialTree(Shape(sorted=True)), Subsequence(dependency_path)]
)
def test_reordering_the_constituents_leaves_the_sorted_kernels_unchanged(kernel, orders):
    other = pair("داد", "خبر", SENTENCE)
    gram = to_all(kernel, [*orders, other])
    np.testing.assert_allclose(gram[:-1, :-1], 1, rtol=1e-5)
    np.testing.assert_allclose(gram[-1, :-1], gram[-1, 0], rtol=1e-5)
    assert gram[-1, 0] < 0.99


def test_unsorted_trees_do_tell_word_orders_apart(orders):
    assert to_all(SubsetTree(Shape()), orders).min() < 0.9


def test_the_path_enclosed_tree_keeps_only_what_lies_between_the_events():
    example = pair("جلسه", "داد", SENTENCE)
    trans1 = "(E2-VERB (obl (E1-NOUN (amod (ADJ (advmod (ADV))))))(obj (NOUN (case (ADP)))))"
    trans2 = "(root (obl (E1-NOUN)(amod (advmod (ADV))(ADJ)))(obj (NOUN)(case (ADP)))(E2-VERB))"
    assert (str(Shape(1)(example)), str(Shape(2)(example))) == (trans1, trans2)


def test_weights_decay_from_the_path_or_from_the_nearer_event():
    example = pair("جلسه", "خبر", SENTENCE)
    by_path, by_event, plain = (weights(Shape(1, name, sorted=True)(example)) for name in ("AAPD", "AD", "AAP"))
    assert [by_path[label] for label in ("E1-NOUN", "VERB", "ADJ", "PROPN")] == [1, 1, 0.5, 0.5]
    assert [by_event[label] for label in ("E1-NOUN", "VERB", "ADJ", "PROPN")] == [1, 0.5, 0.5, 0.25]
    assert set(plain.values()) == {1}
    assert "(ADJ)" in str(Shape(1, "AAP")(example))


def test_two_sentences_hang_under_one_root_and_a_split_event_is_one_node():
    example = pair("صدمه … زد", "رفت", "صدمه/NOUN/compound:lvc/زد زیادی/ADJ/amod/صدمه زد/VERB/root/", "رفت/VERB/root/")
    assert str(Shape(sorted=True)(example)) == "(ROOT (root (E1-VERB (amod (ADJ))))(root (E2-VERB)))"
    assert dependency_path(example) == ["E1-VERB", "root↑", "ROOT", "root↓", "E2-VERB"]


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_is_positive_semi_definite(name, orders):
    others = [pair(a, b, SENTENCE) for a, b in permutations(("داد", "جلسه", "خبر", "طولانی"), 2)]
    gram = to_all(PRESETS[name](Settings()), orders[::5] + others).astype(float)
    np.testing.assert_allclose(gram, gram.T, rtol=1e-4)
    assert np.linalg.eigvalsh(gram).min() > -1e-4
