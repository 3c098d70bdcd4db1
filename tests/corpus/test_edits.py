from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.document import Annotations, Link, Mark
from corpus.edits import AddLink, AddMark, Change, Remove, apply, difference
from corpus.errors import Refusal

TEXT = "😀 باران صدمه زیادی خواهد زد"
LAYER = Annotations.of(
    [Mark("e1", "EVENT", ((2, 7),)), Mark("e2", "EVENT", ((8, 12), (19, 27))), Mark("s1", "SIGNAL", ((13, 18),))],
    [Link("l1", "e1", "e2", "BEFORE", "s1")],
)
ids = st.sampled_from(["e1", "e2", "e3", "s1", "l1", "l2"])
spans = st.lists(st.tuples(st.integers(0, 20), st.integers(10, 28)), max_size=2).map(tuple)
operations = st.one_of(
    st.builds(AddMark, st.builds(Mark, ids, st.sampled_from(["EVENT", "SIGNAL"]), spans)),
    st.builds(AddLink, st.builds(Link, ids, ids, ids, st.just("AFTER"), st.none() | ids)),
    st.builds(Remove, ids),
    st.builds(Change, ids, st.dictionaries(st.just("class"), st.none() | st.just("STATE"))),
    st.builds(Change, ids, spans=spans),
    st.builds(Change, ids, target=ids),
)


@given(st.lists(operations, max_size=20))
def test_every_edit_can_be_undone_and_leaves_no_dangling_link(tried):
    layer, accepted = LAYER, []
    for operation in tried:
        with suppress(Refusal):
            layer = apply(TEXT, layer, [operation])[0]
            accepted.append(operation)
    assert all({link.source, link.target, link.signal} - {None} <= set(layer.marks) for link in layer.links.values())
    together, inverse = apply(TEXT, LAYER, accepted)
    assert together == layer == apply(TEXT, LAYER, difference(LAYER, layer))[0]
    assert apply(TEXT, layer, inverse)[0] == LAYER


def test_a_removed_signal_leaves_its_link():
    assert apply(TEXT, LAYER, [Remove("s1")])[0].links["l1"].signal is None


def test_a_new_extent_keeps_the_links():
    after = apply(TEXT, LAYER, [Change("e2", spans=((24, 27), (18, 24)))])[0]
    assert (after.marks["e2"].spans, after.links) == (((19, 27),), LAYER.links)


@pytest.mark.parametrize(
    "operation",
    [
        AddMark(Mark("e3", "EVENT", ((20, 99),))),
        AddMark(Mark("e3", "EVENT", ((7, 8),))),
        AddMark(Mark("l1", "EVENT", ((2, 7),))),
        AddMark(Mark("e 3", "EVENT", ((2, 7),))),
        AddLink(Link("l2", "e1", "e9", "BEFORE")),
        AddLink(Link("l2", "e1", "s1", "BEFORE")),
        Change("e1", {"class": "\f"}),
        Change("e1", relation="BEFORE"),
    ],
)
def test_broken_structure_is_refused(operation):
    with pytest.raises(Refusal):
        apply(TEXT, LAYER, [operation])
