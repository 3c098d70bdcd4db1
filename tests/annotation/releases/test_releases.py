from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from django.urls import reverse
from msgspec.structs import replace

from annotation.jobs.queueing import cancel, retry
from annotation.jobs.running import run_job
from annotation.layers import writing
from annotation.layers.storage import add_document, store_proposals
from annotation.projects.lifecycle import set_documents_deleted
from annotation.releases import freezing
from annotation.releases.models import Release
from annotation.review import adjudication
from annotation.server.backups import back_up
from corpus.edits import AddMark, Change, Remove
from corpus.formats import read
from corpus.formats.writing import FORMATS
from tests.conftest import person
from tests.corpus.layers import document as written
from tests.corpus.layers import mark

TEXT = "باران بارید و سیل صدمه زیادی زد و رفت."
MARKS = {"e1": "بارید", "e2": "صدمه … زد"}


@pytest.fixture
def finished(project, annotator):
    """finished(n) is a finished layer over text number n."""

    def finish(number=0, owner=annotator, kind="start", marks=MARKS):
        source = replace(written(f"{TEXT} {number}", marks, "e1 BEFORE e2", "2018-09-30"), name=f"خبر-{number}")
        row = project.documents.filter(name=source.name).first() or add_document(project=project, source=source)
        layer = writing.start_layer(document=row, owner=owner, actor=owner, annotations=source.annotations, kind=kind)
        writing.set_finished(layer=layer, finished=True)
        return layer

    return finish


@pytest.fixture
def ask(client_of, curator, project):
    def post(name="1.0", **settings):
        body = {"name": name, "licence": "CC BY 4.0", **settings}
        return client_of(curator).post(reverse("api-releases", args=[project.pk]), body, "application/json")

    return post


@pytest.fixture
def fetch(client_of, curator, project):
    def get(id, route="api-download-release"):
        return client_of(curator).get(reverse(route, args=[project.pk, id]), headers={"accept": "application/zip"})

    return get


@pytest.fixture
def release(ask, fetch, run_jobs):
    def make(*name, **settings):
        asked = ask(*name, **settings)
        assert asked.status_code == 202, asked.json()
        run_jobs()
        return ZipFile(BytesIO(fetch(asked.json()["id"]).getvalue()))

    return make


def card(archive):
    return archive.read("README.md").decode()


def parts(archive):
    return {name.split("/")[1]: name.split("/")[0] for name in archive.namelist() if "/" in name}


def test_every_format_has_its_parts_and_checksums_and_reads_back(finished, release, tmp_path):
    names = {finished(number).document.name for number in range(4)}
    for to in FORMATS:
        archive = release(to, to=to, dev_percent=25, test_percent=25)
        sums = dict(reversed(line.split("  ")) for line in archive.read("SHA256SUMS").decode().splitlines())
        assert sums == {name: sha256(archive.read(name)).hexdigest() for name in archive.namelist()[:-1]}
        assert {name.split("/")[0] for name in sums} == {"train", "dev", "test", "README.md", "guideline.html"}
        archive.extractall(tmp_path / to)
        documents = read(tmp_path / to)
        assert {document.name for document in documents} == names, to
        assert ("could not hold everything" in card(archive)) == (to in {"timeml", "tempeval2", "conllu", "conll09"})


def test_later_work_changes_neither_a_waiting_release_nor_its_bytes(finished, ask, fetch, run_jobs, annotator):
    layer = finished()
    id = ask(to="json").json()["id"]
    assert "not ready" in fetch(id).json()["detail"]
    writing.set_finished(layer=layer, finished=False)
    writing.edit(layer=layer, actor=annotator, operations=[Remove("e2")], base_version=1)
    finished(1)
    run_jobs()
    first = fetch(id).getvalue()
    assert list(parts(ZipFile(BytesIO(first)))) == ["خبر-0.json"]
    assert b'"BEFORE"' in ZipFile(BytesIO(first)).read("train/خبر-0.json")
    set_documents_deleted(
        project=layer.document.project, documents=layer.document.project.documents.all(), deleted=True
    )
    assert fetch(id).getvalue() == fetch(id, "download-release").getvalue() == first
    assert Release.objects.values_list("sha256", "size").get() == (sha256(first).hexdigest(), len(first))


def test_the_split_holds_from_one_release_to_the_next(finished, release):
    for number in range(10):
        finished(number)
    first = parts(release("1"))
    assert sorted(first.values()) == ["dev", "test", *["train"] * 8]
    for number in range(10, 14):
        finished(number)
    second = release("2", test_percent=30)
    assert first.items() < parts(second).items() and list(parts(second).values()).count("test") == 4
    assert "version 1 is in the same part" in card(second)
    afresh = release("3", dev_percent=0, test_percent=100, split_afresh=True)
    assert set(parts(afresh).values()) == {"test"} and "afresh" in card(afresh)


def test_the_card_has_statistics_agreement_and_terms(finished, release, teammate, curator):
    finished()
    document = finished(owner=teammate, marks=MARKS | {"e3": "سیل", "e4": "رفت"}).document
    writing.set_finished(layer=adjudication.start(document=document, actor=curator), finished=True)
    finished(1)
    archive = release(authors="The Rain Group", description="From AT&T.\n\n# <script>")
    expected = [
        "# Rain 1.0",
        r"\# \<script\>",
        "Licence: CC BY 4.0",
        "Cite as: The Rain Group. Rain, version 1.0.",
        "| Events | 4 | 0 | 0 | 4 |",
        "| Events, exact | 66.7 | 4 / 6 |",
        "| Annotated, then adjudicated by a curator | 1 |",
        "| Annotated by one person, with no adjudication | 1 |",
        "| Occurrence | 4 | 100.0 |",
    ]
    assert [line for line in expected if line not in card(archive)] == []
    assert "teammate" not in card(archive) and "odel-labelled" not in card(archive)
    assert "PersTimeML" in archive.read("guideline.html").decode()
    assert list(parts(release("gold", layers="gold"))) == ["خبر-0.xml"]


def test_the_card_counts_what_became_of_the_proposals(project, annotator, release):
    source = written(TEXT, MARKS | {"e3": "باران", "e4": "رفت"}, "e1 BEFORE e2")
    document = add_document(project=project, source=source)
    marks, links = (
        [replace(item, origin="model") for item in items.values()]
        for items in (source.annotations.marks, source.annotations.links)
    )
    store_proposals(document=document, proposals=source.annotations.of(marks, links), by="starter")
    layer = writing.start_layer(document=document, owner=annotator, actor=annotator)
    edits = [Change("e2", {"class": "STATE"}), Remove("e3"), AddMark(mark(TEXT, "e5", "سیل"))]
    writing.edit(layer=layer, actor=annotator, operations=edits, base_version=1)
    writing.finish(layer=layer)
    text = card(release())
    assert "| Event | 4 | 50.0 | 25.0 | 25.0 | 75.0 |" in text and "| Link | 1 | 100.0 | 0.0 | 0.0 | 100.0 |" in text


def test_what_a_model_labelled_is_called_so(finished, release, project, curator, teammate):
    model = person("model-labelled-a", project, 1)
    finished(0, model, "import")
    finished(1, model, "import")
    writing.set_finished(layer=adjudication.start(document=finished(1).document, actor=curator), finished=True)
    finished(2, None, "import")
    unchecked = finished(3, teammate)
    operations = [Change(id, confirmed=False) for id in MARKS]
    writing.edit(layer=unchecked, actor=curator, operations=operations, base_version=1)

    text = card(release("1"))
    assert "Model-labelled documents: 3 of 4." in text and "model-labelled: خبر-0, خبر-1, خبر-3" in text
    assert "| Model-labelled in whole or in part, then adjudicated | 1 |" in text
    assert "| Imported with their labels | 1 |" in text and "not agreement between people" in text
    assert "documents: 4 of 4." in card(release("2", model_labelled=["(imported gold)"]))
    assert "documents: 4 of 4." in card(release("3"))


def test_a_request_that_cannot_be_met_says_why(finished, ask):
    assert "no such layers" in ask().json()["detail"]
    finished()
    assert "no such layers" in ask(layers="gold").json()["detail"]
    assert "100%" in ask(dev_percent=60, test_percent=60).json()["detail"]
    assert "nobody has no finished layer" in ask(model_labelled=["nobody"]).json()["detail"]
    assert ask(" ", to="pdf", layers="all", licence="").json()["fields"].keys() == {"name", "to", "layers", "licence"}
    assert ask().status_code == 202
    assert "with this name already" in ask().json()["detail"]


def test_a_document_that_is_still_to_be_linked_is_left_out(finished, release, project):
    project.documents.filter(pk=finished(0).document_id).update(stage="events")
    finished(1)
    assert list(parts(release())) == ["خبر-1.xml"]


def test_the_form_warns_of_stale_gold(finished, teammate, curator, client_of, project):
    writing.set_finished(layer=adjudication.start(document=finished().document, actor=curator), finished=True)
    url = reverse("releases", args=[project.pk])
    assert "is stale" not in client_of(curator).get(url).text
    finished(owner=teammate)
    assert "is stale" in client_of(curator).get(url).text


def test_a_cancelled_release_gives_up_its_name(finished, ask, release):
    finished()
    ask()
    cancel(Release.objects.get().job)
    assert "# Rain 1.0" in card(release())


def test_two_releases_at_once_keep_one_split(finished, ask, run_jobs, monkeypatch):
    finished()
    first, second = (Release.objects.get(pk=ask(name).json()["id"]) for name in "12")
    measure, files_before = freezing.measure, set(stored_zips())

    def overtaken(*arguments):
        run_job(second.job_id)
        return measure(*arguments)

    monkeypatch.setattr(freezing, "measure", overtaken)
    run_jobs()
    assert "Try this one again" in Release.objects.get(pk=first.pk).job.error
    assert len(set(stored_zips()) - files_before) == 1
    retry(first.job)
    run_jobs()
    assert not Release.objects.filter(frozen_at=None).exists()


def stored_zips():
    return default_storage.listdir("releases")[1] if default_storage.exists("releases") else []


def test_a_backup_holds_the_zip_until_an_admin_deletes_it(finished, release, client_of, curator, admin, tmp_path):
    finished()
    release()
    row = Release.objects.get()
    back_up(tmp_path / "backup.zip")
    assert sha256(ZipFile(tmp_path / "backup.zip").read(f"files/{row.archive.name}")).hexdigest() == row.sha256
    url = reverse("api-release", args=[row.project_id, row.pk])
    assert [client_of(user).delete(url).status_code for user in (curator, admin)] == [404, 204]
    assert not default_storage.exists(row.archive.name)


def test_the_form_remembers_the_last_release_and_pages_keep_text_as_text(finished, client_of, curator, run_jobs):
    client, url = client_of(curator), reverse("releases", args=[finished().document.project_id])
    form = {"name": "<b>../1", "licence": "CC0", "description": "<script>a</script>\f=1+1", "card_language": "fa"}
    form |= {"to": "brat", "layers": "finished", "dev_percent": "۱۰", "test_percent": "10"}
    waiting = client.post(url, form, follow=True)
    assert "Waiting for a worker" in waiting.text
    run_jobs()
    row = Release.objects.get()
    for html in (client.get(row.get_absolute_url()).text, client.get(url).text):
        assert "&lt;script&gt;a" in html and "<script>" not in html and "<b>" not in html
    assert row.file_name == "Rain-_b_.._1.zip" and "رخداد" in str(row.card)
    assert "with this name already" in client.post(url, form).text

    default_storage.delete(row.archive.name)
    assert "from a backup" in client.get(f"{row.get_absolute_url()}download/", follow=True).text
