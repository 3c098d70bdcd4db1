"""Points in time, and what is known of their order, as a graph that is searched on demand.

No closure is stored: it would grow with the square of a document, since all that is past precedes all that is to come.
"""

from collections import deque
from collections.abc import Iterator

from corpus.document import Link
from corpus.reasoning.relations import EARLIER, NOT_LATER, UNKNOWN

Edge = tuple[int, bool, Link | None]  # the other point, whether it is strictly so, and the link that says it


class Points:
    def __init__(self) -> None:
        self.later: list[list[Edge]] = []
        self.earlier: list[list[Edge]] = []
        # Never falls along an edge, so a search between two points need only look at the ranks between theirs.
        self.ranks: list[int] = []

    def new(self) -> int:
        self.later.append([])
        self.earlier.append([])
        self.ranks.append(0)
        return len(self.later) - 1

    def connect(self, first: int, second: int, strict: bool, link: Link | None = None) -> None:
        self.later[first].append((second, strict, link))
        self.earlier[second].append((first, strict, link))
        if self.ranks[first] > self.ranks[second]:
            self._mend_ranks(first, second)

    def _mend_ranks(self, first: int, second: int) -> None:
        """Raises what follows the second point or lowers what precedes the first, whichever is less work."""
        low, high = self.ranks[second], self.ranks[first]
        ahead, behind = {second: EARLIER}, {first: EARLIER}
        forward = self._spread(self.later, ahead, range(low, high))
        backward = self._spread(self.earlier, behind, range(low + 1, high + 1))
        moved, rank = ahead, high
        for _ in forward:
            if next(backward, None) is None:
                moved, rank = behind, low
                break
        for point in moved:
            self.ranks[point] = rank

    def disconnect_last(self, first: int, second: int) -> None:
        self.later[first].pop()
        self.earlier[second].pop()

    def order(self, first: int, second: int, enough: int = EARLIER) -> int:
        """UNKNOWN, NOT_LATER or EARLIER.

        Searches from both ends, an edge from each in turn, so the cost is that of the smaller side,
        and a point that everything is linked to, such as the creation time, costs nothing.
        """
        if not (window := range(self.ranks[first], self.ranks[second] + 1)):
            return UNKNOWN
        if first != second and not (self.later[first] and self.earlier[second]):
            return UNKNOWN
        ahead, behind = {first: NOT_LATER}, {second: NOT_LATER}
        forward, backward = self._spread(self.later, ahead, window), self._spread(self.earlier, behind, window)
        for steps in zip(forward, backward, strict=False):
            for point in steps:
                if point in ahead and point in behind and max(ahead[point], behind[point]) >= enough:
                    return max(ahead[point], behind[point])
        # One side has run out, so it has seen all that there is between the two.
        return max(ahead.get(second, UNKNOWN), behind.get(first, UNKNOWN))

    def around(self, point: int) -> tuple[dict[int, int], dict[int, int]]:
        """All that is known to come no earlier than a point, and all that comes no later."""
        ahead, behind = {point: NOT_LATER}, {point: NOT_LATER}
        deque(self._spread(self.later, ahead, None), maxlen=0)
        deque(self._spread(self.earlier, behind, None), maxlen=0)
        return ahead, behind

    def _spread(self, edges: list[list[Edge]], levels: dict[int, int], window: range | None) -> Iterator[int]:
        """Fills in `levels` breadth first, and yields the far end of each edge that it looks at."""
        ranks = self.ranks
        queue = list(levels)
        for point in queue:
            for other, strict, _ in edges[point]:
                level = EARLIER if strict else levels[point]
                if level > levels.get(other, UNKNOWN) and (window is None or ranks[other] in window):
                    levels[other] = level
                    queue.append(other)
                yield other

    def shortest_path(self, first: int, second: int, strict: bool, free: Link) -> list[tuple[int, Link | None]] | None:
        """The way from one point to another over the fewest links, as each point reached and the link to it."""
        start, goal = (first, not strict), (second, True)
        came_from: dict[tuple[int, bool], tuple[tuple[int, bool], Link | None]] = {}
        queue: deque[tuple[tuple[int, bool], tuple[int, bool], Link | None]] = deque([(start, start, None)])
        while queue and goal not in came_from:
            state, previous, link = queue.popleft()
            if state not in came_from:
                came_from[state] = previous, link
                for other, is_strict, by in self.later[state[0]]:
                    if self.ranks[other] <= self.ranks[second]:
                        add = queue.appendleft if by is None or by is free else queue.append
                        add(((other, state[1] or is_strict), state, by))
        if goal not in came_from:
            return None
        path = []
        while goal != start:
            point, (goal, link) = goal[0], came_from[goal]
            path.append((point, link))
        return path[::-1]

    def rank(self) -> list[int]:
        """Ranks all points afresh, so that they share a rank only if they are on a cycle."""
        ranks = [-1] * len(self.later)
        for rank, root in enumerate(reversed(self._finishing_order())):
            stack = [root]
            while stack:
                point = stack.pop()
                if ranks[point] < 0:
                    ranks[point] = rank
                    stack += [edge[0] for edge in self.earlier[point]]
        self.ranks = ranks
        return ranks

    def _finishing_order(self) -> list[int]:
        """The first pass of Kosaraju's algorithm. A point's complement on the stack marks its end."""
        seen = bytearray(len(self.later))
        finished, stack = [], list(range(len(self.later)))
        while stack:
            point = stack.pop()
            if point < 0:
                finished.append(~point)
            elif not seen[point]:
                seen[point] = True
                stack.append(~point)
                stack += [edge[0] for edge in self.later[point]]
        return finished

    def detach(self, links: set[int]) -> None:
        """Takes out the edges of some links, given by their `id()`."""
        for edges in (*self.later, *self.earlier):
            edges[:] = [edge for edge in edges if id(edge[2]) not in links]
