"""From the files that a user brought to documents: which reader takes which files, and what came of each."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from corpus.document import Document, Language
from corpus.errors import Refusal
from corpus.formats import brat, conll_reader, iso_timeml, mae, markup, records, tempeval2, texts, timeml_reader
from corpus.formats.draft import Draft
from corpus.formats.report import Report
from corpus.formats.sources import Source, on_disk
from corpus.text import settled
from corpus.translation import gettext as _

# A reader gives each document's place in the file, and a function that reads it, so that each may fail alone.
Parts = Iterable[tuple[str, Callable[[], Draft]]]
REPORT_NAME = "export-report.txt"
SIDE_SUFFIXES = frozenset({".dtd", ".conf", ".xsd"})
_ABOUT_THE_CORPUS = re.compile(
    r"(readme([-_][a-z]+)?|licen[cs]e|copyright)(\.(txt|md|html?|pdf))?|export-report\.txt|sha256sums|guideline\.html",
    re.IGNORECASE,
)
_OPENS_AS_XML = re.compile(r"\s*<(\?xml\s|(iso)?TimeML[\s>])")


class Outcome(NamedTuple):
    """One document, or the reason why there is none."""

    place: str  # the file, and the place in it if it holds several
    document: Document | None
    report: Report
    error: str = ""


class Input(NamedTuple):
    """A file, or the files that are read together."""

    path: PurePosixPath
    parts: Callable[[], Parts]
    is_folder: bool = False

    @property
    def folder(self) -> PurePosixPath:
        return self.path if self.is_folder else self.path.parent

    @property
    def is_plain_text(self) -> bool:
        """By its name, which may mislead: Notepad saves XML as .txt."""
        return not self.is_folder and self.path.suffix.lower() in {".txt", ".docx", ".csv", ".tsv"}

    def outcomes(self, lang: Language | None = None) -> Iterator[Outcome]:
        count = 0
        try:
            for part, read in self.parts():
                count += 1
                yield _attempt(f"{self.path} ({part})" if part else str(self.path), read, lang)
            if not count:
                raise Refusal(_("It has no text."))
        except (Refusal, OSError) as error:
            yield Outcome(str(self.path), None, Report(), settled(str(error)))


def _attempt(place: str, read: Callable[[], Draft], lang: Language | None) -> Outcome:
    try:
        draft = read()
        return Outcome(place, draft.finish(lang), draft.report)
    except Refusal as refusal:
        return Outcome(place, None, Report(), settled(str(refusal)))  # it may quote the file


def _text_or_xml(source: Source) -> Draft:
    """Notepad adds .txt to whatever it saves."""
    text = source.text()
    if not text.strip() or (source.suffix == ".txt" and not _OPENS_AS_XML.match(text)):
        return Draft(source.name(), text)
    root = markup.parse(text)
    parts = {child.tag for child in root.iterchildren("TAGS", "TEXT", "tokens")}
    if parts >= {"TAGS", "TEXT"}:
        return mae.read(root, source)
    if root.tag.lower() in {"isotimeml", "iso-timeml"} or "tokens" in parts:
        return iso_timeml.read(root, source)
    if root.tag.lower() == "timeml" or next(root.iter("EVENT", "TIMEX3"), None) is not None:
        return timeml_reader.read(root, source)
    raise Refusal(_("It is XML, but not ISO-TimeML, TimeML or MAE: its root is {tag}.").format(tag=f"<{root.tag}>"))


def _unknown(source: Source) -> Draft:
    if source.suffix == ".zip":
        source.data()  # one that could not be opened says why
        raise Refusal(_("It is a zip inside a zip. Unpack it first."))
    raise Refusal(_("This kind of file is not read. These are: {suffixes}.").format(suffixes=" ".join(SUFFIXES)))


_ONE_DOCUMENT = {**dict.fromkeys((".xml", ".tml", ".txt"), _text_or_xml), ".docx": texts.read_docx}
_MANY_DOCUMENTS: dict[str, Callable[[Source], Parts]] = {
    **dict.fromkeys((".csv", ".tsv"), texts.read_table),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), records.read),
    **dict.fromkeys((".conllu", ".conll09", ".conll"), conll_reader.read),
}
SUFFIXES = [*_ONE_DOCUMENT, *_MANY_DOCUMENTS, ".ann", ".tab", ".zip"]


def _alone(read: Callable[[], Draft]) -> Parts:
    return [("", read)]


def inputs(sources: list[Source]) -> tuple[list[Input], list[PurePosixPath]]:
    """What there is to read, and the files that are not documents: a format's side files, a corpus's read-me."""
    found: list[Input] = []
    skipped: list[PurePosixPath] = []
    tables: dict[PurePosixPath, dict[str, Source]] = defaultdict(dict)
    plain = {source.path.with_suffix(""): source for source in sources if source.suffix == ".txt"}
    in_brat = {source.path.with_suffix("") for source in sources if source.suffix == ".ann"}
    for source in sources:
        path, suffix = source.path, source.suffix
        if suffix == ".ann":
            found.append(Input(path, partial(_alone, partial(brat.read, source, plain.get(path.with_suffix(""))))))
        elif suffix == ".txt" and path.with_suffix("") in in_brat:
            continue
        elif suffix in SIDE_SUFFIXES or (not source.is_named and _ABOUT_THE_CORPUS.fullmatch(path.name)):
            skipped.append(path)
        elif tempeval2.table_name(source):
            tables[path.parent][path.name] = source
        elif suffix in _MANY_DOCUMENTS:
            found.append(Input(path, partial(_MANY_DOCUMENTS[suffix], source)))
        else:
            found.append(Input(path, partial(_alone, partial(_ONE_DOCUMENT.get(suffix, _unknown), source))))
    found += [
        Input(folder, partial(tempeval2.read, list(files.values())), is_folder=True) for folder, files in tables.items()
    ]
    return found, skipped


def at(paths: Iterable[Path]) -> list[Source]:
    """The files at some paths, with those beside them that they can't be read without."""
    wanted: dict[Path, None] = {}
    for path in paths:
        wanted[path] = None
        if path.suffix == ".ann" and path.with_suffix(".txt").is_file():
            wanted[path.with_suffix(".txt")] = None
        elif path.suffix == ".tab" and path.is_file():
            wanted |= dict.fromkeys(sorted([*path.parent.glob("*.tab"), *path.parent.glob("dct*.txt")]))
    return [source for path in wanted for source in on_disk(path)]
