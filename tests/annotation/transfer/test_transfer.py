import pytest
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.urls import reverse
from msgspec.structs import replace

from annotation.commands.files import write_documents
from annotation.jobs.models import Job
from annotation.jobs.queueing import cancel
from annotation.jobs.running import run_job
from annotation.layers.models import Layer
from annotation.layers.storage import load
from annotation.projects.models import Project
from annotation.transfer.models import Upload
from corpus.document import Annotations
from corpus.errors import Refusal
from corpus.formats import iso_timeml, limits, read
from tests.annotation.transfer.sending import FEWER, GOLD, statuses, unzipped, uploaded
from tests.corpus.formats.samples import RAIN, TIMEBANK, only, zip_of

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_pasted_text_goes_in_as_typed_and_is_queued_for_pre_annotation(project, curator, client_of):
    client = client_of(curator)
    fields = {"title": "<script>باران", "text": " باران\r\nبارید. ", "created": "۱۴۰۲/۷/۱۲"}
    report = client.post(reverse("upload", args=[project.pk]), fields).url
    run_job(Upload.objects.get().job_id)
    document = load(project.documents.get())
    assert (document.text, document.created, document.meta) == (
        " باران\nبارید. ",
        "2023-10-04",
        {"title": "<script>باران"},
    )
    assert Job.objects.get(state="queued").params["ids"] == [project.documents.get().pk]
    page = client.get(report).content.decode()
    assert "&lt;script&gt;باران" in page and "<script>باران" not in page


def test_one_bad_file_does_not_stop_the_others(project, upload):
    archive = zip_of({"a/rain.txt": "باران بارید.", "b/rain.txt": "برف آمد.", "c/same.txt": "باران  باريد."})
    report = upload(
        ("empty.txt", ""), ("bad.xml", "<a>"), ("texts.zip", archive), ("a.tml", TIMEBANK), ("task.dtd", "x")
    )
    assert statuses(report) == ["failed", "failed", "added", "added", "duplicate", "added", "skipped"]
    assert [document.name for document in project.documents.all()] == ["rain", "rain-2", "a"]
    assert report[5]["counts"] == {"EVENT": 4, "TIMEX3": 2, "SIGNAL": 2, "TLINK": 6, "SLINK": 1, "ALINK": 1}
    assert {"a link that points to nothing", "links that contradict each other"} < {
        n["message"] for n in report[5]["notes"]
    }
    assert Layer.objects.get(owner=None, finished_at__isnull=False).annotations == only({"a.tml": TIMEBANK}).annotations
    assert default_storage.listdir("uploads") == ([], [])


def test_layers_of_one_text_join_one_document_and_never_replace_each_other(project, annotator, upload):
    assert statuses(upload(("rain.xml", GOLD))) == ["added"]
    assert statuses(upload(("other.xml", iso_timeml.write(FEWER)), annotator="annotator")) == ["added"]
    assert statuses(upload(("rain.xml", GOLD))) == ["duplicate"]
    assert project.documents.get().layers.get(owner=annotator).annotations == FEWER.annotations
    (line,) = upload(("rain.xml", iso_timeml.write(FEWER)), purpose="gold")
    assert "Both are kept" in line["message"]
    assert [layer.annotations for layer in Layer.objects.filter(owner=None).order_by("pk")] == [
        RAIN.annotations,
        FEWER.annotations,
    ]


def test_gold_that_joins_a_plain_text_brings_its_tokens_title_and_date(project, upload):
    upload(("plain.txt", RAIN.text))
    upload(("rain.xml", GOLD))
    row = project.documents.get()
    assert load(row, row.layers.get()) == only({"plain.xml": GOLD})
    assert row.created == RAIN.created


def test_documents_that_nobody_has_started_go_out_with_their_proposals(project, curator, upload, client_of):
    upload(("rain.xml", GOLD), ("snow.txt", "برف آمد."), created="1402/7/12")
    answer = client_of(curator).get(reverse("api-export", args=[project.pk]), {"layers": "unstarted"})
    snow = only(unzipped(answer))
    assert (snow.name, snow.created) == ("snow", "2023-10-04")


def test_as_texts_drops_the_annotations_and_says_so(project, upload):
    (line,) = upload(("rain.xml", GOLD), purpose="texts", created="1999")
    assert (line["notes"][0]["count"], project.documents.get().created) == (7, RAIN.created)
    assert not Layer.objects.exists()


def test_a_machines_output_is_not_finished_gold_by_default(upload):
    proposals = Annotations.of(
        replace(mark, origin="rule", confirmed=False) for mark in RAIN.annotations.marks.values()
    )
    upload(("rain.xml", iso_timeml.write(RAIN.with_annotations(proposals))))
    assert Layer.objects.get().finished_at is None


def test_a_stopped_import_keeps_whole_documents_and_can_go_on(project, curator, client_of):
    client = client_of(curator)
    files = uploaded(*((f"{number}.txt", f"متن {number}") for number in range(4)))
    report = client.post(reverse("upload", args=[project.pk]), {"files": files}).url
    job = Upload.objects.get().job
    run_job(job.pk, lambda _share, step: step == "2.txt" and cancel(job))
    assert project.documents.count() == 2
    assert b"stopped early" in client.get(report).content
    client.post(report, {"action": "resume"})
    run_job(job.pk)
    assert Upload.objects.get().totals() == {"added": 4, "duplicate": 0, "failed": 0, "skipped": 0}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Choose some files"),
        ({"text": "a", "created": "01/02/2024"}, "01/02/2024"),
        ({"text": "a", "annotator": "outsider"}, "not in this project"),
        ({"text": "a", "annotator": "nobody"}, "not in this project"),
        ({"text": "a", "purpose": "annotator"}, "Name an annotator"),
        ({"files": uploaded(("a.txt", "a" * 101))}, "limit"),
    ],
)
def test_what_is_refused_at_once(project, curator, outsider, client_of, monkeypatch, fields, cause):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 100)
    answer = client_of(curator).post(reverse("api-uploads", args=[project.pk]), fields)
    assert answer.status_code == 400
    assert cause in answer.json()["detail"]
    assert not Job.objects.exists()


def test_exports_import_again_or_come_with_their_losses(project, curator, annotator, upload, client_of):
    upload(("rain.xml", GOLD))
    upload(("rain.xml", iso_timeml.write(FEWER)), annotator="annotator")
    client, url = client_of(curator), reverse("export", args=[project.pk])
    assert client.get(url).status_code == 200
    assert unzipped(client.get(url, {"to": "iso-timeml"})) == {"rain.xml": GOLD}
    assert set(unzipped(client.get(url, {"to": "json", "layers": "all"}))) == {
        "gold/rain.json",
        "annotators/annotator/rain.json",
    }
    lossy = unzipped(client.get(url, {"to": "timeml"}))
    assert "a split mark, now on one of its pieces × 1" in lossy["export-report.txt"].decode()
    assert only({"a.zip": zip_of(lossy)}).text == RAIN.text
    assert client.get(reverse("export-document", args=[project.documents.get().pk])).content == GOLD
    assert client.get(url, {"to": "pdf"}).status_code == 400


@pytest.mark.parametrize("prefix", ["", "api-"])
def test_an_annotator_exports_only_her_own_layer(project, annotator, teammate, outsider, upload, client_of, prefix):
    upload(("rain.xml", GOLD))
    upload(("rain.xml", iso_timeml.write(FEWER)), annotator="annotator")
    whole = reverse(f"{prefix}export", args=[project.pk])
    one = reverse(f"{prefix}export-document", args=[project.documents.get().pk])
    client = client_of(annotator)
    assert only(unzipped(client.get(whole, {"to": "brat"}))).annotations == FEWER.annotations
    assert only({"a.xml": client.get(one).content}).annotations == FEWER.annotations
    assert list(only({"a.xml": client_of(teammate).get(one).content}).annotations.marks) == ["t0"]
    assert client.get(one, {"layer": Layer.objects.get(owner=None).pk}).status_code == 404
    others = ("finished", "gold", "all", "unstarted")
    assert {client.get(whole, {"to": "json", "layers": name}).status_code for name in others} == {403}
    assert {client_of(outsider).get(url, {"to": "json"}).status_code for url in (whole, one)} == {404}


def test_uploads_are_closed_to_annotators(project, annotator, upload, client_of):
    upload(text="باران بارید.")
    pk, client = Upload.objects.get().pk, client_of(annotator)
    routes = {"upload": [project.pk], "api-uploads": [project.pk], "upload-report": [project.pk, pk]}
    assert {client.post(reverse(name, args=args), {"text": "a"}).status_code for name, args in routes.items()} == {404}
    routes |= {"api-upload": [pk], "api-upload-report": [pk]}
    assert {client.get(reverse(name, args=args)).status_code for name, args in routes.items()} == {404}


def test_the_commands_make_the_project_and_give_back_what_went_in(tmp_path):
    write_documents([RAIN], tmp_path / "in", "mae")
    (tmp_path / "in/bad.txt").write_text("")
    with pytest.raises(Refusal, match=r"bad\.txt: It has no text"):
        call_command("import_corpus", "New", tmp_path / "in", "--as", "newcomer")
    assert Project.objects.get(name="New").memberships.get().user.layers.count() == 1
    call_command("export_corpus", "New", "-o", tmp_path / "out", "--to", "brat")
    assert read(tmp_path / "out") == [RAIN]


@pytest.mark.browser
def test_upload_and_export_in_a_browser(project, curator, page_of):
    page = page_of(curator)
    page.goto(reverse("upload", args=[project.pk]))
    assert page.get_by_label("Annotator", exact=True).is_hidden()
    name = "باران\u200cها"
    page.get_by_label("Files or zips").set_input_files({"name": f"{name}.xml", "mimeType": "text/xml", "buffer": GOLD})
    page.get_by_label("Creation date").fill("01/02/2024")
    page.get_by_role("button", name="Upload").click()
    page.get_by_role("alert").get_by_text("Put the year first").wait_for()
    page.get_by_label("Creation date").fill("")
    page.get_by_role("button", name="Upload").click()
    page.get_by_role("button", name="Stop").wait_for()
    run_job(Upload.objects.get().job_id)
    page.get_by_text("Event: 2").wait_for()
    assert project.documents.get().name == name
    page.goto(reverse("export", args=[project.pk]))
    page.get_by_label("With annotation.conf").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the zip").click()
    assert only({"a.zip": download.value.path().read_bytes()}).annotations == RAIN.annotations
