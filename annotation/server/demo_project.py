"""The demo project: texts written for perstime, some with two model-labelled layers."""

from pathlib import Path

from django.contrib.auth.models import User
from django.db import transaction

from annotation.layers.storage import add_document, store_proposals
from annotation.layers.writing import Kind, overwrite, set_finished, start_layer
from annotation.learning.models import BY_RULES
from annotation.learning.requests import request_preannotation
from annotation.projects.models import Document, Project
from corpus import document as corpus
from corpus.formats import read

NAME = "Demo (model-labelled)"
FILES = Path(__file__).parent / "demo"
ACCOUNTS = ("model-labelled-a", "model-labelled-b")  # each has a folder; they have no password


@transaction.atomic
def ensure_demo() -> None:
    project, is_new = Project.objects.get_or_create(name=NAME)
    if not is_new:
        return
    texts = sorted(read(FILES / "texts"), key=lambda source: source.lang == "en")  # the queue starts in Persian
    documents = {source.name: _add(project, source) for source in texts}
    for account in ACCOUNTS:
        user = User.objects.filter(username=account).first() or User.objects.create_user(account)
        project.memberships.create(user=user)
        for source in read(FILES / account):
            layer = start_layer(document=documents[source.name], owner=user, actor=user)
            overwrite(layer=layer, actor=user, annotations=source.annotations, kind=Kind.IMPORT)
            set_finished(layer=layer, finished=True)
    request_preannotation(project=project, actor=None)


def _add(project: Project, source: corpus.Document) -> Document:
    """A labelled text comes with the rules' proposals, against which its layers' corrections are counted."""
    document = add_document(project=project, source=source)
    if source.annotations.tagged("EVENT"):
        store_proposals(document=document, proposals=source.annotations, by=BY_RULES)
    return Document.objects.get(pk=document.pk)
