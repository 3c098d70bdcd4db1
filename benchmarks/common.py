"""What every benchmark needs: its arguments, the Persian sample's split, timers and the closing line."""

import argparse
import json
import time
from collections.abc import Callable
from pathlib import Path


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="the folder with fa-sample, timeml and ud")
    return parser


def persian_split(data: Path) -> tuple[list[Path], list[Path]]:
    """The sample's 39 training files, and the ten to report on."""
    check = {path.name for path in (data / "fa-sample/second-labelling").glob("*.xml")}
    paths = sorted((data / "fa-sample/corpus").glob("*.xml"))
    return [path for path in paths if path.name not in check], [path for path in paths if path.name in check]


def best_seconds(work: Callable[[], object], repeats: int = 3, clock: Callable[[], float] = time.process_time) -> float:
    def once() -> float:
        started = clock()
        work()
        return clock() - started

    return min(once() for _ in range(repeats))


def report(**figures: object) -> None:
    print(json.dumps(figures, ensure_ascii=False))
