"""TempEval-2's tables: a folder of tab-separated files, each with rows for all the documents."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from corpus.analysis import Span
from corpus.document import Document, Link, Mark
from corpus.errors import Refusal
from corpus.formats import losses
from corpus.formats.attributes import escaped_name
from corpus.formats.draft import Draft, unused_ids
from corpus.formats.extents import Tokens
from corpus.formats.report import Report
from corpus.formats.sources import Source
from corpus.schema import RELATIONS, inverse
from corpus.spelling import ascii_digits
from corpus.text import lines_of
from corpus.translation import gettext as _
from corpus.translation import gettext_noop

TOKENS = "base-segmentation.tab"
TASKS = {  # a link's "task" attribute, by its table
    "tlinks-timex-event.tab": "C",
    "tlinks-dct-event.tab": "D",
    "tlinks-main-events.tab": "E",
    "tlinks-subordinated-events.tab": "F",
}
_MARKS = {"EVENT": "event", "TIMEX3": "timex"}
_COLUMNS = {TOKENS: 4, "dct.txt": 2} | dict.fromkeys(TASKS, 4)
_COLUMNS |= {f"{kind}-{part}.tab": n for kind in _MARKS.values() for part, n in (("extents", 6), ("attributes", 8))}
_CREATION_TIMES = re.compile(r"dct(-\w+)?\.(txt|tab)")
_TABLE_OF = {task: table for table, task in TASKS.items()}
_COARSER = {name: "OVERLAP" for name in RELATIONS if not re.search("BEFORE|AFTER|VAGUE", name)}
_COARSER |= {"IBEFORE": "BEFORE", "IAFTER": "AFTER"}
TABLES = tuple(_COLUMNS)

Tables = dict[str, list[list[str]]]


def table_name(source: Source) -> str | None:
    """Which of the tables a file is, if it is one."""
    name = source.path.name.lower()
    return "dct.txt" if _CREATION_TIMES.fullmatch(name) else name if name.endswith(".tab") else None


def read(sources: list[Source]) -> Iterator[tuple[str, Callable[[], Draft]]]:
    if all(table_name(source) != TOKENS for source in sources):
        raise Refusal(_("These TempEval-2 tables have no base-segmentation.tab, which holds the text."))
    documents: dict[str, Tables] = defaultdict(lambda: defaultdict(list))
    for source in sources:
        table = table_name(source) or ""
        columns = _COLUMNS.get(table, 1)
        for number, line in enumerate(lines_of(source.text()), 1):
            row = [cell.strip() for cell in line.split("\t")]
            if any(row):
                if len(row) < columns:
                    message = _("Line {line} of {file} has {found} columns, not {wanted}. Tabs must part them.")
                    raise Refusal(message.format(line=number, file=source.path.name, found=len(row), wanted=columns))
                documents[row[0]][table].append(row[1:columns])
    for name, tables in documents.items():
        if tables.keys() != {"dct.txt"}:
            yield name, partial(_document, name, tables)


def _document(name: str, tables: Tables) -> Draft:
    if not tables[TOKENS]:
        raise Refusal(_("The other tables have rows for it, but base-segmentation.tab has none of its tokens."))
    draft = Draft(name, "")
    tokens = _read_tokens(draft, tables[TOKENS])
    for tag, kind in _MARKS.items():
        extents: dict[str, list[Span | None]] = defaultdict(list)
        attrs: dict[str, dict[str, str]] = defaultdict(dict)
        for sentence, token, _kind, id, _instance in tables[f"{kind}-extents.tab"]:
            extents[id].append(tokens.get((sentence, token)))
        for *_place, id, _instance, attribute, value in tables[f"{kind}-attributes.tab"]:
            if id not in extents:
                draft.report.left_out(gettext_noop("an attribute that points to nothing"), id)
            elif attrs[id].setdefault(attribute, value) != value:
                draft.report.left_out(gettext_noop("a second value of an attribute"), f"{id} {attribute}={value}")
        for id, spans in extents.items():
            if attrs[id].get("modality") == "NONE":  # the tables' way to leave it out
                del attrs[id]["modality"]
            if None in spans:
                draft.report.left_out(gettext_noop("a mark on a token that is not there"), id)
            else:
                draft.mark(id, tag, filter(None, spans), attrs[id])
    for (date,) in tables["dct.txt"]:
        draft.created = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", ascii_digits(date))
    for table, task in TASKS.items():
        for source, target, relation in tables[table]:
            draft.link("", "TLINK", source, target, relation, None, {"task": task})
    for table in tables.keys() - _COLUMNS.keys():
        draft.report.left_out(gettext_noop("a row of a table that is not TempEval-2's"), table, len(tables[table]))
    return draft


def _read_tokens(draft: Draft, rows: list[list[str]]) -> dict[tuple[str, str], Span]:
    """The tables have no text, so it is made: a space between tokens, and a line for each sentence."""
    if not all(place.isdecimal() and len(place) < 10 for row in rows for place in row[:2]):
        raise Refusal(_("In base-segmentation.tab, a sentence's or token's number is not a number."))
    tokens: dict[tuple[str, str], Span] = {}
    sentences: dict[str, list[Span]] = defaultdict(list)
    pieces, end = [], -1
    for sentence, token, form in sorted(rows, key=lambda row: (int(row[0]), int(row[1]))):
        if form:
            pieces += [" " if sentence in sentences else "\n", form]
            span = tokens[sentence, token] = (end + 1, end + 1 + len(form))
            sentences[sentence].append(span)
            end = span[1]
    draft.text, draft.segmentation = "".join(pieces[1:]), list(sentences.values())
    return tokens


def write(document: Document, report: Report) -> tuple[bytes, ...]:
    """The document's rows of each of TABLES."""
    losses.report_extras(document, report)
    text, layer, tokens = document.text, document.annotations, Tokens(document)
    places = [(str(s), str(t)) for s, sentence in enumerate(tokens.sentences) for t in range(len(sentence))]
    rows: dict[str, list[tuple[str, ...]]] = {table: [] for table in TABLES}
    rows[TOKENS] = [(*place, text[start:end]) for place, (start, end) in zip(places, tokens.spans, strict=True)]
    rebuilt = "\n".join(" ".join(_cell(text[s:e]) for s, e in sentence) for sentence in tokens.sentences)
    report.changed(losses.NEW_SPACING, count=rebuilt != text)
    ids = {id: id for id in layer.marks} | {"t0": next(unused_ids("t", layer.marks))}
    sentence_of: dict[str, str] = {}  # of the marks that are written; empty for the creation time
    if (time := layer.creation_time) and document.created:
        ids[time.id], sentence_of[time.id] = "t0", ""
        rows["dct.txt"] = [(re.sub(r"^(\d{4})-(\d\d)-(\d\d)$", r"\1\2\3", document.created),)]
        for name in sorted(time.attrs.keys() - {"type", "value", "functionInDocument"}) if not time.spans else ():
            report.left_out(losses.NO_SUCH_ATTRIBUTE, name)
    for mark in layer.marks.values():
        if mark.tag not in _MARKS or not (indexes := tokens.under(mark.spans)):
            report.left_out(losses.NO_SUCH_MARK, mark.tag, count=mark.id not in sentence_of)
            continue
        sentence_of.setdefault(mark.id, places[indexes[0]][0])
        report.changed(losses.NEW_ID, count=ids[mark.id] != mark.id)
        which = (mark.tag.lower(), ids[mark.id], "1")
        attrs = {escaped_name(name): value for name, value in mark.attrs.items()}
        if mark.tag == "EVENT":
            attrs.setdefault("modality", "NONE")
        rows[f"{_MARKS[mark.tag]}-extents.tab"] += [(*places[index], *which) for index in indexes]
        rows[f"{_MARKS[mark.tag]}-attributes.tab"] += [(*places[indexes[0]], *which, *pair) for pair in attrs.items()]
    for link in layer.links.values():
        if placed := _placed(link, layer.marks, sentence_of, report):
            table, source, target, relation = placed
            rows[table].append((ids[source], ids[target], relation))
    lines = (["\t".join(map(_cell, (document.name, *row))) + "\n" for row in rows[table]] for table in TABLES)
    return tuple("".join(table).encode() for table in lines)


def _placed(
    link: Link, marks: dict[str, Mark], sentence_of: dict[str, str], report: Report
) -> tuple[str, str, str, str] | None:
    """A link's table and row, with its event first. The tables have none for two times."""
    source, target, relation = link.source, link.target, link.relation
    if marks[source].tag != "EVENT":
        source, target, relation = target, source, inverse(relation)
    if link.tag != "TLINK" or marks[source].tag != "EVENT" or not {source, target} <= sentence_of.keys():
        report.left_out(losses.NO_SUCH_LINK, f"{marks[link.source].tag} {link.tag} {marks[link.target].tag}")
        return None
    if marks[target].tag == "TIMEX3":
        task = "C" if sentence_of[target] else "D"
    else:
        task = "F" if sentence_of[source] == sentence_of[target] else "E"
    if (coarse := _COARSER.get(relation, relation)) != relation:
        report.changed(gettext_noop("a relation that the format does not have"), f"{relation} → {coarse}")
    report.left_out(losses.NO_SIGNAL, count=bool(link.signal))
    for name in sorted(link.attrs.keys() - {"task"}):
        report.left_out(losses.NO_SUCH_ATTRIBUTE, name)
    return _TABLE_OF.get(link.attrs.get("task", ""), _TABLE_OF[task]), source, target, coarse


def _cell(value: str) -> str:
    return " ".join(value.split())
