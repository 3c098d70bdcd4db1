"""Each relation between two intervals, as an order among their four end points."""

from functools import cache
from itertools import product

from corpus.schema import RELATIONS, inverse

A_START, A_END, B_START, B_END = range(4)
UNKNOWN, NOT_LATER, EARLIER = range(3)  # how much is known of one point against another

Constraint = tuple[int, int, bool]  # the first point is no later than the second or, if strict, earlier
Known = tuple[int, ...]  # for each of CROSSINGS
CROSSINGS = [pair for a, b in product((A_START, A_END), (B_START, B_END)) for pair in ((a, b), (b, a))]


def _earlier(first: int, second: int) -> list[Constraint]:
    return [(first, second, True)]


def _same(first: int, second: int) -> list[Constraint]:
    return [(first, second, False), (second, first, False)]


_SIMULTANEOUS = _same(A_START, B_START) + _same(A_END, B_END)
_ONE_WAY = {
    "BEFORE": _earlier(A_END, B_START),
    "IBEFORE": _same(A_END, B_START),
    "INCLUDES": _earlier(A_START, B_START) + _earlier(B_END, A_END),
    "BEGINS": _same(A_START, B_START) + _earlier(A_END, B_END),
    "ENDS": _same(A_END, B_END) + _earlier(B_START, A_START),
    "SIMULTANEOUS": _SIMULTANEOUS,
    "DURING": _SIMULTANEOUS,
    "IDENTITY": _SIMULTANEOUS,
    "OVERLAP": _earlier(A_START, B_END) + _earlier(B_START, A_END),
    "BEFORE-OR-OVERLAP": [(A_START, B_END, False)],
}
# VAGUE has none, and rules out nothing.
CONSTRAINTS: dict[str, list[Constraint]] = {
    inverse(relation): [(first ^ B_START, second ^ B_START, strict) for first, second, strict in constraints]
    for relation, constraints in _ONE_WAY.items()
} | _ONE_WAY


def _closed(known: Known, constraints: list[Constraint]) -> list[list[int]]:
    order = [[UNKNOWN] * 4 for _ in range(4)]
    order[A_START][A_END] = order[B_START][B_END] = EARLIER
    for (first, second), level in zip(CROSSINGS, known, strict=True):
        order[first][second] = level
    for first, second, strict in constraints:
        order[first][second] = max(order[first][second], NOT_LATER + strict)
    for middle, first, second in product(range(4), repeat=3):
        if order[first][middle] and order[middle][second]:
            order[first][second] = max(order[first][second], order[first][middle], order[middle][second])
    return order


@cache
def possible(known: Known) -> frozenset[str]:
    """The relations that would put no point before itself."""
    orders = {relation: _closed(known, CONSTRAINTS.get(relation, [])) for relation in RELATIONS}
    return frozenset(name for name, order in orders.items() if all(order[i][i] != EARLIER for i in range(4)))


@cache
def certain(known: Known) -> tuple[str, ...]:
    """The relations that must hold, the annotators' own first."""
    order = _closed(known, [])
    return tuple(
        relation
        for relation in RELATIONS
        if relation in CONSTRAINTS and all(order[a][b] >= NOT_LATER + strict for a, b, strict in CONSTRAINTS[relation])
    )
