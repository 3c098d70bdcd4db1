"""Random documents go through each format and come back with all that it can hold."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from msgspec.structs import replace

from corpus.document import Annotations
from corpus.formats.report import Report
from corpus.schema import CLASSES, RELATIONS, inverse
from corpus.tokens import segmentation_of
from tests.corpus.formats.samples import LOSSLESS, RAIN, SCHEMA, TIMEBANK, counts, link, mark, only, outcomes, written

WORDS = [
    "باران",
    "می\u200cرود",
    "می رود",
    "کتاب\u200c",
    "😀",
    "a😀b",
    "AT&T",
    "]]>",
    "<b>",
    "=1+1",
    '"',
    ".",
    "_",
    "#",
    "|\\s",
]
GAPS = [" ", " ", "", "\n", "\r\n", "\r\n\r\n", "\t", "\u00a0", " \u200f ", "\f", "\u2028"]
VALUES = st.lists(st.sampled_from([*WORDS, " ", "\n", "\t"]), max_size=3).map("".join)
ATTRS = st.dictionaries(
    st.sampled_from(["note", "text", "id", "signal", "pt_origin", "xmlns", "یادداشت"]), VALUES, max_size=2
)
PROVENANCE = st.fixed_dictionaries(
    {},
    optional={
        "origin": st.sampled_from(["person", "rule", "model"]),
        "confirmed": st.booleans(),
        "edited": st.booleans(),
        "confidence": st.floats(0, 1),
        "reason": VALUES,
    },
)


@st.composite
def documents(draw):
    """Imported from a record whose offsets count CRLF as two, with split, nested and part-word marks."""
    pairs = draw(st.lists(st.tuples(st.sampled_from(GAPS), st.sampled_from(WORDS)), min_size=1, max_size=12))
    text = "".join(gap + word for gap, word in pairs) + draw(st.sampled_from(GAPS))
    marks = []
    for number in range(draw(st.integers(1, 6))):
        cuts = sorted(draw(st.sets(st.integers(0, len(text)), min_size=2, max_size=4)))
        tag = draw(st.sampled_from(["EVENT", "EVENT", "TIMEX3", "SIGNAL"]))
        id = draw(st.sampled_from([tag[0].lower(), "token"])) + str(number + 1)
        attrs = draw(ATTRS) | ({"class": draw(st.sampled_from(list(CLASSES)))} if tag == "EVENT" else {})
        spans = list(zip(cuts[::2], cuts[1::2], strict=False))
        marks.append({"id": id, "tag": tag, "spans": spans, "attrs": attrs, **draw(PROVENANCE)})
    ends = st.sampled_from(["t0", *(each["id"] for each in marks if each["tag"] != "SIGNAL")])
    signals = st.sampled_from([None, *(each["id"] for each in marks if each["tag"] == "SIGNAL")])
    links = [
        {"id": f"l{number}", "source": draw(ends), "target": draw(ends), "signal": draw(signals), "attrs": draw(ATTRS)}
        | {"relation": draw(st.sampled_from(list(RELATIONS))), **draw(PROVENANCE)}
        for number in range(draw(st.integers(0, 4)))
    ]
    record = {"name": "a/b <c>", "text": text, "created": "2020-02-29", "marks": marks, "links": links}
    record |= {"lang": draw(st.sampled_from(["fa", "en"])), "meta": {"title": draw(VALUES)}}
    document = only({"a.jsonl": json.dumps(record)})
    for each in marks:
        was = "".join(text[start:end] for start, end in each["spans"])
        assert letters(document, document.annotations.marks[each["id"]]) == "".join(was.split())
    return document


def letters(document, mark):
    return "".join(document.words(mark).split())


def place(document, mark):
    """Which of the text's characters other than spaces it covers, so that a text may be spaced anew."""
    seen = [offset for offset, character in enumerate(document.text) if not character.isspace()]
    return {n for n, offset in enumerate(seen) if any(start <= offset < end for start, end in mark.spans)}


@given(documents())
def test_lossless_formats_give_back_everything(document):
    for to in LOSSLESS:
        report = Report()
        back = only(written([document], to, report))
        assert replace(back, segmentation=None) == replace(document, segmentation=None), to
        assert not report.notes
    SCHEMA.assertValid(etree.fromstring(*written([document], "iso-timeml").values()))


@given(documents())
def test_inline_timeml_keeps_the_text_the_links_and_a_part_of_each_mark(document):
    report = Report()
    back = only(written([document], "timeml", report))
    assert (back.text, back.lang, back.created) == (document.text, document.lang, document.created)
    assert [k.relation for k in back.annotations.tlinks] == [k.relation for k in document.annotations.tlinks]
    assert len(back.annotations.marks) == len(document.annotations.marks)
    changed = 0
    for old in (each for each in document.annotations.marks.values() if not each.id.startswith("token")):
        new = back.annotations.marks[old.id]
        assert place(back, new) <= place(document, old)
        assert new.attrs.get("class") == old.attrs.get("class")
        changed += new.spans != old.spans
    assert changed <= sum(
        count for message, count in counts(report).items() if "split" in message or "overlap" in message
    )


@settings(max_examples=40)
@given(documents())
def test_token_formats_keep_the_events(document):
    events = {m.id: (letters(document, m), m.attrs["class"]) for m in document.annotations.tagged("EVENT") if m.spans}
    for to in ("tempeval2", "conllu", "conll09"):
        report = Report()
        back = only(written([document], to, report))
        assert {m.id: (letters(back, m), m.attrs["class"]) for m in back.annotations.tagged("EVENT")} == events
        assert back.text == document.text or any("spacing" in message for message in counts(report))
        assert back.created == (None if to == "conll09" else document.created)


@pytest.mark.parametrize("to", LOSSLESS)
@pytest.mark.parametrize("document", [RAIN, only({"a.tml": TIMEBANK})], ids=["split event", "instances"])
def test_every_id_resolves_and_nothing_is_missing(document, to):
    back = only(written([document], to))
    assert (back.text, back.annotations, back.meta) == (document.text, document.annotations, document.meta)
    assert segmentation_of(back) == segmentation_of(document)


@pytest.mark.parametrize("to", [*LOSSLESS, "timeml", "tempeval2", "conllu", "conll09"])
def test_a_split_event_after_an_emoji_is_one_event_in_each_export(to):
    back = only(written([RAIN], to))
    split = "خواهد زد" if to == "timeml" else "صدمه خواهد زد"
    assert [back.words(event) for event in back.annotations.tagged("EVENT")] == ["بارید", split]


@pytest.mark.parametrize("to", [*LOSSLESS, "timeml", "conllu"])
def test_markup_in_a_text_or_title_stays_text(to):
    text = "<script>alert(1)</script> ]]> AT&T =1+1"
    document = only({"a.jsonl": json.dumps({"text": f"{text}\fend", "title": text})})
    back = only(written([document], to))
    assert (back.text, back.meta["title"], back.name) == (f"{text}\nend", text, text)


def test_inline_timeml_says_what_it_changed():
    report = Report()
    back = only(written([RAIN], "timeml", report))
    assert counts(report) == {
        "a split mark, now on one of its pieces": 1,
        "a Solar or lunar Hijri date, now only its Gregorian value": 1,
        "a value that the format does not have": 1,
    }
    assert back.annotations.links == RAIN.annotations.links
    assert back.annotations.marks["e1"].attrs["aspect"] == "PERFECTIVE"


def test_tempeval2_has_its_six_relations_in_its_four_tasks():
    report = Report()
    tables = written([RAIN], "tempeval2", report)
    assert tables["tlinks-timex-event.tab"] == b"rain\te1\tt1\tOVERLAP\n"
    assert tables["tlinks-main-events.tab"] == b"rain\te1\te2\tBEFORE\n"
    assert tables["tlinks-dct-event.tab"] == f"rain\te2\tt0\t{inverse('BEFORE')}\n".encode()
    assert [k.attrs["task"] for k in only(tables).annotations.tlinks] == ["C", "D", "E"]
    assert counts(report)["a relation that the format does not have"] == 2
    assert counts(report)["a link's signal"] == 1


def test_a_token_is_split_where_a_mark_ends_inside_it():
    text = "رفتنش دیر شد"
    document = replace(RAIN, text=text, annotations=Annotations.of([mark("e1", "EVENT", "رفتن", text=text)]))
    root = etree.fromstring(*written([document], "iso-timeml").values())
    assert [token.text for token in root.iter("token")] == ["رفتن", "ش", "دیر", "شد"]
    assert root.find("EVENT").get("target") == "#token1"


@pytest.mark.parametrize("to", ["iso-timeml", "brat", "tempeval2", "jsonl"])
def test_two_documents_with_one_name_both_survive(to):
    other = replace(RAIN, name="RAIN", text="برف آمد.", annotations=Annotations())
    assert sorted(outcome.document.name for outcome in outcomes(written([RAIN, other], to))) == ["RAIN-2", "rain"]


def test_a_numbered_name_takes_no_other_documents_file():
    names = ["a", "a-2", "A", "a", "a-3"]
    assert list(written([replace(RAIN, name=name) for name in names], "json")) == [
        f"{name}.json" for name in ("a", "a-2", "A-3", "a-4", "a-3-2")
    ]


def test_ids_and_value_lists_are_such_as_mae_can_load():
    out = written([only({"a.tml": TIMEBANK.replace('"e2"', '"said"')})], "mae")
    dtd = out["PersTimeML.dtd"].decode()
    prefixes = dict(re.findall(r'ATTLIST (\w+) id ID prefix="(\w+)"', dtd))
    tags = etree.fromstring(out["a.xml"]).find("TAGS")
    assert all(re.fullmatch(prefixes[tag.tag] + r"\d+", tag.get("id")) for tag in tags)
    assert "<!ATTLIST ALINK relType CDATA" in dtd
    assert only(out).annotations.tlinks[1].target == "said"


def test_side_files_declare_all_that_the_documents_use():
    odd = Annotations.of(
        [mark("e1", "EVENT", "بارید", **{"class": "MODAL", "stem": "بار"})], [link("l1", "e1", "IDENTITY", "e1")]
    )
    dtd = written([RAIN.with_annotations(odd)], "mae")["PersTimeML.dtd"].decode()
    conf = written([RAIN.with_annotations(odd)], "brat")["annotation.conf"].decode()
    assert "PERCEPTION | MODAL )" in dtd and "<!ATTLIST EVENT stem CDATA" in dtd and "| IDENTITY )" in dtd
    assert "PERCEPTION|MODAL\n" in conf and "\nIDENTITY\tArg1:" in conf
