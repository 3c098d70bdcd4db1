import re
from pathlib import Path

import pytest
from django.urls import reverse

from annotation.cli import run_file_command
from annotation.layers.storage import load
from annotation.layers.writing import edit, finish, start_layer
from annotation.learning.assessment import judge
from annotation.learning.material import choose_held_out
from annotation.learning.requests import request_preannotation
from annotation.projects.models import Project
from corpus.edits import Remove
from corpus.formats import read

pytestmark = pytest.mark.xdist_group("learning")


def proposers(project):
    return dict(project.documents.filter(started=False).values_list("name", "proposed_by"))


def test_retrain_go_live_roll_back_and_download(demo, lead, run_jobs, tmp_path):
    lead.post(reverse("retrain", args=[demo.pk]))
    lead.post(reverse("retrain", args=[demo.pk]))
    run_jobs()
    version = demo.model_versions.get()
    assert (version.document_count, version.scores["documents"], version.scores["folds"]) == (6, 6, 3)
    assert version.scores["new"]["event_token_f1"] > 80 and version.scores["against_live"]["live"]["link_f1"]

    lead.post(reverse("model-live", args=[demo.pk, version.pk]))
    run_jobs()
    assert proposers(demo) == {"festival": "model 1", "rain": "model 1", "bridge": "starter"}
    lead.post(reverse("starter-live", args=[demo.pk]))
    run_jobs()
    assert set(proposers(demo).values()) == {"starter"}

    page = lead.get(reverse("model", args=[demo.pk, version.pk])).text
    cell = re.search(r'href="([^"]+/class/\d+/)"', page)[1]
    assert "?layer=" in lead.get(cell).text

    (tmp_path / "model.zip").write_bytes(lead.get(reverse("api-model-download", args=[demo.pk, version.pk])).getvalue())
    (tmp_path / "text.txt").write_text("باران بارید.", encoding="utf-8")
    run_file_command("annotate", [f"{tmp_path}/text.txt", "-o", f"{tmp_path}/out", "--model", f"{tmp_path}/model.zip"])
    assert read(tmp_path / "out")[0].annotations.tagged("EVENT")


def test_a_damaged_model_fails_its_job_but_leaves_proposals(demo, lead, run_jobs):
    lead.post(reverse("retrain", args=[demo.pk]), {"parts": "tagger"})
    run_jobs()
    version = demo.model_versions.get()
    assert "event_event_accuracy" not in version.scores["new"]
    version.artifact.name += ".cut"
    Path(version.artifact.path).write_bytes(b"PK")
    version.save()
    lead.post(reverse("model-live", args=[demo.pk, version.pk]))
    run_jobs()
    assert "Model 1 can't be opened" in demo.jobs.first().error
    assert set(proposers(demo).values()) == {"starter"}


def test_likely_mistakes_and_the_learning_curve(demo, lead, run_jobs):
    layer = demo.documents.get(name="library").layers.get()
    layer.json = layer.json.replace("REPORTING", "PERCEPTION")
    layer.save()
    for name in ("find-mistakes", "draw-curve"):
        lead.post(reverse(name, args=[demo.pk]))
    run_jobs()
    mistakes = lead.get(reverse("mistakes", args=[demo.pk])).context["places"]
    assert ("گفت", "Perception", "Reporting") in {(each["words"], each["gold"], each["system"]) for each in mistakes}
    points = lead.get(reverse("curve", args=[demo.pk])).context["result"]["points"]
    assert (points[0]["documents"], points[-1]["documents"]) == (0, 5)


@pytest.mark.parametrize(("setting", "origins"), [("none", set()), ("rules", {"rule"}), ("model", {"model"})])
def test_the_suggestions_setting(project, document, run_jobs, setting, origins):
    Project.objects.update(suggestions=setting)
    request_preannotation(project=project, actor=None)
    run_jobs()
    proposals = load(project.documents.get())
    assert {event.origin for event in proposals.annotations.tagged("EVENT")} == origins
    assert proposals.created == "2018-09-30" and proposals.analysis


def test_finishing_counts_corrections_and_retrains_when_due(project, document, annotator, admin, client_of, run_jobs):
    Project.objects.update(retrain_every=1, suggestions="rules")
    request_preannotation(project=project, actor=None)
    run_jobs()
    layer = start_layer(document=Project.objects.get().documents.get(), owner=annotator, actor=annotator)
    events = layer.annotations.tagged("EVENT")
    edit(layer=layer, actor=annotator, operations=[Remove(events[0].id)], base_version=1)
    finish(layer=layer)
    assert (layer.effort.corrections, layer.effort.events) == (1, len(events) - 1)
    run_jobs()
    page = client_of(admin).get(reverse("models", args=[project.pk])).text
    assert "<polyline" in page and "Training needs at least 2 finished documents" in page


def test_held_out_texts_stay_held_out_and_were_never_learnt():
    held, learnt = set(), set()
    for size in range(2, 80):
        present = {f"{number * 7919 % 1000:03}" for number in range(size)}
        now = choose_held_out(present, held, learnt)
        held, learnt, before = now, learnt | (present - now), held
        assert before <= held and held.isdisjoint(learnt) and bool(held) == (size >= 15)
    assert len(held) == 15


@pytest.mark.parametrize(("corrections", "accuracy", "goes_live"), [(31, 69, True), (33, 80, False), (20, 67, False)])
def test_only_a_model_that_is_no_worse_goes_live(corrections, accuracy, goes_live):
    live = {"corrections_per_100_events": 30, "event_event_accuracy": 70}
    assert judge(dict(zip(live, (corrections, accuracy), strict=True)), live)[0] == goes_live
