"""For the tests that go through the whole site: a project in which each route has something to show."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.core.files.base import ContentFile

from annotation.accounts.invitations import invite
from annotation.accounts.people import reset_path
from annotation.accounts.tokens import issue_token
from annotation.jobs.running import run_job
from annotation.layers.storage import add_document
from annotation.layers.writing import overwrite, set_finished, start_layer
from annotation.projects.comments import add_comment
from annotation.projects.models import Project, Role
from annotation.releases.requesting import request_release
from annotation.review import adjudication, agreement
from annotation.search.indexing import index_document
from annotation.transfer.uploading import start_upload
from benchmarks.routes import path_of
from tests.conftest import TEXT, person
from tests.corpus.layers import document as written

SECRET = "hush"  # is in the owner's layer, her comments and the gold, and nowhere else
MARKUP = "<script>AT&T</script>"  # is in every name and text that a person can type
QUERIES = {  # without these, a route refuses or has little to show
    "agreement-examples": "of=owner&of=teammate&table=class&row=OCCURRENCE&column=STATE",
    "api-date": "calendar=JALALI&year=1402",
    "api-mark": "id=e1",
    "api-pair": "source=e1&target=e2",
    "api-search": "tag=EVENT",
    "api-tree": "sentence=0",
    "passage": "at=6&to=11",
    "search": "tag=EVENT",
}


@dataclass
class Site:
    people: dict[str, User]
    ids: dict[str, object]  # by the word that comes before them in an address
    gold: int
    elsewhere: int  # the outsider's own project

    def address(self, name, **others):
        return f"{path_of(name, self.ids | others)}?{QUERIES.get(name, '')}"


def furnished_site():
    project, elsewhere = Project.objects.create(name=f"Rain {MARKUP}"), Project.objects.create(name="Elsewhere")
    roles = {"owner": Role.ANNOTATOR, "teammate": Role.ANNOTATOR, "curator": Role.CURATOR, "admin": Role.ADMIN}
    people = {name: person(name, project, role) for name, role in roles.items()}
    people["outsider"] = person("outsider", elsewhere, Role.ADMIN)
    people["root"] = User.objects.create_superuser("root")
    owner, curator, admin = (people[name] for name in ("owner", "curator", "admin"))

    document, layer, gold = _adjudicated(project, people)
    question = add_comment(layer=layer, author=owner, mark="e1", text=f"{SECRET} {MARKUP}", is_question=True)
    agreement.standing(project=project, actor=curator)
    upload = start_upload(project=project, actor=admin, text=f"سیل آمد. {MARKUP}", title=MARKUP)
    release = request_release(project=project, actor=admin, name="v1", licence="CC BY 4.0", description=MARKUP)
    for job in (upload.job_id, release.job_id):
        run_job(job)
    invitation, join = invite(project=project, inviter=admin, note=MARKUP)
    fix = project.fixes.create(actor=curator, attribute="class", value="STATE", words=MARKUP, changes=[])
    membership = owner.memberships.get()
    rows = {
        "projects": project,
        "documents texts": document,
        "layers": layer,
        "assignments": layer.assignment,
        "comments questions": question,
        "people members": membership,
        "invitations": invitation,
        "users": owner,
        "tokens": issue_token(user=owner, name=MARKUP)[0],
        "upload uploads": upload,
        "jobs": project.jobs.first(),
        "models": _model(project, layer),
        "fixes": fix,
        "releases": release,
    }
    ids = {word: row.pk for words, row in rows.items() for word in words.split()}
    links = {"join": join, "reset": reset_path(person("forgetful"))}
    ids |= {word: path.strip("/").removeprefix(f"{word}/") for word, path in links.items()}
    return Site(people, ids, gold.pk, elsewhere.pk)


def _adjudicated(project, people):
    def source(**attrs):
        marks = {"t1": ("دیروز", {"value": "2018-09-29"}), "e1": ("بارید", attrs), "e2": "صدمه … خواهد زد"}
        return written(TEXT, marks, "e1 BEFORE e2", "2018-09-30")

    def hand_in(user, **attrs):
        layer = start_layer(document=document, owner=user, actor=user, annotations=source(**attrs).annotations)
        set_finished(layer=layer, finished=True)
        return layer

    text = source()
    text.meta["title"] = MARKUP
    document = add_document(project=project, source=text)
    layer = hand_in(people["owner"], modality=f"{SECRET} {MARKUP}")
    hand_in(people["teammate"], **{"class": "STATE"})
    gold = adjudication.start(document=document, actor=people["curator"])
    overwrite(layer=gold, actor=people["curator"], annotations=layer.annotations, kind="edit")
    set_finished(layer=gold, finished=True)
    index_document(document.pk)
    return document, layer, gold


def _model(project, layer):
    """As training leaves one, less the half minute that it takes."""
    figures = {"event_token_f1": 90.0}
    place = {"document": layer.document_id, "layer": layer.pk, "name": "doc", "words": MARKUP, "at": 0, "context": TEXT}
    row = {"gold": 1, "system": 1, "precision": 100.0, "recall": 100.0, "f1": 100.0}
    cell = {"gold": "STATE", "system": "STATE", "count": 1, "examples": [place]}
    return project.model_versions.create(
        number=1,
        lang="fa",
        artifact=ContentFile(b"PK", "model.zip"),
        settings={"parts": ["tagger"]},
        document_count=1,
        scores={"new": figures, "rules": figures, "against_live": {"new": figures, "live": figures}, "documents": 1},
        details={"class": {"rows": {"STATE": row}, "cells": [cell]}},
        learnt_from=[[layer.pk, 1]],
        fingerprints=[],
        held_out=[],
    )
