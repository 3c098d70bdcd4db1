"""CoNLL-U and CoNLL-2009 out. Events are in MISC or PRED, as e1:OCCURRENCE on each of their tokens."""

import re
from collections import defaultdict
from itertools import chain

from msgspec.structs import replace

from corpus.analysis import ROOT, Analysis, Span, Token
from corpus.document import Document
from corpus.formats import losses
from corpus.formats.conll_reader import ESCAPES
from corpus.formats.extents import Tokens
from corpus.formats.report import Report
from corpus.translation import gettext_noop


def write_conllu(document: Document, report: Report) -> bytes:
    losses.report_extras(document, report, meta=["title"])
    text, (analysis, events) = document.text, _tokens(document, report)
    said = {"newdoc id": document.name, "lang": document.lang, "title": document.meta.get("title")}
    said |= {"created": document.created}
    lines = [f"# {name} = {_cell(value)}" for name, value in said.items() if value]
    starts = [*(token.start for token in analysis.tokens), len(text)]
    for number, (first, stop) in enumerate(analysis.sentences, 1):
        lines.append(f"# sent_id = {'-'.join(document.name.split())}-{number}")
        lines.append(f"# text = {_cell(text[starts[first] : analysis.tokens[stop - 1].end])}")
        for index in range(first, stop):
            token = analysis.tokens[index]
            gap = text[token.end : starts[index + 1]]
            misc = [f"Event={events[index]}"] if index in events else []
            if gap != ("\n" if index == stop - 1 else " "):
                misc.append(f"SpacesAfter={_escaped(gap)}" if gap else "SpaceAfter=No")
            if index == 0 and token.start:
                misc.append(f"SpacesBefore={_escaped(text[: token.start])}")
            cells = [
                token.text,
                token.lemma,
                token.upos,
                token.xpos,
                token.feats,
                _head(token, first),
                token.deprel,
                "",
            ]
            lines.append("\t".join([str(index - first + 1), *map(_cell, cells), "|".join(misc) or "_"]))
        lines.append("")
    report.changed(losses.NEW_SPACING, count=any(_cell(token.text) != token.text for token in analysis.tokens))
    return "".join(f"{line}\n" for line in lines).encode()


def write_conll09(document: Document, report: Report) -> bytes:
    losses.report_extras(document, report)
    report.changed(losses.NEW_SPACING)
    report.left_out(gettext_noop("a creation time"), count=bool(document.created))
    analysis, events = _tokens(document, report)
    lines = []
    for first, stop in analysis.sentences:
        for index in range(first, stop):
            token = analysis.tokens[index]
            twice = (token.lemma, token.upos, token.feats, _head(token, first), token.deprel)
            cells = [token.text, *chain.from_iterable(zip(twice, twice, strict=True)), "", events.get(index, "")]
            lines.append("\t".join([str(index - first + 1), *map(_cell, cells)]))
        lines.append("")
    return "".join(f"{line}\n" for line in lines).encode()


def _tokens(document: Document, report: Report) -> tuple[Analysis, dict[int, str]]:
    """The parse, or bare tokens if there is none, and the events on each token."""
    layer, analysis = document.annotations, document.analysis
    if analysis is None:
        report.changed(gettext_noop("a document that is not parsed yet, now with tokens only"), document.name)
        cut = Tokens(document)
        bare = [Token(start, end, document.text[start:end], "", "", "", "", ROOT, "") for start, end in cut.spans]
        analysis = Analysis(
            "", bare, [(first, first + len(sentence)) for first, sentence in cut.numbered() if sentence]
        )
    events: dict[int, list[str]] = defaultdict(list)
    for mark in layer.marks.values():
        indexes = analysis.indexes(mark.spans)
        if mark.tag != "EVENT" or not indexes:
            report.left_out(losses.NO_SUCH_MARK, mark.tag, count=not mark.is_creation_time)
            continue
        kind = mark.attrs["class"] if re.fullmatch("[A-Z_]+", mark.attrs.get("class", "")) else "_"
        for index in indexes:
            events[index].append(f"{mark.id}:{kind}")
        covered: list[Span] = [(analysis.tokens[index].start, analysis.tokens[index].end) for index in indexes]
        if document.words(replace(mark, spans=tuple(covered))).split() != document.words(mark).split():
            report.changed(gettext_noop("an event on part of a token, now on all of it"), document.words(mark))
        for name in (name for name in mark.attrs if name != "class" or kind == "_"):
            report.left_out(losses.NO_SUCH_ATTRIBUTE, name)
    report.left_out(losses.NO_SUCH_LINK, count=len(layer.links))
    return analysis, {index: ",".join(names) for index, names in events.items()}


def _head(token: Token, first: int) -> str:
    return "" if not token.deprel else "0" if token.head == ROOT else str(token.head - first + 1)


def _cell(value: str) -> str:
    return " ".join(value.split()) or "_"


def _escaped(gap: str) -> str:
    return "".join(ESCAPES.get(character, character) for character in gap)
