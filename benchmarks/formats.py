"""The real corpora in and out, each XML format against bare lxml, and the memory of a large export."""

import os
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lxml import etree
from msgspec.structs import replace

from benchmarks.common import arguments, best_seconds, report
from benchmarks.server import use_installation
from corpus.document import Document
from corpus.formats import read
from corpus.formats.reading import Outcome, inputs
from corpus.formats.report import Report
from corpus.formats.sources import Source
from corpus.formats.writing import FORMATS

TAGS = ("EVENT", "TIMEX3", "SIGNAL", "TLINK", "SLINK", "ALINK")
EXPORTED = 5000


def outcome_of(name: str, data: bytes) -> Outcome:
    (only,) = inputs([Source.of(name, data)])[0]
    return next(only.outcomes())


def tag_counts(documents: list[Document]) -> Counter[str]:
    layers = [document.annotations for document in documents]
    marks = Counter[str](mark.tag for layer in layers for mark in layer.marks.values())
    return marks + Counter[str](link.tag for layer in layers for link in layer.links.values())


def essence(data: bytes) -> tuple[str, list[object]]:
    """An inline file's text, marks, instances and links, read with none of our code."""
    root: Any = etree.fromstring(data)

    def described(element: Any) -> tuple[object, ...]:
        return element.tag, (element.text or "").strip(), sorted(element.items())

    return "".join(root.find("TEXT").itertext()), sorted(map(described, root.iter(*TAGS, "MAKEINSTANCE")))


def corpora(data: Path) -> dict[str, int]:
    paths = [*(data / "timeml/timebank-1.1").glob("*.xml"), *(data / "timeml/tempeval3-training").glob("*/*.tml")]
    schema = etree.XMLSchema(etree.parse(data / "timeml/tempeval3.xsd"))
    tally = Counter[str](timeml_files=len(paths))
    for path in paths:
        source = path.read_bytes()
        _place, document, notes, error = outcome_of(path.name, source)
        if document is None:
            raise SystemExit(f"{path}: {error}")
        dangling = sum(note.count for note in notes.notes if note.message == "a link that points to nothing")
        lost = Counter(element.tag for element in etree.fromstring(source).iter(*TAGS)) - tag_counts([document])
        (written,) = FORMATS["timeml"].write(document, Report())
        tally["dangling_links"] += dangling
        tally["with_source_counts"] += lost.total() == dangling and all(tag.endswith("LINK") for tag in lost)
        tally["exports_valid"] += schema.validate(etree.fromstring(written))
        tally["tempeval3_same"] += path.suffix == ".tml" and essence(written) == essence(source)
    for part in ("training", "test-key"):
        folder = data / "timeml/tempeval2" / part
        found = tag_counts(documents := read(folder))
        stated = {
            tag: len({(row[0], row[4]) for row in _rows(folder, f"{kind}-extents.tab")})
            for tag, kind in (("EVENT", "event"), ("TIMEX3", "timex"))
        }
        stated["TIMEX3"] += len(documents)  # their creation times
        stated["TLINK"] = len(_rows(folder, "tlinks-*.tab"))
        tally["tempeval2_items"] += sum(stated.values())
        tally["tempeval2_items_missing"] += (Counter(stated) - found).total()
    return tally


def _rows(folder: Path, pattern: str) -> list[list[str]]:
    return [line.split("\t") for path in folder.glob(pattern) for line in path.read_text().splitlines() if line.strip()]


def overheads(to: str, documents: list[Document]) -> dict[str, float]:
    """Writing is set against lxml building the same tree from ready strings and serialising it, and against the
    serialising alone."""
    write = FORMATS[to].write
    files = [write(document, Report())[0] for document in documents]
    trees: list[Any] = [etree.fromstring(data) for data in files]

    def plan(element: Any) -> tuple[Any, ...]:
        return element.tag, dict(element.attrib), element.text, element.tail, list(map(plan, element))

    def build(parent: Any, children: list[tuple[Any, ...]]) -> Any:
        for tag, attrs, text, tail, inner in children:
            element = etree.SubElement(parent, tag, attrs)
            element.text, element.tail = text, tail
            if inner:
                build(element, inner)
        return parent

    def seconds(work: Callable[[Any], object], given: list[Any]) -> float:
        return best_seconds(lambda: all(work(each) is not None for each in given), repeats=5)

    def visit(data: bytes) -> object:
        """The least that any reader in Python must do: get each element's strings out of lxml."""
        return [(element.tag, dict(element.items()), element.text) for element in etree.fromstring(data).iter()]

    parsing = seconds(etree.fromstring, files)
    reading = seconds(lambda data: outcome_of("a.xml", data), files)
    writing = seconds(lambda document: write(document, Report()), documents)
    building = seconds(
        lambda p: etree.tostring(build(etree.Element(p[0]), p[4]), encoding="utf-8"), list(map(plan, trees))
    )
    return {
        "read": round(reading / parsing, 1),
        "read_floor": round(seconds(visit, files) / parsing, 1),
        "write": round(writing / building, 1),
        "write_over_serialising": round(
            writing / seconds(lambda tree: etree.tostring(tree, encoding="utf-8"), trees), 1
        ),
        "read_ms": round(1000 * reading / len(files), 2),
        "write_ms": round(1000 * writing / len(files), 2),
    }


def fill_project(data: Path) -> None:
    """With copies of the Persian sample, straight into the tables: importing is not what is measured here."""
    from django.utils import timezone

    from annotation.layers.models import Layer, to_json
    from annotation.layers.storage import add_document
    from annotation.projects.models import Project

    project, sample = Project.objects.create(name="Large"), read(data / "fa-sample/corpus")
    for number in range(EXPORTED):
        document = replace(sample[number % len(sample)], name=str(number))
        row = add_document(project=project, source=document)
        Layer.objects.create(document=row, json=to_json(document.annotations), finished_at=timezone.now())


def stream_export() -> None:
    """In a process of its own: prints the peak memory in MB after a tenth of the documents and after all."""
    from django.contrib.auth.models import User

    from annotation.projects.models import Project
    from annotation.transfer.exporting import project_download

    response: Any = project_download(user=User(pk=0, is_superuser=True), project=Project.objects.get(), to="iso-timeml")
    peaks = [resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024 for _chunk in response.streaming_content]
    print(peaks[len(peaks) // 10], peaks[-1])


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--stage", choices=["fill", "export"], help="for its own use")
    options = parser.parse_args()
    if options.stage:
        use_installation(Path(os.environ["PERSTIME_HOME"]))
        return fill_project(options.data) if options.stage == "fill" else stream_export()
    with tempfile.TemporaryDirectory() as home:
        stage = [sys.executable, __file__, "--data", str(options.data), "--stage"]
        environment = os.environ | {"PERSTIME_HOME": home}
        subprocess.run([*stage, "fill"], env=environment, check=True)
        early, late = map(int, subprocess.check_output([*stage, "export"], env=environment).split())
    persian, english = read(options.data / "fa-sample/corpus"), read(options.data / "timeml/tempeval3-training")
    ratios = {to: overheads(to, english if to == "timeml" else persian) for to in ("iso-timeml", "timeml", "mae")}
    return report(
        worst_overhead=max(each[way] for each in ratios.values() for way in ("read", "write")),
        overheads=ratios,
        export_peak_mb={"after_500": early, "after_5000": late},
        **corpora(options.data),
    )


if __name__ == "__main__":
    main()
