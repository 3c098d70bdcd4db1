import json
import subprocess
import sys

import pytest

from annotation.cli import run_file_command
from corpus.errors import Refusal
from corpus.formats import iso_timeml, read
from tests.classifiers.events.corpora import found, stories, unseen


@pytest.fixture
def corpus(tmp_path):
    (tmp_path / "corpus").mkdir()
    for number, story in enumerate(stories()):
        (tmp_path / "corpus" / f"{number}.xml").write_bytes(iso_timeml.write(story))
    return tmp_path / "corpus"


@pytest.fixture
def text(tmp_path):
    (tmp_path / "new.txt").write_text(unseen().text, encoding="utf-8")
    return tmp_path / "new.txt"


def run(command, *arguments):
    return run_file_command(command, list(map(str, arguments)))


def marks_in(path, tag="EVENT"):
    [document] = read(path)
    return found(document, document.annotations.marks.values(), tag)


def test_train_then_annotate(corpus, text, tmp_path, capsys):
    assert run("train", corpus, text, "-o", tmp_path / "model", "--from-scratch") == 0
    assert "Left out 1 of 13" in capsys.readouterr().err
    run("annotate", text, "-o", tmp_path / "ours", "--model", tmp_path / "model")
    run("annotate", text, "-o", tmp_path / "starter")
    assert set(marks_in(tmp_path / "ours/new.xml")) - set(marks_in(tmp_path / "starter/new.xml")) >= {"میز"}


def test_each_language_gets_its_starter_and_the_date_given(tmp_path):
    (tmp_path / "fa.txt").write_text("دیروز باران بارید.", encoding="utf-8")
    (tmp_path / "en.txt").write_text("It rained yesterday.")
    run("annotate", tmp_path, "-o", tmp_path / "out", "--created", "۱۴۰۲/۷/۱۲")
    assert marks_in(tmp_path / "out/fa.xml", "TIMEX3")["دیروز"].attrs["value"] == "2023-10-03"
    assert marks_in(tmp_path / "out/en.xml", "TIMEX3")["yesterday"].attrs["value"] == "2023-10-03"
    assert marks_in(tmp_path / "out/en.xml")["rained"].origin == "model"


def test_rules_alone_load_no_learning_library(text, tmp_path):
    script = (
        "import sys; from annotation.cli import run_file_command; run_file_command('annotate', sys.argv[1:]);"
        "print('loaded', *{'sklearn', 'numba', 'django', 'classifiers.model'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, text, "-o", tmp_path / "out", "--rules"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.endswith("loaded\n")
    assert marks_in(tmp_path / "out/new.xml")["رفت"].origin == "rule"


def test_bad_options_are_refused_and_nothing_is_written(text, tmp_path):
    with pytest.raises(Refusal, match="not a model"):
        run("annotate", text, "-o", tmp_path / "out", "--model", tmp_path)
    with pytest.raises(Refusal, match="nothing to learn from"):
        run("train", text, "-o", tmp_path / "out")
    with pytest.raises(Refusal, match="is a file"):
        run("train", text, "-o", text)
    assert not (tmp_path / "out").exists()


def test_baseline_prints_the_four_tables(corpus, capsys):
    run("baseline", corpus)
    printed = capsys.readouterr().out
    assert all(f"Table {number}." in printed for number in (1, 2, 3, 4))
    run("baseline", corpus, "--json")
    assert json.loads(capsys.readouterr().out)["events"] == 60
