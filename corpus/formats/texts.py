"""Texts with no annotations: Word's files, and tables of texts with their titles and dates."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice, zip_longest

from corpus.errors import Refusal
from corpus.formats import limits, markup
from corpus.formats.draft import Draft
from corpus.formats.sources import ZIP_ERRORS, Source, read_member
from corpus.spelling import fold
from corpus.text import lines_of
from corpus.translation import gettext as _
from corpus.translation import gettext_noop

_HEADINGS = {
    "text": "text body content متن محتوا",
    "name": "name id نام شناسه",
    "title": "title headline عنوان تیتر",
    "date": "date created dct creationtime creationdate published تاریخ تاریخانتشار تاریخایجاد",
    "lang": "lang language زبان",
}
_FIELDS = {fold(heading): name for name, headings in _HEADINGS.items() for heading in headings.split()}
_ROWS_ABOVE_HEADINGS = 20
_QUOTED = re.compile(r'"(?:[^"]|"")*+"?')
_IN_A_RUN = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "\u2011", "softHyphen": "\u00ad"}

csv.field_size_limit(limits.FILE_BYTES)


def read_docx(source: Source) -> Draft:
    """A line for each paragraph, those of tables too, with tracked changes taken as accepted."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(source.data()))
        body = next(part for part in archive.infolist() if re.fullmatch(r"word/document\d*\.xml", part.filename))
    except (*ZIP_ERRORS, StopIteration) as error:
        raise Refusal(_("It is not a Word .docx file, or it is damaged or locked with a password.")) from error
    root = markup.parse(
        Source(source.path / "document.xml", body.file_size, partial(read_member, archive, body)).text()
    )
    for element in list(root.iter("Fallback", "moveFrom", "del")):
        element.clear()
    lines: dict[markup.Element, list[str]] = {paragraph: [] for paragraph in root.iter("p")}
    for run in root.iter("r"):
        words = lines.get(next(run.iterancestors("p"), None), [])
        words += [part.text or "" if part.tag == "t" else _IN_A_RUN.get(part.tag, "") for part in run]
    draft = Draft(source.name(), "\n".join(map("".join, lines.values())))
    notes = sum(1 for _note in root.iter("footnoteReference", "endnoteReference"))
    draft.report.left_out(gettext_noop("a footnote or endnote"), count=notes)
    return draft


def field_of(heading: str) -> str | None:
    return _FIELDS.get(fold(heading).replace("_", "").strip("*:"))


def from_fields(cells: dict[str, str], fallback_name: str) -> Draft:
    """A row or record. Its other fields are kept as facts about the document."""
    known: dict[str, str] = {}
    meta: dict[str, str] = {}
    for heading, cell in cells.items():
        if (name := field_of(heading)) and name not in known:
            known[name] = cell
        elif cell.strip():
            meta[heading.strip()] = cell.strip()
    if "text" not in known:
        raise Refusal(_('It has no field named "text".'))
    if title := known.get("title", "").strip():
        meta["title"] = title
    name = known.get("name", "").strip() or title[:100] or fallback_name
    return Draft(name, known["text"], known.get("lang", "").strip(), meta=meta, created=known.get("date", "").strip())


def read_table(source: Source) -> Iterator[tuple[str, Callable[[], Draft]]]:
    written = source.text()
    if not written.strip():
        return
    delimiter, place, headings = _headings(written)
    number = 0
    try:
        for number, row in enumerate(_rows(written, delimiter), 1):
            if number > place + 1 and any(map(str.strip, row)) and row != headings:
                yield _("row {number}").format(number=number), partial(_row, headings, row, f"{source.name()}-{number}")
    except csv.Error as error:
        message = _("From row {number} on it can't be read, as a quotation mark is out of place.")
        raise Refusal(message.format(number=number + 1)) from error


def _rows(written: str, delimiter: str) -> Iterable[list[str]]:
    """Spreadsheets quote the cells of a table with tabs too, whereas scripts leave quotation marks as they are."""
    rows = csv.reader(io.StringIO(written, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    if delimiter != "\t":
        return rows
    bare = [line.split("\t") for line in lines_of(written)]
    if len({len(row) for row in bare if any(row)}) == 1 and not all(map(_is_cell, chain.from_iterable(bare))):
        return bare
    return rows


def _is_cell(written: str) -> bool:
    """Whether a spreadsheet could have written it, as a cell or as the first line of one."""
    return not written.startswith('"') or _QUOTED.fullmatch(written) is not None


def _headings(written: str) -> tuple[str, int, list[str]]:
    """The delimiter, place and cells of the first row that names a column of texts."""
    found = []
    for delimiter in ",;\t|؛،":
        rows = csv.reader(io.StringIO(written[:100_000], newline=""), delimiter=delimiter, skipinitialspace=True)
        for place, row in enumerate(islice(rows, _ROWS_ABOVE_HEADINGS)):
            if "text" in map(field_of, row):
                found.append((delimiter, place, row))
                break
    if not found:
        raise Refusal(_('No column is headed "text". The others that are read are "title", "date" and "name".'))
    return min(found, key=lambda each: (each[1], -len(each[2])))


def _row(headings: list[str], row: list[str], name: str) -> Draft:
    if any(map(str.strip, row[len(headings) :])):
        raise Refusal(_("It has more cells than there are headings. Put a text with a comma in quotation marks."))
    cells: dict[str, str] = {}
    for number, (heading, cell) in enumerate(zip_longest(headings, row[: len(headings)], fillvalue=""), 1):
        cells[heading if heading.strip() and heading not in cells else f"{heading} {number}"] = cell
    return from_fields(cells, name)
