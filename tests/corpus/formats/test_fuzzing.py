"""Damaged files give a document or a reason, and whatever is read can be stored and written in every format."""

import io
import random
import re
import zipfile

import pytest
from lxml import etree

from corpus.document import Annotations
from corpus.edits import apply, difference
from corpus.formats.flags import flag_untidy
from corpus.formats.writing import FORMATS
from tests.corpus.formats.samples import (
    CONLLU,
    LOSSLESS,
    RAIN,
    SCHEMA,
    TABLE,
    TIMEBANK,
    only,
    outcomes,
    word_file,
    written,
    zip_of,
)

PIECES = [
    *b"""< > & " ' # \\ , ; ~ - . : | = { } [ ] _ 0 -1 99999999999999999999 1e999 NaN null true""".split(),
    *b"&#13; &#9; &x;".split(),
    *b"]]> \\u0000 \\ud800 \\r \xff\xfe \xef\xbb\xbf EVENT TEXT TLINK pt_origin pt__ xmlns t0 e1 token1".split(),
    *(piece.encode() for piece in ("", " ", "\t", "\n", "\r", "\r\n", "\0", "\f", "۴", "²", "😀", "\u200c", "\u2028")),
]
_PARTS = re.compile(rb"\w+|[\x80-\xff]+|.", re.DOTALL)


def seeds():
    """By reader, some sets of files that it reads."""
    documents = (RAIN, only({"a.tml": TIMEBANK}))
    found = {to: [written([document], to) for document in documents] for to in FORMATS if to != "jsonl"}
    found["timeml"].append({"a.tml": TIMEBANK.encode()})
    found["conllu"] += [{"a.conllu": CONLLU.encode()}, *found.pop("conll09")]
    found["json"] += [
        written(documents, "jsonl"),
        {"a.jsonl": b'{"text": "It rained.", "date": "2020-01-02", "id": 4}'},
    ]
    found["texts"] = [{"a.csv": TABLE.encode()}, {"a.csv": TABLE.encode("utf-16")}, {"a.txt": RAIN.text.encode()}]
    found["zip"] = [{"a.zip": zip_of({"باران.txt": RAIN.text, "b/c.csv": TABLE})}]
    body = zipfile.ZipFile(io.BytesIO(word_file("It\trained.", "باران\nبارید"))).read("word/document.xml")
    found["docx"] = [{"word/document.xml": body}, {"a.docx": zip_of({"word/document.xml": body})}]
    return found


def mutated(data, rng):
    parts = _PARTS.findall(data) if rng.random() < 0.75 else data.splitlines(keepends=True)
    for _ in range(rng.choice((1, 1, 1, 2, 4))):
        if not parts:
            break
        place = rng.randrange(len(parts))
        new = rng.choice(
            (rng.choice(PIECES), rng.choice(PIECES), rng.choice(parts), rng.choice(parts), rng.randbytes(1))
        )
        parts[place : place + rng.choice((0, 1, 1, 1, 3))] = [new]
    return b"".join(parts[: rng.randrange(len(parts) + 1)] if rng.random() < 0.02 else parts)


def damaged(choices, rng):
    named = dict(rng.choice(choices))
    name = rng.choice([name for name in named if not name.endswith((".dtd", ".conf"))])
    named[name] = mutated(named[name], rng)
    return {"a.docx": zip_of(named)} if name.startswith("word/") else named


def check(named, rng):
    for outcome in outcomes(named):
        document = outcome.document
        if document is None:
            assert outcome.error.strip() and "\0" not in outcome.error and outcome.error.encode()
            continue
        flag_untidy(document, outcome.report)
        apply(document.text, Annotations(), difference(Annotations(), document.annotations))
        to = rng.choice(list(FORMATS))
        out = written([document], to)
        if to == "iso-timeml":
            SCHEMA.assertValid(etree.fromstring(*out.values()))
        if to in LOSSLESS:
            back = only(out)
            assert (back.text, back.annotations, back.meta) == (document.text, document.annotations, document.meta), to
        elif to == "timeml":
            assert only(out).text == document.text


@pytest.mark.parametrize(
    "reader", ["iso-timeml", "timeml", "mae", "brat", "tempeval2", "conllu", "json", "texts", "zip", "docx"]
)
def test_damaged_files_give_a_document_or_a_reason(reader):
    rng, choices = random.Random(reader), seeds()[reader]
    for _ in range(150):
        check(damaged(choices, rng), rng)
