"""CoNLL-U and CoNLL-2009 in: a text with its parse, which is used if it is Universal Dependencies."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from corpus.analysis import ROOT, Analysis, Token
from corpus.errors import Refusal
from corpus.formats import limits
from corpus.formats.draft import Draft
from corpus.formats.report import Report
from corpus.formats.sources import Source
from corpus.text import lines_of, settled
from corpus.tokens import LONGEST_SENTENCE
from corpus.translation import gettext as _
from corpus.translation import gettext_noop

IMPORTED = "imported"  # the parser's name for a parse that came in a file
_UD_TAG = re.compile("ADJ|ADP|ADV|AUX|CCONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|PUNCT|SCONJ|SYM|VERB|X")
_UD_RELATION = re.compile(
    "(acl|advcl|advmod|amod|appos|aux|case|cc|ccomp|clf|compound|conj|cop|csubj|dep|det|discourse|dislocated|expl"
    "|fixed|flat|goeswith|iobj|list|mark|nmod|nsubj|nummod|obj|obl|orphan|parataxis|punct|reparandum|root|vocative"
    "|xcomp)(:.*)?"
)
_READ = frozenset({"newdoc", "newdoc id", "sent_id", "text", "lang", "title", "created"})  # comments
_READ_IN_MISC = frozenset({"_", "SpaceAfter", "SpacesAfter", "SpacesBefore", "Event"})
ESCAPES = {" ": r"\s", "\t": r"\t", "\n": r"\n", "\r": r"\r", "|": r"\p", "\\": "\\\\"}
_UNESCAPES = {written: character for character, written in ESCAPES.items()}
_ID = re.compile(r"(\d{1,6})(?:([-.])(\d{1,6}))?")
_EVENT = re.compile(r"([^\s:,]+):([A-Z_]+)")


@dataclass
class _Sentence:
    line: int
    comments: dict[str, str] = field(default_factory=dict)
    rows: list[list[str]] = field(default_factory=list)  # in CoNLL-U's ten columns


def read(source: Source) -> Iterator[tuple[str, Callable[[], Draft]]]:
    documents: list[list[_Sentence]] = []
    for sentence in _sentences(source.text()):
        if not documents or sentence.comments.keys() & {"newdoc", "newdoc id"}:
            documents.append([])
        documents[-1].append(sentence)
    for number, sentences in enumerate(documents, 1):
        stated = sentences[0].comments.get("newdoc id")
        name = source.name(stated) if len(documents) == 1 else stated or f"{source.name()}-{number}"
        yield name if len(documents) > 1 else "", partial(_document, name, sentences)


def _sentences(written: str) -> Iterator[_Sentence]:
    sentence = _Sentence(1)
    for number, line in enumerate([*lines_of(written), ""], 1):
        if line.startswith("#"):
            name, _equals, value = line[1:].partition("=")
            sentence.comments[name.strip()] = value.strip()
        elif line.strip():
            row = line.rstrip(" \t").split("\t")
            if len(row) >= 12:
                row = _from_2009(row)
            if len(row) != 10 or not _ID.fullmatch(row[0]) or not row[1].strip():
                message = _(
                    "Line {line} is not a token's: that has a number, then a word, in 10 or 14 columns with tabs."
                )
                raise Refusal(message.format(line=number))
            sentence.rows.append(row)
        elif sentence.rows:
            yield sentence
            sentence = _Sentence(number + 1)


def _from_2009(row: list[str]) -> list[str]:
    """Each column is there twice, and the gold one is preferred to the predicted."""
    lemma, pos, feats, head, deprel = (row[i] if row[i] != "_" else row[i + 1] for i in range(2, 12, 2))
    predicate = row[13] if len(row) > 13 else "_"
    misc = "_" if predicate == "_" else f"Event={predicate}" if _EVENT.match(predicate) else "PRED"
    return [*row[:2], lemma, pos, "_", feats, head, deprel, "_", misc]


def _document(name: str, sentences: list[_Sentence]) -> Draft:
    said = sentences[0].comments
    draft = Draft(name, "", said.get("lang"), created=said.get("created"), segmentation=[])
    draft.meta = {"title": said["title"]} if said.get("title") else {}
    pieces: list[str] = []
    tokens: list[Token] = []
    ranges, events, end, is_ud = [], defaultdict(list), 0, True
    for sentence in sentences:
        surface, heads = _surface(sentence)
        is_ud &= _is_ud([word for _row, word in surface], heads)
        miscs = [dict(pair.partition("=")[::2] for pair in row[9].split("|")) for row, _word in surface]
        gaps = _gaps([row[1] for row, _word in surface], miscs, sentence.comments.get("text"))
        first = len(tokens)
        for (row, word), head, misc, gap in zip(surface, heads, miscs, gaps, strict=True):
            before, form = _unescaped(misc.get("SpacesBefore", "")), settled(row[1])
            span = (end + len(before), end + len(before) + len(form))
            pieces += [before, form, gap]
            end = span[1] + len(gap)
            lemma, upos, xpos, feats = ("" if cell == "_" else cell for cell in word[2:6])
            tokens.append(
                Token(*span, form, lemma or form, upos, xpos, feats, head if head < 0 else first + head, word[7])
            )
            for event in _EVENT.findall(misc.get("Event", "")):
                events[event].append(span)
        ranges.append((first, len(tokens)))
        _report_rest(sentence, miscs, draft.report)
        limits.check_length(end)
    draft.text = "".join(pieces)
    draft.segmentation = [[(token.start, token.end) for token in tokens[first:stop]] for first, stop in ranges]
    for (id, kind), spans in events.items():
        draft.mark(id, "EVENT", spans, {} if kind == "_" else {"class": kind})
    if is_ud:
        draft.analysis = Analysis(IMPORTED, tokens, ranges)
    elif any(token.deprel != "_" for token in tokens):
        draft.report.left_out(
            gettext_noop("a parse that is not Universal Dependencies trees, so the text is parsed anew")
        )
    return draft


def _report_rest(sentence: _Sentence, miscs: list[dict[str, str]], report: Report) -> None:
    rest = sorted(sentence.comments.keys() - _READ)
    rest += [name for misc in miscs for name in misc if name not in _READ_IN_MISC]
    rest += ["DEPS" for row in sentence.rows if row[8] != "_" or "." in row[0]]
    for name, count in Counter(rest).items():
        report.left_out(gettext_noop("a comment or field beside the parse"), name, count)
    fused = sum("-" in row[0] for row in sentence.rows)
    report.changed(gettext_noop("a token of several words, now with its head word's analysis"), count=fused)


def _surface(sentence: _Sentence) -> tuple[list[tuple[list[str], list[str]]], list[int]]:
    """Each surface token's row with that of its head word (they differ if it has a clitic), and each one's head."""
    groups: list[tuple[list[str], list[list[str]]]] = []
    last = 0
    for row in sentence.rows:
        if "-" in row[0]:
            groups.append((row, []))
            last = int(row[0].partition("-")[2])
        elif "." not in row[0]:
            if int(row[0]) > last or not groups:
                groups.append((row, []))
            groups[-1][1].append(row)
    numbers = [int(word[0]) for _row, words in groups for word in words]
    if not groups or not all(words for _row, words in groups) or numbers != list(range(1, len(numbers) + 1)):
        message = _("The words of the sentence at line {line} are not numbered 1, 2, 3. Is a blank line missing?")
        raise Refusal(message.format(line=sentence.line))
    places = {word[0]: place for place, (_row, words) in enumerate(groups) for word in words} | {"0": ROOT}
    surface = [
        (row, min(words, key=lambda word: (places.get(word[6]) == place, word[6] != "0")))
        for place, (row, words) in enumerate(groups)
    ]
    return surface, [places.get(word[6], place) for place, (_row, word) in enumerate(surface)]


def _is_ud(words: list[list[str]], heads: list[int]) -> bool:
    if len(words) > LONGEST_SENTENCE or heads.count(ROOT) != 1:
        return False
    for _doubling in range(len(heads).bit_length()):
        heads = [head if head == ROOT else heads[head] for head in heads]
    is_tree = set(heads) == {ROOT}
    return is_tree and all(_UD_TAG.fullmatch(word[3]) and _UD_RELATION.fullmatch(word[7]) for word in words)


def _gaps(forms: list[str], miscs: list[dict[str, str]], text: str | None) -> list[str]:
    """What follows each token: as MISC says, else as the sentence's text has it, else a space or a line break."""
    usual = [" "] * (len(forms) - 1) + ["\n"]
    if text and "".join(text.split()) == "".join("".join(forms).split()):
        ends = [match.end() for match in re.finditer(r"\S", text)]
        seen = 0
        for index, form in enumerate(forms[:-1]):
            seen += len("".join(form.split()))
            usual[index] = text[ends[seen - 1] : ends[seen] - 1]
    return [
        _unescaped(misc["SpacesAfter"]) if "SpacesAfter" in misc else "" if misc.get("SpaceAfter") == "No" else gap
        for misc, gap in zip(miscs, usual, strict=True)
    ]


def _unescaped(written: str) -> str:
    return settled(re.sub(r"\\[stnrp\\]", lambda match: _UNESCAPES[match[0]], written)) if written else ""
