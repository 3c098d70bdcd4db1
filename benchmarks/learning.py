"""A project grows from 0 to 39 documents through the real jobs, from scratch, in random and in least-sure order.

The sample's labels play the annotator. Each model is also scored on the ten check documents, which are the same for
both orders. A full retrain on all 49 is timed against parsing them.
"""

import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.common import arguments, persian_split, report
from benchmarks.server import use_installation

RETRAIN_AT = (3, 6, 10, 15, 20, 26, 32, 39)
COLOURS = {"random": "#2f6fb3", "least_sure": "#c2410c"}


def plot(curves: dict[str, dict[int, float]], path: Path) -> None:
    from annotation.learning.charts import Point, line_chart

    highest = max(rate for curve in curves.values() for rate in curve.values())
    parts = []
    for number, (order, curve) in enumerate(curves.items()):
        chart = line_chart([Point(size, highest, "") for size in curve], list(curve.values()))
        parts.append(f'<polyline points="{chart.line}" fill="none" stroke="{COLOURS[order]}" stroke-width="2"/>')
        parts.append(f'<text x="{700 + 90 * number}" y="14" fill="{COLOURS[order]}">{order.replace("_", " ")}</text>')
    parts += [f'<text x="{x - 4}" y="{y + 20}">{label}</text>' for x, y, label in chart.x_ticks]
    for x, y, label in chart.y_ticks:
        parts.append(f'<text x="{x - 30}" y="{y + 4}">{label}</text><path d="M{x} {y}H{chart.right}" stroke="#8884"/>')
    title = '<text x="44" y="14">Corrections per 100 events on the check documents, by documents finished</text>'
    style = 'font-family="sans-serif" font-size="12" fill="#777"'
    path.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{chart.view_box}" {style}>{title}{"".join(parts)}</svg>\n'
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--plot", type=Path, default=Path("learning.svg"))
    options = parser.parse_args()
    figures: dict[str, Any] = {}
    with TemporaryDirectory() as home:
        use_installation(Path(home))
        from benchmarks.replay import Replay, read_all, retrain_against_parsing

        training, check = map(read_all, persian_split(options.data))
        random.Random(0).shuffle(training)
        curves = {}
        for order in COLOURS:
            started = time.perf_counter()
            replay = Replay(order, training)
            curves[order] = replay.grow(RETRAIN_AT, check)
            figures[order] = {
                "corrections_on_check": curves[order],
                "corrections_while_annotating": replay.corrections(),
                "seconds": round(time.perf_counter() - started),
            }
        figures |= retrain_against_parsing(training + check)
    plot(curves, options.plot)
    report(**figures)


if __name__ == "__main__":
    main()
