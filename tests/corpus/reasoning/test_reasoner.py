import random
from functools import cache
from itertools import combinations, permutations, product

import pytest

from corpus.document import Annotations, Link
from corpus.reasoning import Reasoner
from corpus.schema import OWN_RELATIONS, RELATIONS, inverse
from tests.corpus.layers import graph, links

MEANINGS = {
    "BEFORE": lambda a, b: a[1] < b[0],
    "IBEFORE": lambda a, b: a[1] == b[0],
    "INCLUDES": lambda a, b: a[0] < b[0] and b[1] < a[1],
    "BEGINS": lambda a, b: a[0] == b[0] and a[1] < b[1],
    "ENDS": lambda a, b: a[0] > b[0] and a[1] == b[1],
    "SIMULTANEOUS": lambda a, b: a == b,
    "IDENTITY": lambda a, b: a == b,
    "DURING": lambda a, b: a == b,
    "OVERLAP": lambda a, b: max(a[0], b[0]) < min(a[1], b[1]),
    "BEFORE-OR-OVERLAP": lambda a, b: not b[1] < a[0],
    "VAGUE": lambda a, b: True,
}
IDS = ["e1", "e2", "e3", "e4"]


def holds(relation, a, b):
    return MEANINGS[relation](a, b) if relation in MEANINGS else MEANINGS[inverse(relation)](b, a)


@cache
def worlds():
    """Every way that four intervals can lie."""
    laid = product(combinations(range(8), 2), repeat=len(IDS))
    return [w for w in laid if len(used := {*w[0], *w[1], *w[2], *w[3]}) == max(used) + 1]


@cache
def where(a, b, relation):
    """The worlds in which a claim is true, as bits."""
    i, j = IDS.index(a), IDS.index(b)
    truth = {pair: "01"[holds(relation, *pair)] for pair in product(combinations(range(8), 2), repeat=2)}
    return int("".join([truth[world[i], world[j]] for world in worlds()]), 2)


def where_all(some):
    left = where("e1", "e2", "VAGUE")
    for link in some:
        left &= where(link.source, link.target, link.relation)
    return left


def random_links(rng):
    return [Link(f"l{n}", *rng.sample(IDS, 2), rng.choice(list(RELATIONS))) for n in range(rng.randint(1, 6))]


def test_brute_force_agrees_on_random_graphs():
    rng = random.Random(1)
    for _ in range(300):
        given, kept, refused = random_links(rng), [], []
        one_by_one, at_once = Reasoner(Annotations()), Reasoner(Annotations.of(links=given))
        for link in given:
            fits = bool(where_all([*kept, link]))
            assert one_by_one.add(link) == fits
            (kept if fits else refused).append(link)
        left = where_all(kept)
        for reasoner in (one_by_one, at_once):
            assert reasoner.set_aside == refused
            for a, b in permutations(IDS, 2):
                forced = {r for r in RELATIONS if r != "VAGUE" and not left & ~where(a, b, r)}
                assert reasoner.allowed(a, b) == {r for r in RELATIONS if left & where(a, b, r)}
                assert reasoner.implied(a, b) == next(iter(forced & set(OWN_RELATIONS)), None)
                assert {r for r in RELATIONS if reasoner.entails(a, b, r)} == forced


def test_the_chain_in_conflict_is_a_shortest_one():
    rng, tried = random.Random(2), 0
    for _ in range(300):
        given = random_links(rng)
        reasoner = Reasoner(Annotations.of(links=given))
        kept = [link for link in given if link not in reasoner.set_aside]
        a, b = rng.sample(IDS, 2)
        for relation in RELATIONS:
            chain, claim = reasoner.conflict(a, b, relation), where(a, b, relation)
            assert (chain is None) == bool(where_all(kept) & claim)
            if chain is not None:
                tried += 1
                assert not where_all(chain) & claim
                assert all(where_all(fewer) & claim for fewer in combinations(kept, len(chain) - 1))
    assert tried > 1000


def test_a_circle_of_three_is_the_contradiction():
    layer = graph("e1 BEFORE e2, e2 BEFORE e4, e2 BEFORE e3, e3 BEFORE e1").annotations
    assert [[link.id for link in chain] for chain in Reasoner(layer).contradictions()] == [["l1", "l3", "l4"]]


def test_inferred_links_leave_out_the_stated_ones():
    reasoner = Reasoner(graph("e1 BEFORE e2, e2 INCLUDES e3, e4 SIMULTANEOUS e3, e5 BEFORE e2").annotations)
    assert {(link.target, link.relation) for link in reasoner.inferred("e1")} == {("e3", "BEFORE"), ("e4", "BEFORE")}


def test_dates_order_events_across_calendars():
    mehr = {"value": "2023-10", "calendar": "JALALI", "calendarValue": "1402-07"}  # 23 September to 22 October
    layer = graph("e1 IS_INCLUDED t1, e2 IS_INCLUDED t2", t1=mehr, t2="2023-10-25", t3="2023-09-25").annotations
    reasoner = Reasoner(layer)
    assert reasoner.implied("e1", "e2") == "BEFORE"
    assert reasoner.implied("t3", "t1") == "IS_INCLUDED"
    assert reasoner.conflict("t2", "t1", "BEFORE") == []
    assert sorted(reasoner.explain(*links("e2 BEFORE e1")).times) == ["t1", "t2"]
    assert Reasoner(layer, use_values=False).implied("e1", "e2") is None


def test_a_lunar_date_is_in_no_sure_order_with_the_next_day():
    ashura = {"value": "2023-07-28", "calendar": "HIJRI", "calendarValue": "1445-01-10"}
    reasoner = Reasoner(graph("", t1=ashura, t2="2023-07-29", t3="2023-08-05").annotations)
    assert {"BEFORE", "AFTER", "SIMULTANEOUS"} <= reasoner.allowed("t1", "t2")
    assert reasoner.implied("t1", "t3") == "BEFORE"


@pytest.mark.parametrize(
    ("claims", "fits"),
    [
        ("e1 IS_INCLUDED t1, e1 BEFORE t0, e2 IS_INCLUDED t1, e2 AFTER t0, e3 INCLUDES t0", True),
        ("e1 IS_INCLUDED t0, e1 IS_INCLUDED t1, t1 SIMULTANEOUS t0", True),
        ("t2 BEFORE t1, t1 IS_INCLUDED t3", True),
        ("t2 IBEFORE t1, t1 BEGINS t3", True),
        ("e1 IS_INCLUDED t2, e1 AFTER t0", False),
        ("e1 BEFORE t1, e1 IS_INCLUDED t4", False),
        ("t1 BEFORE t0", False),
    ],
)
def test_today_yesterday_and_the_creation_time(claims, fits):
    layer = graph(claims, "2018-10-01", t1="2018-10-01", t2="2018-09-30", t3="2018-10", t4="2018-10-01").annotations
    assert (not Reasoner(layer).contradictions()) == fits


def test_a_chain_far_longer_than_the_call_stack():
    chain = links(",".join(f"e{n} BEFORE e{n + 1}" for n in range(5000)) + ", e5000 BEFORE e0")
    assert [len(found) for found in Reasoner(Annotations.of(links=chain)).contradictions()] == [5001]


def test_each_instance_of_an_event_has_its_own_time():
    again = Link("l1", "e1", "e1", "BEFORE", attrs={"targetInstance": "ei2"})
    reasoner = Reasoner(Annotations.of(links=[again, Link("l2", "e2", "e1", "BEFORE")]))
    assert (reasoner.contradictions(), reasoner.inferred("e2")) == ([], [])
