"""The values of times, as an order among their end points."""

from collections.abc import Callable
from itertools import pairwise

from corpus.document import Mark
from corpus.reasoning.points import Points
from corpus.time_values import Bounds, bounds

# A time may start a moment late and end a moment early. People say that Monday is BEFORE Tuesday, and that
# 1 May IS_INCLUDED in May, where to the second one is IBEFORE the other, and one BEGINS the other.
MOMENT = 0.25


def place_dates(points: Points, times: list[Mark], start_of: Callable[[str], int]) -> list[Mark]:
    """Holds the ends of each time between fixed points of the calendar. Returns the times that have a place."""
    dated = [(mark, known) for mark in times if (known := bounds(mark.attrs))]
    windows: list[tuple[int, float, float]] = []
    first_named: dict[Bounds, int] = {}
    for mark, known in dated:
        start = start_of(mark.id)
        if mark.is_creation_time:
            # It lies anywhere in its date and may be as short as need be: an event of today can be BEFORE it.
            # It may also be as long as the date, since imported corpora put events inside it.
            windows.append((start, known.earliest_start, known.latest_end - 2 * MOMENT))
            windows.append((start + 1, known.earliest_start + 2 * MOMENT, known.latest_end))
            continue
        windows.append((start, known.earliest_start, known.latest_start + MOMENT))
        windows.append((start + 1, known.earliest_end - MOMENT, known.latest_end))
        is_exact = known.earliest_start == known.latest_start and known.earliest_end == known.latest_end
        if is_exact and (twin := first_named.setdefault(known, start)) != start:
            for end in (0, 1):
                points.connect(twin + end, start + end, False)
                points.connect(start + end, twin + end, False)
    fixed = {second: points.new() for second in sorted({second for _, *window in windows for second in window})}
    for earlier, later in pairwise(fixed.values()):
        points.connect(earlier, later, True)
    for point, earliest, latest in windows:
        points.connect(fixed[earliest], point, False)
        points.connect(point, fixed[latest], False)
    return [mark for mark, _ in dated]
