"""Which relations a layer's links leave possible, which they imply, and where they contradict each other."""

from itertools import groupby
from typing import NamedTuple

from corpus.document import Annotations, Link
from corpus.reasoning.dates import place_dates
from corpus.reasoning.points import Points
from corpus.reasoning.relations import (
    CONSTRAINTS,
    CROSSINGS,
    EARLIER,
    NOT_LATER,
    UNKNOWN,
    Constraint,
    Known,
    certain,
    possible,
)
from corpus.schema import OWN_RELATIONS


def intervals(link: Link) -> tuple[str, str]:
    """What a link joins. In TimeML one event can have further instances, and each has a time of its own."""
    if not link.attrs:
        return link.source, link.target
    source, target = link.attrs.get("sourceInstance"), link.attrs.get("targetInstance")
    return f"#{source}" if source else link.source, f"#{target}" if target else link.target


class Contradiction(NamedTuple):
    links: list[Link]  # the shortest chain; the link that closes it is last
    times: list[str]  # the ids of the times whose values take part


class Reasoner:
    """Links are taken in order. One that contradicts those before it is set aside, so all answers stay meaningful."""

    def __init__(self, annotations: Annotations, use_values: bool = True) -> None:
        self.points = Points()
        self.starts: dict[str, int] = {}  # each mark's start; its end is the next point
        self.set_aside: list[Link] = []
        times = [mark for mark in annotations.marks.values() if mark.tag == "TIMEX3"] if use_values else []
        dated = place_dates(self.points, times, self._start)
        self._dated = {self.starts[mark.id] + end: mark.id for mark in dated for end in (0, 1)}
        self._add_all(annotations.tlinks)

    def add(self, link: Link) -> bool:
        """Takes the link in if it fits, and says whether it did."""
        added: list[Constraint] = []
        for first, second, strict in self._constraints(link):
            enough = NOT_LATER if strict else EARLIER
            if self.points.order(second, first, enough) >= enough:
                self._withdraw(added)
                self.set_aside.append(link)
                return False
            self.points.connect(first, second, strict, link)
            added.append((first, second, strict))
        return True

    def allowed(self, a: str, b: str) -> frozenset[str]:
        """The relations of a to b that would contradict nothing. VAGUE is always one."""
        return possible(self._known(a, b))

    def implied(self, a: str, b: str) -> str | None:
        """The relation that a must have to b, if there is one among those that annotators choose from."""
        return _own(self._known(a, b))

    def entails(self, a: str, b: str, relation: str) -> bool:
        constraints = self._constraints(Link("", a, b, relation))
        order = self.points.order
        return bool(constraints) and all(order(p, q, NOT_LATER + strict) > strict for p, q, strict in constraints)

    def inferred(self, a: str) -> list[Link]:
        """A link from a to each mark whose relation to it follows, but that no link joins it to."""
        start = self._start(a)
        around = self.points.around(start), self.points.around(start + 1)
        edges = (edge for side in (self.points.later, self.points.earlier) for p in (0, 1) for edge in side[start + p])
        stated = {a} | {end for _, _, link in edges if link for end in (link.source, link.target)}
        links = []
        for b, other in self.starts.items():
            known = tuple(
                [side.get(point, UNKNOWN) for sides in around for point in (other, other + 1) for side in sides]
            )
            if b not in stated and not b.startswith("#") and (relation := _own(known)):
                links.append(Link(f"{a}-{b}", a, b, relation, origin="rule", confirmed=False))
        return links

    def conflict(self, a: str, b: str, relation: str) -> list[Link] | None:
        """The shortest chain of links that rules a relation out: empty if dates alone do, None if nothing does."""
        if relation in self.allowed(a, b) or relation not in CONSTRAINTS:
            return None
        return self.explain(Link("", a, b, relation)).links[:-1]

    def contradictions(self) -> list[list[Link]]:
        return [self.explain(link).links for link in self.set_aside]

    def explain(self, link: Link) -> Contradiction:
        """Why a link that doesn't fit doesn't."""
        constraints = self._constraints(link)
        for first, second, strict in constraints:
            self.points.connect(first, second, strict, link)
        cycles = [
            self._on_path(second, path, link)
            for first, second, strict in constraints
            if (path := self.points.shortest_path(second, first, not strict, link)) is not None
        ]
        self._withdraw(constraints)
        return min(cycles, key=lambda cycle: len(cycle.links))

    def _on_path(self, origin: int, path: list[tuple[int, Link | None]], closing: Link) -> Contradiction:
        links = {id(link): link for _, link in path if link and link is not closing}
        times = []
        # Values take part where the path goes from one time to another over no link.
        for is_linked, steps in groupby(path, key=lambda step: step[1] is not None):
            *_, (reached, _) = steps
            ends = [self._dated[point] for point in (origin, reached) if point in self._dated]
            if not is_linked and len(set(ends)) == 2:
                times += ends
            origin = reached
        return Contradiction([*links.values(), closing], list(dict.fromkeys(times)))

    def _add_all(self, links: list[Link]) -> None:
        """All at once; only the links on an impossible cycle are then taken out and added one by one."""
        edges = [(link, *constraint) for link in links for constraint in self._constraints(link)]
        for link, first, second, strict in edges:
            self.points.connect(first, second, strict, link)
        ranks = self.points.rank()
        impossible = {
            ranks[point]
            for point, later in enumerate(self.points.later)
            for other, strict, _ in later
            if strict and ranks[point] == ranks[other]
        }
        if impossible:
            suspects = {id(link): link for link, a, b, _ in edges if ranks[a] == ranks[b] and ranks[a] in impossible}
            self.points.detach(set(suspects))
            for link in links:
                if id(link) in suspects:
                    self.add(link)
            self.points.rank()

    def _withdraw(self, constraints: list[Constraint]) -> None:
        for first, second, _ in reversed(constraints):
            self.points.disconnect_last(first, second)

    def _start(self, mark_id: str) -> int:
        if mark_id not in self.starts:
            self.starts[mark_id] = self.points.new()
            self.points.connect(self.starts[mark_id], self.points.new(), True)
        return self.starts[mark_id]

    def _ends(self, a: str, b: str) -> tuple[int, int, int, int]:
        first, second = self._start(a), self._start(b)
        return first, first + 1, second, second + 1

    def _constraints(self, link: Link) -> list[Constraint]:
        if link.tag != "TLINK" or link.relation not in CONSTRAINTS:
            return []
        ends = self._ends(*intervals(link))
        return [(ends[first], ends[second], strict) for first, second, strict in CONSTRAINTS[link.relation]]

    def _known(self, a: str, b: str) -> Known:
        if a != b and not (a in self.starts and b in self.starts):
            return (UNKNOWN,) * len(CROSSINGS)
        ends = self._ends(a, b)
        return tuple([self.points.order(ends[first], ends[second]) for first, second in CROSSINGS])


def _own(known: Known) -> str | None:
    return next((relation for relation in certain(known) if relation in OWN_RELATIONS), None)
