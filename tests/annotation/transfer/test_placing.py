import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.urls import reverse
from msgspec.structs import replace

from annotation.jobs.models import Job
from annotation.jobs.running import run_job
from annotation.layers.models import Layer
from annotation.layers.storage import add_document, load
from annotation.layers.writing import start_layer
from annotation.projects.models import Membership, Project
from corpus.document import Annotations
from corpus.formats import iso_timeml
from tests.annotation.transfer.sending import FEWER, GOLD, statuses, unzipped
from tests.corpus.formats.samples import RAIN, zip_of

pytestmark = pytest.mark.django_db(transaction=True)
SNOW = replace(RAIN, name="snow", text=RAIN.text + " برف آمد.", segmentation=None)
YESTERDAY = "دیروز باران بارید."


@pytest.fixture
def export(project, curator, client_of):
    url = reverse("export", args=[project.pk])
    return lambda to="iso-timeml", **asked: zip_of(unzipped(client_of(curator).get(url, {"to": to, **asked})))


@pytest.fixture
def work(project, annotator, teammate):
    """One document awaits adjudication. The other has gold, an equal layer, and an empty one that is unfinished."""
    rain, snow = (add_document(project=project, source=source) for source in (RAIN, SNOW))
    for row, owner, layer, finished in [
        (rain, annotator, RAIN.annotations, True),
        (rain, teammate, FEWER.annotations, True),
        (snow, annotator, RAIN.annotations, True),
        (snow, teammate, Annotations.of([RAIN.annotations.creation_time]), False),
        (snow, None, RAIN.annotations, True),
    ]:
        start_layer(document=row, owner=owner, actor=owner, annotations=layer, finished=finished)
    return layers_of(project)


def layers_of(project):
    layers = Layer.objects.filter(document__project=project)
    return {(it.document.name, it.owner and it.owner.username): (it.annotations, bool(it.finished_at)) for it in layers}


@pytest.mark.parametrize("asked", [{}, {"to": "timeml"}, {"to": "tempeval2"}, {"layers": "all"}])
def test_a_projects_own_export_changes_nothing(project, work, export, upload, asked):
    report = upload(("export.zip", export(**asked)))
    assert set(statuses(report)) - {"skipped"} == {"duplicate"}
    assert layers_of(project) == work
    assert project.documents.get(name="rain").state == "waiting"


def test_annotators_work_gets_gold_only_on_request(project, work, upload):
    other = iso_timeml.write(RAIN.with_annotations(Annotations.of(RAIN.annotations.tagged("EVENT"))))
    for line in upload(("a.xml", GOLD), ("b.xml", other), ("c.zip", zip_of({"gold/unfinished/c.xml": other}))):
        assert line["status"] == "duplicate" and "--as gold" in line["message"]
    upload(("a.xml", GOLD), purpose="gold")
    assert project.documents.get(name="rain").state == "gold"


@pytest.mark.parametrize("to", ["iso-timeml", "mae", "brat", "jsonl"])
def test_every_layer_comes_back_under_its_member(project, work, export, upload, to):
    archive = export(to, layers="all")
    project.documents.all().delete()
    upload(("export.zip", archive))
    assert layers_of(project) == work
    assert dict(project.documents.values_list("name", "state")) == {"rain": "waiting", "snow": "gold"}


def test_an_outsiders_layers_go_to_a_stand_in(work, export, annotator, teammate, tmp_path, capsys):
    (tmp_path / "all.zip").write_bytes(export(layers="all"))
    new = Project.objects.create(name="New")
    new.memberships.create(user=annotator)
    memberships = Membership.objects.count()
    for _again in range(2):
        call_command("import_corpus", "New", tmp_path / "all.zip")
    stand_in = User.objects.get(username="teammate (imported)")
    renamed = {"teammate": stand_in.username}
    assert layers_of(new) == {(name, renamed.get(who, who)): layer for (name, who), layer in work.items()}
    assert not stand_in.is_active and not stand_in.has_usable_password()
    assert Membership.objects.count() == memberships
    assert not new.assignments.filter(status="started").exists()
    said = capsys.readouterr().out
    assert "teammate is not a member" in said and "Creation times are counted" in said


def test_plain_texts_in_a_persons_folder_are_texts(project, upload):
    upload(("a.zip", zip_of({"annotators/annotator/a.txt": YESTERDAY})))
    assert not project.documents.get().started


def test_a_text_with_no_date_says_so_and_takes_one_later(project, upload):
    def value_of_yesterday():
        run_job(Job.objects.get(state="queued").pk)
        return load(project.documents.get()).annotations.tagged("TIMEX3")[-1].attrs.get("value")

    Project.objects.update(suggestions="rules", parser="bundled")
    assert "no creation date" in upload(text=YESTERDAY)[0]["message"]
    assert value_of_yesterday() != "2023-10-03"
    assert "now has this creation date" in upload(text=YESTERDAY, created="۱۴۰۲/۷/۱۲")[0]["message"]
    assert value_of_yesterday() == "2023-10-03"
    assert "keeps the creation date" in upload(text=YESTERDAY, created="1999")[0]["message"]
    assert project.documents.get().created == "2023-10-04"


def test_a_started_document_is_not_given_a_date(project, annotator, upload):
    upload(text=YESTERDAY)
    start_layer(document=project.documents.get(), owner=annotator, actor=annotator)
    assert "Someone has started it" in upload(text=YESTERDAY, created="2023-10-04")[0]["message"]
    assert not project.documents.get().created
