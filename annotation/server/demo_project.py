"""The demo project: texts written for perstime, some with two model-labelled layers."""

from pathlib import Path

from django.contrib.auth.models import User
from django.db import transaction

from annotation.layers.storage import add_document
from annotation.layers.writing import Kind, start_layer
from annotation.learning.requests import request_preannotation
from annotation.projects.models import Project
from corpus.formats import read

NAME = "Demo (model-labelled)"
FILES = Path(__file__).parent / "demo"
ACCOUNTS = ("model-labelled-a", "model-labelled-b")  # each has a folder; they have no password


@transaction.atomic
def ensure_demo() -> None:
    project, is_new = Project.objects.get_or_create(name=NAME)
    if not is_new:
        return
    documents = {source.name: add_document(project=project, source=source) for source in read(FILES / "texts")}
    for account in ACCOUNTS:
        user = User.objects.filter(username=account).first() or User.objects.create_user(account)
        project.memberships.create(user=user)
        for source in read(FILES / account):
            start_layer(
                document=documents[source.name],
                owner=user,
                actor=user,
                annotations=source.annotations,
                kind=Kind.IMPORT,
                finished=True,
            )
    request_preannotation(project=project, actor=None)
