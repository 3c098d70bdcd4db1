"""The real corpora in and out, each XML format against bare lxml, and the memory of a large export."""

import os
import resource
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from lxml import etree
from msgspec.structs import replace

from benchmarks.common import arguments, best_seconds, report
from benchmarks.server import command, environment, use_installation
from corpus.document import Document
from corpus.formats import read
from corpus.formats.archive import zipped
from corpus.formats.reading import Outcome, at, inputs
from corpus.formats.report import Report
from corpus.formats.sources import Source
from corpus.formats.writing import FORMATS, files

TAGS = ("EVENT", "TIMEX3", "SIGNAL", "TLINK", "SLINK", "ALINK")
EXPORTED = 5000


def outcome_of(name: str, data: bytes) -> Outcome:
    (only,) = inputs([Source.of(name, data)])[0]
    return next(only.outcomes())


def draft_of(data: bytes) -> object:
    """An XML file as it is read, before its offsets, ids, attributes and links are checked."""
    (only,) = inputs([Source.of("a.xml", data)])[0]
    return [read_part() for _place, read_part in only.parts()]


def tag_counts(documents: list[Document]) -> Counter[str]:
    layers = [document.annotations for document in documents]
    marks = Counter[str](mark.tag for layer in layers for mark in layer.marks.values())
    return marks + Counter[str](link.tag for layer in layers for link in layer.links.values())


def essence(data: bytes) -> tuple[str, list[tuple[object, ...]]]:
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


def samples(data: Path) -> dict[str, object]:
    """How many of the Persian sample's documents each lossless format gives back, and the fate of other files."""
    sample, equal = read(data / "fa-sample/corpus"), {}
    for to in ("iso-timeml", "mae", "brat", "jsonl"):
        back = read_zip(b"".join(zipped(files(sample, to, Report()))))
        equal[to] = sum(document in back for document in sample)
    others = [outcome for each in inputs(at([data / "formats"]))[0] for outcome in each.outcomes()]
    return {"sample_equal": equal, "other_files": Counter("refused" if each.error else "read" for each in others)}


def read_zip(archive: bytes) -> list[Document]:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "export.zip")).write_bytes(archive)
        return read(path)


def command_seconds(*arguments: object, home: Path) -> float:
    """CPU time, with the command's start."""
    before = os.times()
    subprocess.run(command(*arguments), env=environment(home), check=True, capture_output=True)
    after = os.times()
    return round(after.children_user + after.children_system - before.children_user - before.children_system, 1)


def commands(data: Path) -> dict[str, float]:
    source = data / "timeml/tempeval3-training"
    with tempfile.TemporaryDirectory() as folder:
        home, out = Path(folder, "home"), Path(folder, "out")
        command_seconds("import_corpus", "First", data / "formats/brat", home=home)  # makes the database
        return {
            "convert": command_seconds("convert", source, "-o", out, home=home),
            "import_corpus": command_seconds("import_corpus", "TempEval", source, home=home),
            "export_corpus": command_seconds("export_corpus", "TempEval", "-o", out, home=home),
        }


def _rows(folder: Path, pattern: str) -> list[list[str]]:
    return [line.split("\t") for path in folder.glob(pattern) for line in path.read_text().splitlines() if line.strip()]


def overheads(to: str, documents: list[Document]) -> dict[str, float]:
    """Writing is set against lxml building the same tree from ready strings and serialising it, and against the
    serialising alone."""
    write = FORMATS[to].write
    written = [write(document, Report())[0] for document in documents]

    def plan(element: Any) -> tuple[Any, ...]:
        return element.tag, dict(element.attrib), element.text, element.tail, list(map(plan, element))

    def build(parent: Any, children: list[tuple[Any, ...]]) -> Any:
        for tag, attrs, text, tail, inner in children:
            element = etree.SubElement(parent, tag, attrs)
            element.text, element.tail = text, tail
            if inner:
                build(element, inner)
        return parent

    def visit(data: bytes) -> object:
        """The least that any reader in Python must do: get each element's strings out of lxml."""
        return [(element.tag, dict(element.items()), element.text) for element in etree.fromstring(data).iter()]

    def built(tag: str, _attrs: object, _text: str, _tail: str, children: list[tuple[Any, ...]]) -> bytes:
        return etree.tostring(build(etree.Element(tag), children), encoding="utf-8")

    total: dict[str, float] = defaultdict(float)
    for document, data in zip(documents, written, strict=True):  # side by side, so that a busy spell hits all alike
        tree = etree.fromstring(data)
        works: dict[str, Callable[[], object]] = {
            "parse": partial(etree.fromstring, data),
            "visit": partial(visit, data),
            "draft": partial(draft_of, data),
            "read": partial(outcome_of, "a.xml", data),
            "serialise": partial(etree.tostring, tree, encoding="utf-8"),
            "build": partial(built, *plan(tree)),
            "write": partial(write, document, Report()),
        }
        for name, work in works.items():
            total[name] += best_seconds(work, repeats=5)
    return {
        "read": round(total["read"] / total["parse"], 1),
        "read_floor": round(total["visit"] / total["parse"], 1),
        "read_checks": round((total["read"] - total["draft"]) / total["parse"], 1),
        "write": round(total["write"] / total["build"], 1),
        "write_over_serialising": round(total["write"] / total["serialise"], 1),
        "read_ms": round(1000 * total["read"] / len(written), 2),
        "write_ms": round(1000 * total["write"] / len(written), 2),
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
        subprocess.run([*stage, "fill"], env=environment(Path(home)), check=True)
        early, late = map(int, subprocess.check_output([*stage, "export"], env=environment(Path(home))).split())
    persian, english = read(options.data / "fa-sample/corpus"), read(options.data / "timeml/tempeval3-training")
    ratios = {to: overheads(to, english if to == "timeml" else persian) for to in ("iso-timeml", "timeml", "mae")}
    return report(
        worst_overhead=max(each[way] for each in ratios.values() for way in ("read", "write")),
        overheads=ratios,
        export_peak_mb={"after_500": early, "after_5000": late},
        tempeval3_seconds=commands(options.data),
        **corpora(options.data),
        **samples(options.data),
    )


if __name__ == "__main__":
    main()
