"""What the commands on files share: their inputs, their output folder, progress and reasons."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path

from tqdm import tqdm

from corpus.document import Document, Language
from corpus.errors import Refusal
from corpus.formats.archive import chunks
from corpus.formats.flags import flag_untidy
from corpus.formats.reading import SIDE_SUFFIXES, Input, at, inputs
from corpus.formats.report import Report
from corpus.formats.writing import FORMATS, Entry, files
from corpus.schema import LANGUAGES

Work = Callable[[Iterator[Document]], Iterable[Document]]


def add_inputs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", type=Path, metavar="INPUT", help="a file, folder or zip, in any format")
    parser.add_argument("--lang", choices=LANGUAGES, help="default: the file's own, by its label or else its script")


def add_output(parser: argparse.ArgumentParser, to: str = "iso-timeml") -> None:
    """`to` is the format that the command writes its documents in."""
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="the folder to write to")
    parser.set_defaults(to=to)


def tell(line: str) -> None:
    print(("\r\x1b[K" if sys.stderr.isatty() else "") + line, file=sys.stderr)  # over the progress bar


def documents(options: argparse.Namespace) -> Iterator[Document]:
    return read_documents(options.inputs, options.lang)


def rewrite(options: argparse.Namespace, work: Work, is_thorough: bool = False) -> int:
    """Writes what `work` makes of every input that can be read, and only then refuses the others."""
    _spare_inputs(options.inputs, options.output, options.to)
    reasons: list[str] = []
    readable = _readable(inputs_at(options.inputs), options.lang, reasons, is_thorough)
    write_documents(work(readable), options.output, options.to)
    refuse_unread(reasons)
    return 0


def inputs_at(paths: Iterable[Path]) -> list[Input]:
    found, skipped = inputs(at(paths))
    for path in skipped:
        if path.suffix.lower() not in SIDE_SUFFIXES:
            tell(f"{path}: Passed over, as it is about the corpus.")
    if not found:
        raise Refusal("There are no documents there.")
    return found


def read_documents(paths: Iterable[Path], lang: Language | None = None) -> Iterator[Document]:
    """For work that needs them all: if any could not be read, the iterator ends with a Refusal."""
    reasons: list[str] = []
    yield from _readable(inputs_at(paths), lang, reasons)
    refuse_unread(reasons)


def _readable(
    found: list[Input], lang: Language | None, reasons: list[str], is_thorough: bool = False
) -> Iterator[Document]:
    """Adds to `reasons` for the others. Says what was left out of each, or if thorough all that was noticed."""
    for each in tqdm(found, unit="file", delay=2, leave=False, mininterval=0.2 if sys.stderr.isatty() else 10):
        for outcome in each.outcomes(lang):
            if outcome.document is None:
                reasons.append(f"{outcome.place}: {outcome.error}")
                continue
            if is_thorough:
                flag_untidy(outcome.document, outcome.report)
            for note in outcome.report.notes:
                if is_thorough or note.kind == "left_out":
                    tell(f"{outcome.place}: {note}")
            yield outcome.document


def refuse_unread(reasons: list[str]) -> None:
    if len(reasons) == 1:
        raise Refusal(reasons[0])
    if reasons:
        tell("\n".join(reasons))
        raise Refusal(f"{len(reasons)} inputs could not be read.")


def _spare_inputs(paths: list[Path], folder: Path, to: str) -> None:
    given = {path.resolve() for path in paths}
    for file in sorted(folder.glob("*")):
        is_input = not given.isdisjoint([file.resolve(), *file.resolve().parents])
        if is_input and file.name.lower().endswith(FORMATS[to].endings):
            raise Refusal(f"{file} is an input, and could be written over. Choose another folder for the output.")


def write_documents(documents: Iterable[Document], folder: Path, format: str = "iso-timeml") -> None:
    """Writes each as it comes, then says what the format could not hold."""
    if folder.is_file():
        raise Refusal(f"{folder} is a file. Name a folder for the output.")
    report, counter = Report(), count()
    write_files(files((document for document, _ in zip(documents, counter, strict=False)), format, report), folder)
    for note in report.notes:
        tell(str(note))
    if written := next(counter):
        print(f"Wrote {written} document{'s' * (written != 1)} to {folder} as {FORMATS[format].label}.")


def write_files(entries: Iterable[Entry], folder: Path) -> None:
    for name, content in entries:
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("wb") as file:
            file.writelines(chunks(content))
