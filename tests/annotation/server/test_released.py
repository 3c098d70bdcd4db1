"""What each released version stored must open whole in this one."""

import shutil
import subprocess

import pytest

from benchmarks.server import command, environment
from corpus.formats import read
from tests.annotation.server.make_released import RELEASED

OPEN_EVERYTHING = """
from hashlib import sha256
from annotation.layers.storage import load
from annotation.layers.writing import annotations_at
from annotation.learning.artifacts import open_version
from classifiers.pipeline import annotate

layers = Layer.objects.all()
assert len(layers) == 11 and all(annotations_at(layer, 1).marks for layer in layers)
edited = layers.get(document__name="rain")
assert len(annotations_at(edited, 1).marks) == len(edited.annotations.marks) + 1
assert edited.comments.get().text == "رویداد است؟"
release = Release.objects.get()
assert sha256(release.archive.read()).hexdigest() == release.sha256
model = open_version(ModelVersion.objects.get(is_live=True))
learnt = layers.get(document__name="library")
proposed = next(annotate([load(learnt.document)], model)).annotations
spans = [{event.spans for event in each.tagged("EVENT")} for each in (proposed, learnt.annotations)]
assert len(spans[0] & spans[1]) > 0.8 * len(spans[1]) and proposed.tlinks
"""


@pytest.mark.parametrize("home", ["home", "restored"])
@pytest.mark.parametrize("name", ["0.1.0"])
def test_a_released_data_folder_and_its_backup_open_whole(tmp_path, name, home):
    def run(*arguments):
        ran = subprocess.run(command(*arguments), env=environment(tmp_path / home), capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr

    shutil.unpack_archive(RELEASED / f"{name}.zip", tmp_path)
    if home == "restored":
        run("restore", tmp_path / "backup.zip")
    run("export_corpus", "Demo (model-labelled)", "-o", tmp_path / "now")
    assert read(tmp_path / "now") == read(tmp_path / "export") != []
    run("shell", "-c", OPEN_EVERYTHING)
