"""Keeps what this version stores, for test_released.py: python -m tests.annotation.server.make_released NAME"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.server import use_installation

RELEASED = Path(__file__).parent / "released"


def work(folder):
    from django.contrib.auth.models import User
    from django.core.management import call_command
    from django.db import connection

    from annotation.layers.writing import edit
    from annotation.learning.requests import make_live
    from annotation.projects.comments import add_comment
    from annotation.projects.models import Project
    from annotation.projects.work import open_layer
    from annotation.releases.requesting import request_release
    from annotation.review import adjudication
    from annotation.server.demo_project import ACCOUNTS, ensure_demo
    from benchmarks.replay import run_waiting
    from corpus.edits import Remove

    ensure_demo()
    run_waiting()
    project, user = Project.objects.get(), User.objects.get(username=ACCOUNTS[0])
    layer = open_layer(document=project.documents.get(name="rain"), user=user)
    first, second = layer.annotations.tagged("EVENT")[:2]
    edit(layer=layer, actor=user, operations=[Remove(first.id)], base_version=1)
    add_comment(layer=layer, author=user, mark=second.id, text="رویداد است؟", is_question=True)
    curator = User.objects.create_superuser("admin")
    adjudication.start(document=project.documents.get(name="flood"), actor=curator)
    request_release(project=project, actor=curator, name="v1", licence="MIT", layers="finished")
    call_command("retrain", project.name, "--from-scratch")
    make_live(project=project, version=project.model_versions.get(), actor=None)
    run_waiting()
    call_command("export_corpus", project.name, "-o", folder / "export")
    call_command("backup", folder / "backup.zip")
    connection.close()


def main(name):
    with TemporaryDirectory() as folder:
        home = Path(folder, "home")
        use_installation(home)
        work(Path(folder))
        for unwanted in ("queue", "queue-routes"):
            shutil.rmtree(home / unwanted, ignore_errors=True)
        (home / "secret-key").unlink()
        shutil.make_archive(RELEASED / name, "zip", folder)


if __name__ == "__main__":
    main(sys.argv[1])
