"""A project grows from 0 to 39 documents through the real jobs, from scratch, in random and in least-sure order.

The labels of the Persian sample and of TimeBank play the annotator. Each model is scored on documents that are the
same for both orders. A full retrain on the whole Persian sample is timed against parsing it.
"""

import random
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.common import arguments, persian_split, report
from benchmarks.server import use_installation

RETRAIN_AT = (3, 6, 10, 15, 22, 30, 39)
ENGLISH_CHECK = 30  # documents
COLOURS = ("#2f6fb3", "#c2410c", "#15803d", "#7e22ce", "#a16207")


def plot(curves: dict[str, dict[int, float]], path: Path) -> None:
    from annotation.learning.charts import Point, line_chart

    highest = max(rate for curve in curves.values() for rate in curve.values())
    parts = ['<text x="44" y="12">Corrections per 100 events on held-out documents, by documents finished</text>']
    for number, ((name, curve), colour) in enumerate(zip(curves.items(), COLOURS, strict=False)):
        chart = line_chart([Point(size, highest, "") for size in curve], list(curve.values()))
        parts.append(f'<polyline points="{chart.line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts.append(f'<text x="{60 + 165 * number}" y="{chart.bottom - 8}" fill="{colour}">{name}</text>')
    parts += [f'<text x="{x - 4}" y="{y + 20}">{label}</text>' for x, y, label in chart.x_ticks]
    for x, y, label in chart.y_ticks:
        parts.append(f'<text x="{x - 30}" y="{y + 4}">{label}</text>')
        parts.append(f'<path d="M{x} {y}H{chart.right}" stroke="#8884"/>')
    style = f'viewBox="{chart.view_box}" font-family="sans-serif" font-size="12" fill="#777"'
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {style}>{"".join(parts)}</svg>\n')


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--plot", type=Path, default=Path("learning.svg"))
    parser.add_argument("--encoder", action="store_true", help="add a Persian project that uses it; needs [full]")
    options = parser.parse_args()
    figures: dict[str, Any] = {}
    with TemporaryDirectory() as home:
        use_installation(Path(home))
        from benchmarks.replay import Replay, read_all, retrain_against_parsing, verbs_only

        training, check = map(read_all, persian_split(options.data))
        timebank = sorted((options.data / "timeml/tempeval3-training/TimeBank").iterdir())
        english = read_all(random.Random(0).sample(timebank, RETRAIN_AT[-1] + ENGLISH_CHECK))
        random.Random(0).shuffle(training)
        runs = {
            "Persian": (training, check),
            "Persian, least sure first": (training, check),
            "Persian, verbs only": (verbs_only(training), verbs_only(check)),
            "English": (english[ENGLISH_CHECK:], english[:ENGLISH_CHECK]),
        } | ({"Persian, encoder": (training, check)} if options.encoder else {})
        for name, (documents, held_out) in runs.items():
            replay = Replay(name, documents, least_sure="least sure" in name, use_encoder="encoder" in name)
            figures[name] = {"held_out": replay.grow(RETRAIN_AT, held_out), "while_annotating": replay.corrections()}
            print(name, figures[name], flush=True)
        plot({name: each["held_out"] for name, each in figures.items()}, options.plot)
        report(**figures, **retrain_against_parsing(training + check))


if __name__ == "__main__":
    main()
