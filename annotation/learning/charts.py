"""The geometry of a line chart, which templates/learning/chart.html draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

WIDTH, HEIGHT = 900, 260
LEFT, RIGHT, TOP, BOTTOM = 44, 20, 22, 28


class Point(NamedTuple):
    x: float
    y: float
    label: str


@dataclass
class Chart:
    points: list[Point]
    line: str
    x_ticks: list[Point]
    y_ticks: list[Point]
    notes: list[Point]  # labelled vertical rules
    view_box = f"0 0 {WIDTH} {HEIGHT}"
    left, right, top, bottom = LEFT, WIDTH - RIGHT, TOP, HEIGHT - BOTTOM


def line_chart(points: Sequence[Point], line: Sequence[float], notes: Sequence[tuple[float, str]] = ()) -> Chart:
    """Points in the data's units, in order of x. The line has a height for each."""
    first, last = points[0].x, points[-1].x
    y_step = 5 * max(1, ceil(max(point.y for point in points) / 20))

    def place(x: float, y: float, label: str = "") -> Point:
        across = (x - first) / (last - first) if last > first else 0.5
        up = y / (4 * y_step)
        return Point(
            round(LEFT + across * (Chart.right - LEFT), 1), round(Chart.bottom - up * (Chart.bottom - TOP), 1), label
        )

    corners = (place(point.x, height) for point, height in zip(points, line, strict=True))
    return Chart(
        [place(*point) for point in points],
        " ".join(f"{corner.x},{corner.y}" for corner in corners),
        [place(point.x, 0, f"{point.x:g}") for point in points[:: ceil(len(points) / 12)]],
        [place(first, y_step * tick, str(y_step * tick)) for tick in range(5)],
        [place(x, 0, label) for x, label in notes],
    )
