"""Every command, job, page and endpoint, on a project of the usual size and on one ten times that.

Commands are timed as processes, start-up included. Jobs and requests are timed in this process.
"""

import os
import subprocess
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from benchmarks.common import arguments, report
from benchmarks.server import command, serving, use_installation
from corpus.formats import read

USUAL = 20  # documents of the Persian sample, about 9,000 tokens
Timings = Iterator[tuple[str, float]]


def copies(data: Path, count: int, folder: Path) -> Path:
    """A last line makes each a text of its own."""
    from annotation.commands.files import write_documents

    sources = islice(cycle(read(data / "fa-sample/corpus")[::2][:USUAL]), count)
    write_documents((replace(each, name=f"d{n}", text=f"{each.text}\n{n}") for n, each in enumerate(sources)), folder)
    return folder


def run(*words: object, **settings: str) -> float:
    started = time.perf_counter()
    ran = subprocess.run(command(*words), env=os.environ | settings, capture_output=True, text=True)
    if ran.returncode and words[0] != "validate":  # which exits with 1 on a finding
        raise RuntimeError(ran.stderr)
    return time.perf_counter() - started


def file_commands(corpus: Path, out: Path) -> Timings:
    for name in ("parse", "annotate --rules", "annotate", "relate", "train", "convert --to brat"):
        yield name, run(*name.split(), corpus, "-o", out / name)
    yield "evaluate", run("evaluate", corpus, out / "annotate")
    yield "agreement", run("agreement", corpus, out / "annotate")
    yield "validate", run("validate", corpus)


def timings(corpus: Path, folder: Path) -> Timings:
    from benchmarks import sweeping

    yield from ((f"perstime {name}", seconds) for name, seconds in file_commands(corpus, folder / "out"))
    name = folder.name
    yield "perstime import_corpus", run("import_corpus", name, corpus, "--as", "first")
    project = sweeping.staff(name, folder / "out/annotate")
    yield from sweeping.jobs(project)
    yield "perstime retrain", run("retrain", name)
    yield "perstime export_corpus", run("export_corpus", name, "-o", folder / "export")
    yield from sweeping.requests(project)
    yield "perstime backup", run("backup", folder / "backup.zip")
    yield "perstime restore", run("restore", folder / "backup.zip", PERSTIME_HOME=str(folder / "restored"))
    started = time.perf_counter()
    with serving(folder / "restored", "--no-workers"):
        yield "perstime serve", time.perf_counter() - started


def main() -> None:
    data = arguments(__doc__).parse_args().data
    rows: dict[str, list[float]] = {}
    with TemporaryDirectory() as home:
        use_installation(Path(home))
        run("annotate", copies(data, 1, Path(home, "one")), "-o", Path(home, "warm"))  # numba compiles once
        for size in (USUAL, 10 * USUAL):
            folder = Path(home, f"size-{size}")
            for name, seconds in timings(copies(data, size, folder / "corpus"), folder):
                rows.setdefault(name, []).append(round(1000 * seconds, 1))
    for name, (usual, large) in rows.items():
        print(f"{name:40}{usual:12,.0f} ms{large:12,.0f} ms")
    slowest = max((name for name in rows if name.startswith(("GET", "POST"))), key=lambda name: rows[name][1])
    report(worst_growth=round(max(b / a for a, b in rows.values()), 1), slowest_request=slowest, ms=rows)


if __name__ == "__main__":
    main()
