import json
import subprocess
from zipfile import ZipFile

import pytest

from benchmarks.lab import lab, wait_for_edits, working
from benchmarks.server import command, environment
from benchmarks.services import postgres

CHECK_LAYERS = """
from annotation.layers.writing import annotations_at
for layer in Layer.objects.all():
    assert layer.revisions.count() == layer.version and annotations_at(layer, 1).creation_time
Project.objects.create(name="Made after the restore")
"""


def run(home, *arguments, **settings):
    return subprocess.run(command(*arguments), env=environment(home, **settings), capture_output=True, text=True)


def contents(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """Taken while people edit."""
    path = tmp_path_factory.mktemp("backup") / "lab.zip"
    with lab() as installation:
        (installation.home / "files/models").mkdir()
        (installation.home / "files/models/مدل.zip").write_bytes(b"weights")
        people = installation.annotators(2, pause=0.02)
        with working(people):
            wait_for_edits(people)
            installation.run("backup", path)
        assert not any(person.errors for person in people)
    return path


def round_trip(backup, home, **settings):
    for arguments in [("restore", backup), ("backup", home / "again.zip"), ("shell", "-c", CHECK_LAYERS)]:
        ran = run(home, *arguments, **settings)
        assert ran.returncode == 0, ran.stderr
    assert (home / "files/models/مدل.zip").read_bytes() == b"weights"
    return contents(home / "again.zip")


@pytest.mark.xdist_group("backup")
def test_a_restore_brings_back_everything_but_never_over_work(backup, tmp_path):
    assert round_trip(backup, tmp_path) == contents(backup)
    assert "in use" in run(tmp_path, "restore", backup).stderr
    (tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:9000])
    assert "damaged" in run(tmp_path, "restore", tmp_path / "cut.zip").stderr


@pytest.mark.services
@pytest.mark.xdist_group("backup")
def test_a_lab_moves_to_postgresql(backup, tmp_path):
    def rows(files):
        return {name: list(map(json.loads, lines.splitlines())) for name, lines in files.items() if "tables/" in name}

    with postgres() as database:
        assert rows(round_trip(backup, tmp_path, DATABASE_URL=database.new_database())) == rows(contents(backup))
