"""Annotated files as other tools and other corpora write them."""

import pytest

from corpus.formats.flags import flag_untidy
from tests.corpus.formats.samples import CONLLU, RAIN, TIMEBANK, counts, only, outcomes, written

ISO = """<isoTimeML><TEXT>صدمه زیادی خواهد زد دیروز</TEXT><tokens>
<token id="token1" from="0" to="4"/><token id="token2" from="5" to="10"/><token id="token3" from="11" to="16"/>
<token id="token4" from="17" to="19"/><token id="token5" from="20" to="25"/></tokens>
<Event xml:id="e1" {extent} class="occurrence"/><TIMEX3 id="t1" target="token5" type="date"/>
<TLINK eventID="e1" relatedToTime="#t1" relType="is_included"/></isoTimeML>"""


def words(document):
    return [document.words(mark) for mark in document.annotations.marks.values() if mark.spans]


@pytest.mark.parametrize(
    "extent",
    ['target="#token1#token3#token4"', 'target="#token1 #range(token3,token4)"', 'anchor="token1 token3 token4"'],
)
def test_other_spellings_of_iso_timeml(extent):
    document = only({"a.xml": ISO.format(extent=extent)})
    assert words(document) == ["صدمه خواهد زد", "دیروز"]
    assert document.annotations.marks["e1"].attrs == {"class": "OCCURRENCE"}
    assert [(k.source, k.relation, k.target) for k in document.annotations.tlinks] == [("e1", "IS_INCLUDED", "t1")]
    assert document.created is None


def test_untidy_gold_is_kept_and_flagged_and_only_what_points_to_nothing_is_left_out():
    ((_place, document, report, _error),) = outcomes({"a.tml": TIMEBANK})
    flag_untidy(document, report)
    assert words(document) == ["closes", "taught", "on", "Monday", "said so", "said"]
    assert (document.lang, document.created, document.meta) == ("en", "1998-01-08", {"title": "Mill closes"})
    assert [k.tag for k in document.annotations.links.values()] == ["TLINK"] * 6 + ["SLINK", "ALINK"]
    assert {note.message for note in report.notes if note.kind == "left_out"} == {
        "a link that points to nothing",
        "an event instance that points to nothing",
    }
    flagged = ("links that contradict each other", "a pair that is linked twice", "a link from a mark to itself")
    assert [counts(report)[message] for message in flagged] == [1, 1, 1]
    assert counts(report)["links that contradict the values of their times"] == 1


def test_instances_and_headings_come_back_out_in_inline_timeml():
    out = written([only({"a.tml": TIMEBANK})], "timeml")["a.tml"].decode()
    assert '<MAKEINSTANCE eiid="ei2" eventID="e1" tense="FUTURE"' in out
    assert 'eventInstanceID="ei2" relatedToEventInstance="ei3"' in out
    assert 'functionInDocument="PUBLICATION_TIME">980108</TIMEX3> </DOCNO>' in out
    assert out.count("<MAKEINSTANCE") == 3


def test_kept_headings_that_have_no_text_among_them_are_not_used():
    document = only({"a.tml": TIMEBANK})
    document.annotations.kept["sections"][-1]["tag"] = "BODY"
    assert only(written([document], "timeml")).text == document.text


def test_a_time_value_in_another_notation_is_kept_and_flagged():
    (outcome,) = outcomes({"a.tml": '<TimeML><TIMEX3 tid="t1" type="DATE" value="25/10/2023">today</TIMEX3></TimeML>'})
    flag_untidy(outcome.document, outcome.report)
    assert counts(outcome.report) == {"a time whose value is not valid": 1}


def test_a_reason_that_quotes_the_file_can_be_stored():
    (outcome,) = outcomes({"a.json": '{"text": "Rain", "date": "a\\u0000\\ud800b"}'})
    assert "“a  b”" in outcome.error


def test_a_listed_value_is_known_through_case_spaces_and_control_characters():
    record = written([RAIN], "json")["rain.json"].replace(b'"FUTURE"', b'"\\u0001future "')
    assert only({"rain.json": record}).annotations == RAIN.annotations


def test_timeml_with_its_text_straight_under_the_root():
    document = only({"a.tml": '<TimeML>It <EVENT eid="e1" class="STATE">rained</EVENT>.<TLINK/></TimeML>'})
    assert (document.text, words(document)) == ("It rained.", ["rained"])


@pytest.mark.parametrize("spans", ["9~15", "8~14"], ids=["Java's units", "code points"])
def test_a_mae_task_with_its_own_tags(spans):
    document = only(
        {
            "a.xml": f"""<Task><TEXT><![CDATA[😀 Rain, seeped in]]></TEXT><TAGS>
            <VERB id="V0" spans="{spans}" text="seeped" tense=""/><EVENT id="E0" spans="-1~-1" text=""/>
            <NOUN id="N0" spans="-1~-1"/><ORDER id="O1" fromID="V0" toID="E0" relationship="before"/></TAGS></Task>"""
        }
    )
    assert words(document) == ["seeped"]
    assert [k.relation for k in document.annotations.tlinks] == ["BEFORE"]
    assert document.annotations.kept == {"foreign": [["NOUN", [], {"id": "N0"}]]}


@pytest.mark.parametrize("saved", ["\n", "\r\n"])
@pytest.mark.parametrize("offsets", ["8 13", "10 15"], ids=["counted with LF", "counted with CRLF"])
def test_the_last_word_of_three_lines_is_the_one_marked(saved, offsets):
    text = saved.join(["یک", "😀 دو", "بارید"])
    assert words(only({"a.txt": text, "a.ann": f"T1\tEvent {offsets}\tبارید{saved}"})) == ["بارید"]


def test_a_brat_project_with_its_own_types():
    annotations = (
        "T1\tOccurrence 0 4;8 11\tgave way\nT2\tDate 12 17\ttoday\nT3\tPronoun 5 7\tit\nE1\tOccurrence:T1\n"
        "A1\tTense E1 past\nR1\tIS_INCLUDED Arg1:E1 Arg2:T2\n#1\tAnnotatorNotes T2\tCheck this\n"
    )
    layer = only({"a.txt": "gave it way today", "a.ann": annotations, "annotation.conf": ""}).annotations
    assert layer.marks["e1"].attrs == {"class": "OCCURRENCE", "tense": "PAST"}
    assert layer.marks["t1"].attrs == {"type": "DATE", "comment": "Check this"}
    assert [(k.source, k.relation, k.target) for k in layer.tlinks] == [("e1", "IS_INCLUDED", "t1")]


def test_a_ud_parse_is_taken_over_surface_tokens_and_written_back():
    document = only({"a.conllu": CONLLU})
    assert document.text == "کتابش را خواند.\n"
    assert [(t.text, t.upos, t.head) for t in document.parse.tokens] == [
        ("کتابش", "NOUN", 2),
        ("را", "ADP", 0),
        ("خواند", "VERB", -1),
        (".", "PUNCT", 2),
    ]
    assert only(written([document], "conllu")) == document
    assert [t.head for t in only(written([document], "conll09")).parse.tokens] == [2, 0, -1, 2]


def test_what_conll_has_beside_the_parse_is_reported():
    (outcome,) = outcomes({"a.conllu": "# genre = news\n" + CONLLU.replace("punct\t_\t_", "punct\t_\tNER=O")})
    assert [(note.kind, note.count, note.examples) for note in outcome.report.notes] == [
        ("left_out", 3, ["genre", "NER", "DEPS"]),
        ("changed", 1, []),
    ]


def test_a_date_column_that_was_changed_apart_from_its_mark_is_reported():
    record = written([RAIN], "json")["rain.json"].replace(b'"created":"2023', b'"created":"2024')
    (outcome,) = outcomes({"rain.json": record})
    assert (outcome.document.created, outcome.report.notes[0].examples) == ("2023-10-25", ["2024-10-25"])


@pytest.mark.parametrize("change", [("obj", "OBJ"), ("4\tobj", "3\tobj")], ids=["another scheme", "a cycle"])
def test_another_parse_leaves_only_its_tokens(change):
    ((_place, document, report, _error),) = outcomes({"a.conllu": CONLLU.replace(*change)})
    assert (document.analysis, len(document.segmentation[0])) == (None, 4)
    assert any("not Universal Dependencies" in message for message in counts(report))


@pytest.mark.parametrize("to", ["iso-timeml", "mae", "brat", "json"])
def test_a_text_that_was_changed_under_its_marks_is_refused(to):
    named = {
        name: data.replace("😀 در".encode(), "😀 باز در".encode(), 1) for name, data in written([RAIN], to).items()
    }
    (outcome,) = outcomes(named)
    assert "the text has" in outcome.error
