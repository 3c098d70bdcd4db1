import json

import pytest

from annotation.cli import run_file_command
from corpus.errors import Refusal
from corpus.formats import iso_timeml
from tests.corpus.layers import document

TEXT = "باران صدمه زیادی زد و سیل آمد"
MARKS = {"e1": "باران", "e2": "صدمه … زد", "e3": "آمد"}


@pytest.fixture
def folder(tmp_path):
    def write(name, **documents):
        (tmp_path / name).mkdir(parents=True)
        for stem, content in documents.items():
            (tmp_path / name / f"{stem}.xml").write_bytes(iso_timeml.write(content))
        return str(tmp_path / name)

    return write


def test_evaluate_prints_its_figures_as_json_or_as_tables(folder, capsys):
    gold = folder("gold", rain=document(TEXT, MARKS, "e1 BEFORE e2, e2 BEFORE e3"))
    system = folder("system", rain=document(TEXT, MARKS | {"e2": "زد"}, "e3 AFTER e1"))
    assert run_file_command("evaluate", [gold, system, "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["event_exact_f1"], figures["awareness_precision"], figures["link_f1"]) == (66.7, 100, 0)
    run_file_command("evaluate", [gold, system])
    assert "no data" in capsys.readouterr().out


def test_evaluate_refuses_a_system_that_left_a_document_out(folder):
    both = folder("gold", rain=document(TEXT, MARKS), flood=document("سیل", {}))
    with pytest.raises(Refusal, match="lacks 1 of the 2 gold documents, such as flood"):
        run_file_command("evaluate", [both, folder("system", rain=document(TEXT, MARKS))])


def test_agreement_takes_the_shared_documents_and_tells_like_named_folders_apart(folder, capsys):
    first = folder("a/work", rain=document(TEXT, MARKS, "e1 BEFORE e2"), flood=document("سیل", {"e1": "سیل"}))
    second = folder("b/work", rain=document(TEXT, MARKS, "e2 AFTER e1"))
    run_file_command("agreement", [first, second, "--json"])
    figures = json.loads(capsys.readouterr().out)
    assert (figures["documents"], figures["event_token_f1"], figures["link_f1"]) == (1, 100, 100)
    assert figures["annotators"] == [first, second]
    with pytest.raises(Refusal, match="same name"):
        run_file_command("agreement", [second, folder("c", flood=document("سیل", {}))])


def test_validate_exits_with_one_on_a_finding(folder, capsys):
    assert run_file_command("validate", [folder("good", rain=document(TEXT, MARKS, "e1 BEFORE e2"))]) == 0
    circle = document(TEXT, MARKS, "e1 BEFORE e2, e2 BEFORE e3, e3 BEFORE e1")
    assert run_file_command("validate", [folder("bad", rain=circle)]) == 1
    assert capsys.readouterr().out.startswith("rain: contradiction (l1 l2 l3): ")
