"""A document with some of everything, and shortcuts for taking documents through files."""

import io
import zipfile
from pathlib import Path

import docx
from lxml import etree

import corpus.formats
from corpus.document import Annotations, Document, Link, Mark, creation_time
from corpus.formats.archive import chunks
from corpus.formats.reading import inputs
from corpus.formats.report import Report
from corpus.formats.sources import Source, unpacked
from corpus.formats.writing import files

LOSSLESS = ["iso-timeml", "mae", "brat", "json", "jsonl"]
SCHEMA = etree.XMLSchema(etree.parse(Path(corpus.formats.__file__).with_name("iso-timeml.xsd")))
TEXT = "😀 در مهر ۱۴۰۲ باران بارید.\nباران صدمه زیادی خواهد زد."
VERB = {
    "class": "OCCURRENCE",
    "pos": "VERB",
    "tense": "PAST",
    "aspect": "NONE",
    "mood": "INDICATIVE",
    "polarity": "POS",
}


def mark(id, tag, *pieces, text=TEXT, **attrs):
    spans = tuple((text.index(piece), text.index(piece) + len(piece)) for piece in pieces)
    return Mark(id, tag, spans, attrs=attrs, origin="import")


def link(id, source, relation, target, signal=None):
    return Link(id, source, target, relation, signal, origin="import")


RAIN = Document(
    "rain",
    TEXT,
    annotations=Annotations.of(
        [
            creation_time("2023-10-25"),
            mark("s1", "SIGNAL", "در"),
            mark("t1", "TIMEX3", "مهر ۱۴۰۲", type="DATE", value="2023-10", calendar="JALALI", calendarValue="1402-07"),
            mark("e1", "EVENT", "بارید", **VERB | {"aspect": "IMPERFECTIVE_PERFECTIVE"}),
            mark("e2", "EVENT", "صدمه", "خواهد زد", **VERB | {"tense": "FUTURE"}),
        ],
        [
            link("l1", "e1", "IS_INCLUDED", "t1", "s1"),
            link("l2", "e1", "IBEFORE", "e2"),
            link("l3", "t0", "BEFORE", "e2"),
        ],
    ),
    meta={"title": "باران"},
)


def written(documents, to, report=None):
    return {name: b"".join(chunks(content)) for name, content in files(documents, to, report or Report())}


def outcomes(named):
    sources = []
    for name, content in named.items():
        data = content.encode() if isinstance(content, str) else content
        sources += unpacked(Source.of(name, data), lambda data=data: io.BytesIO(data))
    return [outcome for each in inputs(sources)[0] for outcome in each.outcomes()]


def only(named):
    (outcome,) = outcomes(named)
    assert outcome.document, outcome.error
    return outcome.document


def counts(report):
    return {note.message: note.count for note in report.notes}


def zip_of(named):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in named.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def word_file(*paragraphs):
    document, buffer = docx.Document(), io.BytesIO()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(buffer)
    return buffer.getvalue()


TIMEBANK = """<?xml version="1.0"?>
<TimeML>
<DOCNO> N<TIMEX3 tid="t9" type="DATE" value="1998-01-08" functionInDocument="PUBLICATION_TIME">980108</TIMEX3> </DOCNO>
<HL>Mill <EVENT eid="e9" class="OCCURRENCE">closes</EVENT></HL>
<BODY><TEXT><s><ENAMEX TYPE="PERSON">Ann</ENAMEX> <EVENT eid="e1" class="OCCURRENCE">taught</EVENT>
<SIGNAL sid="s1">on</SIGNAL> <TIMEX3 tid="t1" type="DATE" value="1998-01-05" anchorTimeID="t9">Monday</TIMEX3>.</s>
<s>She <EVENT eid="e2" class="REPORTING"><EVENT eid="e3" class="STATE">said</EVENT> so</EVENT><SIGNAL sid="s2"/></s>
</TEXT></BODY>
<MAKEINSTANCE eiid="ei1" eventID="e1" tense="PAST" aspect="NONE" pos="VERB"/>
<MAKEINSTANCE eiid="ei2" eventID="e1" tense="FUTURE" aspect="NONE" pos="VERB"/>
<MAKEINSTANCE eiid="ei3" eventID="e2" tense="PAST" aspect="NONE" pos="VERB"/>
<MAKEINSTANCE eiid="ei4" eventID="e77" tense="PAST" aspect="NONE" pos="VERB"/>
<TLINK eventInstanceID="ei1" relatedToTime="t1" signalID="s1" relType="IS_INCLUDED"/>
<TLINK eventInstanceID="ei2" relatedToEventInstance="ei3" relType="BEFORE"/>
<TLINK eventInstanceID="ei3" relatedToEventInstance="ei1" relType="BEFORE"/>
<TLINK eventInstanceID="ei3" relatedToEventInstance="ei3" relType="IDENTITY"/>
<TLINK eventInstanceID="ei3" relatedToEventInstance="ei404" relType="AFTER"/>
<TLINK timeID="t1" relatedToTime="t9" relType="AFTER"/>
<TLINK eventInstanceID="ei1" relatedToEventInstance="ei3" relType="BEFORE"/>
<SLINK eventInstanceID="ei3" subordinatedEventInstance="ei1" relType="EVIDENTIAL"/>
<ALINK eventInstanceID="ei3" relatedToEventInstance="ei1" relType="INITIATES"/>
</TimeML>
"""
CONLLU = """# text = کتابش را خواند.
1-2	کتابش	_	_	_	_	_	_	_	_
1	کتاب	کتاب	NOUN	_	Number=Sing	4	obj	_	_
2	ش	او	PRON	_	_	1	nmod	_	_
3	را	را	ADP	_	_	1	case	_	_
4	خواند	خواند	VERB	_	Tense=Past	0	root	_	_
4.1	او	او	PRON	_	_	_	_	_	_
5	.	.	PUNCT	_	_	4	punct	_	_

"""
TABLE = 'title,date,text\nباران,۱۴۰۲/۷/۱۲,"باران بارید, و ""سیل"" آمد.\nپل شکست."\nبرف,2023-12-01,برف آمد.\n'
