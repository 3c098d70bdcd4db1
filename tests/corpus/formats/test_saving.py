"""Texts as people save them, and files that must be refused."""

import io
import zipfile

import pytest

from corpus.formats import limits
from corpus.formats.archive import zipped
from corpus.formats.report import Report
from corpus.formats.writing import files
from tests.corpus.formats.samples import RAIN, TABLE, only, outcomes, word_file, written, zip_of

TYPED = "پدر گفت «باران مي\u200cبارد».\nچه شد؟"
SAVED = ["utf-8", "utf-8-sig", "utf-16", "cp1256"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", SAVED)
def test_a_text_reads_the_same_however_it_was_saved(encoding, newline):
    assert only({"a.txt": TYPED.replace("\n", newline).encode(encoding)}).text == TYPED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("to", ["iso-timeml", "timeml", "mae", "brat", "tempeval2", "conllu", "conll09", "json"])
def test_an_export_that_notepad_saved_again(to, encoding):
    clean = written([RAIN], to)
    assert only({name: data.decode().replace("\n", "\r\n").encode(encoding) for name, data in clean.items()}) == only(
        clean
    )


def test_a_word_file_with_tracked_changes():
    body = zipfile.ZipFile(io.BytesIO(word_file("باران\tبارید.", "OLD"))).read("word/document.xml").decode()
    changes = "<w:del><w:r><w:delText>برف</w:delText></w:r></w:del><w:ins><w:r><w:t>سیل</w:t></w:r></w:ins>"
    body = body.replace("<w:r><w:t>OLD</w:t></w:r>", changes)
    assert only({"a.docx": zip_of({"word/document.xml": body})}).text == "باران\tبارید.\nسیل"


@pytest.mark.parametrize(
    "table",
    [
        TABLE,
        "خبرها,,\n\n" + TABLE.replace("title,date,text", "عنوان,تاريخ,متن") + ",,\n",
        'sep=;\nText;Title;Date\n"باران بارید, و ""سیل"" آمد.\r\nپل شکست.";باران;1402/07/12\nبرف آمد.;برف;2023/12/1\n',
    ],
)
def test_a_table_of_texts(table):
    found = [(o.document.name, o.document.created, o.document.text) for o in outcomes({"a.csv": table})]
    assert found == [("باران", "2023-10-04", 'باران بارید, و "سیل" آمد.\nپل شکست.'), ("برف", "2023-12-01", "برف آمد.")]


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ('"Rain," she said.', '"Rain," she said.'),
        ('"""Rain,"" she said."', '"Rain," she said.'),
        ('"Rain fell.\nSnow\tfell."', "Rain fell.\nSnow\tfell."),
    ],
    ids=["from a script", "from a spreadsheet", "two lines"],
)
def test_quotation_marks_in_a_table_with_tabs(row, text):
    assert only({"a.tsv": f"title\ttext\nRain\t{row}\n"}).text == text


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
@pytest.mark.parametrize("form", ["{0}\n{1}\n", "[\n{0},\n{1}\n]", "[{0}, {1}]"])
def test_records_in_a_list_or_on_lines_with_empty_cells(name, form):
    records = form.format('{"text": "Rain", "date": NaN, "title": null}', '{"text": "Snow", "date": 2020}')
    found = [(o.document.text, o.document.created, o.document.meta) for o in outcomes({name: records})]
    assert found == [("Rain", None, {}), ("Snow", "2020-XX-XX", {})]


def test_an_export_to_which_notepad_added_txt():
    assert only({"rain.xml.txt": written([RAIN], "mae")["rain.xml"]}).annotations == RAIN.annotations


def test_a_document_is_not_taken_for_a_read_me():
    found = outcomes({"a.zip": zip_of({"notice.txt": "یک", "copyright_law.txt": "دو", "LICENSE.txt": "MIT"})})
    assert [outcome.document.name for outcome in found] == ["copyright_law", "notice"]


def test_a_bad_row_does_not_stop_the_others():
    found = outcomes({"a.csv": "date,text\n01/02/2024,یک\n,دو, سه\n,چهار\n"})
    assert [(o.place, bool(o.error)) for o in found] == [
        ("a.csv (row 2)", True),
        ("a.csv (row 3)", True),
        ("a.csv (row 4)", False),
    ]


@pytest.mark.parametrize("encoding", ["cp720", "utf-8"], ids=["Windows", "macOS"])
def test_a_zip_with_persian_names_and_clutter(encoding):
    name = "باران.txt".encode(encoding)
    stand_in = "x" * len(name)
    archive = zip_of(
        {stand_in: TYPED, "__MACOSX/._a.txt": "\0", "b/.DS_Store": "\0", "README.md": "Texts", "t.dtd": ""}
    )
    assert only({"a.zip": archive.replace(stand_in.encode(), name)}).name == "باران"


def test_a_path_in_a_zip_or_a_name_in_a_file_never_becomes_an_output_path():
    found = outcomes({"a.zip": zip_of({"../../up.txt": "یک", "/b.csv": "name,text\n../../up,دو\n"})})
    assert list(written([outcome.document for outcome in found], "iso-timeml")) == ["up.xml", "_._.._up.xml"]


@pytest.mark.parametrize(
    ("doctype", "cause"),
    [
        ('[<!ENTITY x SYSTEM "{}">]', "outside the file"),
        ('[<!ENTITY % other SYSTEM "{}"> %other;]', "outside the file"),
        ('SYSTEM "{}"', "'x' not defined"),
    ],
)
def test_an_entity_reaches_no_other_file(tmp_path, doctype, cause):
    (other := tmp_path / "other.dtd").write_text('<!ENTITY x "private">')
    (outcome,) = outcomes({"a.tml": f"<!DOCTYPE TimeML {doctype.format(other.as_uri())}><TimeML>a &x;</TimeML>"})
    assert cause in outcome.error


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", " \n", "no text"),
        ("a.xml", "", "no text"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        ("a.txt", "باران بارید".encode()[:-1], "garbled"),
        ("a.txt", "a" * (limits.DOCUMENT_CHARACTERS + 1), "limit is 1,000,000"),
        ("a.xml", "<TimeML>\nAT&T is</TimeML>", "line 2"),
        ("a.xml", f'<!DOCTYPE TimeML [<!ENTITY e0 "ha">{LAUGHS}]><TimeML>&e9;</TimeML>', "entity"),
        ("a.xml", '\n\n<?xml version="1.0"?>\n<TimeML>AT&T is</TimeML>', "line 4"),
        ("a.xml", '<!DOCTYPE TimeML SYSTEM "a.dtd"><TimeML>caf&eacute;</TimeML>', "eacute"),
        ("a.json", '{"text": {"0": "Rain", "1": "Snow"}}', 'orient="records"'),
        ("a.csv", "title,text\nRain", "no text"),
        ("a.xml", "<html/>", "<html>"),
        ("a.pdf", "%PDF", ".docx"),
        ("a.ann", "T1\tEVENT 0 1\ta", "a.txt, is missing"),
        ("a.zip", "PK", "not a zip"),
        ("a.zip", zip_of({"b.zip": zip_of({"c.txt": "c"})}), "inside a zip"),
        ("a.docx", "text", "not a Word"),
        ("a.csv", "one,two\n1,2", 'headed "text"'),
        ("a.json", "{", "not valid JSON"),
        ("a.conllu", "1 word", "Line 1"),
        ("event-extents.tab", "a\t0\t0\tevent\te1\t1", "base-segmentation.tab"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_file_gets_its_cause_and_the_others_still_go_in(name, content, cause):
    good, bad = sorted(outcomes({name: content, "good.txt": TYPED}), key=lambda outcome: outcome.error)
    assert cause in bad.error
    assert good.document.text == TYPED


@pytest.mark.parametrize(
    ("limit", "cause"), [("UNZIPPED_BYTES", "MB"), ("FILE_BYTES", "MB"), ("FILES", "more than 1 ")]
)
def test_a_zip_past_a_limit_is_refused(monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 1)
    assert cause in outcomes({"a.zip": zip_of({"a.txt": TYPED, "b.txt": TYPED})})[0].error


@pytest.mark.parametrize("to", ["brat", "jsonl"])
def test_a_zip_of_the_same_documents_has_the_same_bytes(to):
    first, second = (b"".join(zipped(files([RAIN], to, Report()))) for _ in range(2))
    assert first == second
    assert {member.date_time[0] for member in zipfile.ZipFile(io.BytesIO(first)).infolist()} == {1980}
    assert only({"a.zip": first}).annotations == RAIN.annotations


def test_a_zip_streams_before_the_last_document_is_made():
    remaining = iter([RAIN] * 3)
    assert next(zipped(files(remaining, "iso-timeml", Report()))).startswith(b"PK")
    assert len(list(remaining)) == 2
