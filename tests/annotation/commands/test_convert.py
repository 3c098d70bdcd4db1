import pytest

from annotation.cli import run_file_command
from annotation.commands.files import write_documents
from corpus.errors import Refusal
from corpus.formats import read
from tests.corpus.formats.samples import RAIN


def convert(*arguments):
    return run_file_command("convert", list(map(str, arguments)))


def test_it_keeps_the_stem_and_says_what_was_changed(tmp_path, capsys):
    write_documents([RAIN], tmp_path / "in", "brat")
    assert convert(tmp_path / "in/rain.ann", "-o", tmp_path / "out", "--to", "timeml") == 0
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["rain.tml"]
    assert "Changed: a split mark, now on one of its pieces × 1 (صدمه خواهد زد)" in capsys.readouterr().err


def test_good_files_are_written_with_their_side_file_though_one_is_bad(tmp_path):
    (tmp_path / "bad.xml").write_text("<TimeML>")
    (tmp_path / "good.txt").write_text("It rained.")
    with pytest.raises(Refusal, match=r"bad\.xml: It is not well-formed"):
        convert(tmp_path, "-o", tmp_path / "out", "--to", "mae")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["PersTimeML.dtd", "good.xml"]


@pytest.mark.parametrize("command", ["parse", "annotate", "annotate --rules", "relate", "convert --to conllu"])
def test_a_bad_file_costs_no_good_one_its_output(tmp_path, command):
    for name, text in {"a": "باران بارید.", "b": "", "c": "سیل آمد.", "d": "It rained.", "e": ""}.items():
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
    name, *options = command.split()
    with pytest.raises(Refusal, match="2 inputs could not be read"):
        run_file_command(name, [str(tmp_path), "-o", str(tmp_path / "out"), *options])
    assert sorted(path.stem for path in (tmp_path / "out").iterdir()) == ["a", "c", "d"]


@pytest.mark.parametrize("to", ["mae", "brat"])
@pytest.mark.parametrize("given", [["in/rain.xml", "in/rain.txt"], ["in"], ["."]], ids=["files", "folder", "above"])
def test_it_never_writes_over_its_input(tmp_path, given, to):
    write_documents([RAIN], tmp_path / "in")
    (tmp_path / "in/rain.txt").write_text("Another text.")
    with pytest.raises(Refusal, match="written over"):
        convert(*(tmp_path / path for path in given), "-o", tmp_path / "in", "--to", to)
    assert [document.text for document in read(tmp_path / "in")] == ["Another text.", RAIN.text]


def test_conllu_gets_a_parse(tmp_path):
    write_documents([RAIN], tmp_path)
    convert(tmp_path / "rain.xml", "-o", tmp_path, "--to", "conllu")
    (back,) = read(tmp_path / "rain.conllu")
    assert back.text == RAIN.text
    assert [token.upos for token in back.parse.tokens if token.text == "بارید"] == ["VERB"]
