"""A timeline that shows no order but what the links and the dates give.

One axis would put every two events in some order. So the marks are dealt into threads, each with an axis of its own.
A thread's columns are end points whose whole order is known; a mark that doesn't fit between them exactly is given
the range of columns that it may lie in.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from heapq import heappop, heappush

from msgspec import Struct

from corpus.analysis import Span
from corpus.calendars import in_both
from corpus.document import Document, Mark
from corpus.reasoning.reasoner import Reasoner, intervals
from corpus.reasoning.relations import CONSTRAINTS, EARLIER, NOT_LATER

MOST_COLUMNS = 24  # as many as a side panel can tell apart; a longer story goes on in the next thread


class Bar(Struct, frozen=True):
    """Columns count from 1. Column 0 and the one after the last stand for any time before and after."""

    id: str
    kind: str  # "event", "time" or "creation"
    words: str
    value: str
    reach: tuple[int, int]  # it lies within these columns
    holds: tuple[int, int] | None  # it surely lasts through these

    @property
    def is_exact(self) -> bool:
        return self.reach == self.holds


class Thread(Struct, frozen=True):
    columns: int
    bars: list[Bar]


class Timeline(Struct, frozen=True):
    threads: list[Thread]
    unplaced: list[str]  # the events that nothing orders


class _Axis:
    """End points in a known order, and the marks that were placed on them."""

    def __init__(self, reasoner: Reasoner, time_points: set[int]) -> None:
        self.order, self.starts, self.time_points = reasoner.points.order, reasoner.starts, time_points
        self.columns: list[int] = []
        self.exact: dict[str, tuple[int, int]] = {}  # the points that stand for each mark's ends

    def place(self, mark_id: str) -> bool:
        columns, ends = list(self.columns), []
        for point in (self.starts[mark_id], self.starts[mark_id] + 1):
            at = self._first_not_before(point, columns)
            if at < len(columns) and self.order(columns[at], point, NOT_LATER):
                ends.append(columns[at])
            elif all(self._precedes(before, point) for before in columns[:at][-1:]) and all(
                self._precedes(point, after) for after in columns[at : at + 1]
            ):
                columns.insert(at, point)
                ends.append(point)
            else:
                return False
        self.columns, self.exact[mark_id] = columns, (ends[0], ends[1])
        return True

    def extent(self, mark_id: str) -> tuple[tuple[int, int], tuple[int, int] | None]:
        """A bar's `reach` and `holds`."""
        if mark_id in self.exact:
            start, end = (self.columns.index(point) + 1 for point in self.exact[mark_id])
            return (start, end), (start, end)
        start, end = self.starts[mark_id], self.starts[mark_id] + 1
        reach = self._count_not_after(start), self._first_not_before(end, self.columns) + 1
        holds = self._first_not_before(start, self.columns) + 1, self._count_not_after(end)
        return reach, holds if holds[0] < holds[1] else None

    def _precedes(self, first: int, second: int) -> bool:
        """One day may end just as the next begins, and still be drawn before it."""
        enough = NOT_LATER if first in self.time_points and second in self.time_points else EARLIER
        return self.order(first, second, enough) >= enough

    def _first_not_before(self, point: int, columns: list[int]) -> int:
        return bisect_left(columns, True, key=lambda column: bool(self.order(point, column, NOT_LATER)))

    def _count_not_after(self, point: int) -> int:
        return bisect_left(self.columns, True, key=lambda column: not self.order(column, point, NOT_LATER))


class _Weaver:
    def __init__(self, document: Document, reasoner: Reasoner, marks: dict[str, Mark]) -> None:
        self.document, self.reasoner, self.marks = document, reasoner, marks
        self.creation = [id for id, mark in marks.items() if mark.is_creation_time and id in reasoner.starts][:1]
        times = (id for id, mark in marks.items() if mark.tag == "TIMEX3" and id in reasoner.starts)
        self.time_points = {reasoner.starts[id] + end for id in times for end in (0, 1)}
        self.shown: set[str] = set()
        self.neighbours: defaultdict[str, set[str]] = defaultdict(set)  # the creation time is no one's
        set_aside = {link.id for link in reasoner.set_aside}
        for link in document.annotations.tlinks:
            ends = set(intervals(link)).difference(self.creation)
            if len(ends) == 2 and ends <= marks.keys() and link.relation in CONSTRAINTS and link.id not in set_aside:
                self.neighbours[link.source].add(link.target)
                self.neighbours[link.target].add(link.source)

    def story(self, seed: str) -> Thread:
        """Follows the links from one mark, the best-linked first, for as long as the order stays wholly known."""
        axis = _Axis(self.reasoner, self.time_points)
        waiting, met, loose = [(0, 0, seed)], {seed}, []
        while waiting:
            *_, id = heappop(waiting)
            if len(axis.columns) >= MOST_COLUMNS or not axis.place(id):
                loose.append(id)
            elif id not in self.shown:
                for other in self.neighbours[id] - met:
                    met.add(other)
                    heappush(waiting, (-len(self.neighbours[other]), self.marks[other].start, other))
        # A mark with links of its own to show is left for a thread where it can stand exactly.
        loose = [id for id in loose if self.marks[id].tag == "TIMEX3" or self._ends_here(id, axis)]
        return self._thread(axis, loose + [id for id in self.creation if not axis.place(id)])

    def calendar(self, ids: list[str]) -> Thread:
        """The creation time and the dates, with the events that only the creation time orders."""
        axis = _Axis(self.reasoner, self.time_points)
        loose = [
            id
            for id in (*self.creation, *ids)
            if self.marks[id].tag == "EVENT" or len(axis.columns) >= MOST_COLUMNS or not axis.place(id)
        ]
        return self._thread(axis, loose)

    def _ends_here(self, id: str, axis: _Axis) -> bool:
        return id not in self.shown and all(other in axis.exact for other in self.neighbours[id])

    def _thread(self, axis: _Axis, loose: list[str]) -> Thread:
        anywhere = (0, len(axis.columns) + 1), None
        extents = {id: extent for id in (*axis.exact, *loose) if (extent := axis.extent(id)) != anywhere}
        self.shown.update(extents)
        bars = [self._bar(self.marks[id], *extent) for id, extent in extents.items()]
        bars.sort(key=lambda bar: (bar.kind == "event", not bar.is_exact, bar.reach, self.marks[bar.id].start))
        return Thread(len(axis.columns), bars)

    def _bar(self, mark: Mark, reach: tuple[int, int], holds: tuple[int, int] | None) -> Bar:
        if mark.tag == "EVENT":
            return Bar(mark.id, "event", self.document.words(mark), "", reach, holds)
        kind = "creation" if mark.id in self.creation else "time"
        return Bar(mark.id, kind, self.document.words(mark), self._value(mark.attrs), reach, holds)

    def _value(self, attrs: dict[str, str]) -> str:
        """In its own calendar. A day with none is shown in Solar Hijri if the creation time is."""
        is_solar = any(self.marks[id].attrs.get("calendar") == "JALALI" for id in self.creation)
        solar = (
            in_both(attrs).get("JALALI") if is_solar and re.match(r"\d{4}-\d\d-\d\d", attrs.get("value", "")) else None
        )
        return attrs.get("calendarValue") or solar or attrs.get("value", "")


def layout(document: Document, reasoner: Reasoner | None = None, within: Span | None = None) -> Timeline:
    """The timeline of a document or, for a long one, of the marks that begin within a part of its text."""
    reasoner = reasoner or Reasoner(document.annotations)
    first, stop = within or (-1, len(document.text))
    marks = {
        mark.id: mark
        for mark in sorted(document.annotations.marks.values(), key=lambda mark: mark.spans)
        if mark.tag != "SIGNAL" and (first <= mark.start < stop or mark.is_creation_time)
    }
    weaver = _Weaver(document, reasoner, marks)
    threads = [weaver.story(id) for id in marks if weaver.neighbours[id] and id not in weaver.shown]
    rest = [id for id in marks if id in reasoner.starts and id not in weaver.shown and id not in weaver.creation]
    if (calendar := weaver.calendar(rest)).bars and (len(calendar.bars) > 1 or not threads):
        threads.append(calendar)
    return Timeline(threads, [id for id, mark in marks.items() if mark.tag == "EVENT" and id not in weaver.shown])
