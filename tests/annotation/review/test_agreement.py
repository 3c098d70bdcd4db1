import csv
import json

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.urls import reverse
from lxml import html

from annotation.cli import run_file_command
from annotation.jobs.models import Job
from annotation.jobs.queueing import cancel
from annotation.layers.writing import set_finished
from annotation.projects.models import Project
from annotation.review import agreement
from annotation.server.demo_project import ACCOUNTS, FILES


@pytest.fixture
def ask(client_of, curator, project):
    client = client_of(curator)
    return lambda name, query="": client.get(name if "/" in name else reverse(name, args=[project.pk]) + query)


@pytest.fixture
def doubled(hand_in, annotator, teammate):
    hand_in(annotator, {"e1": "باران", "e2": "صدمه … زد", "e3": "بسته شد"}, "e1 BEFORE e2")
    return hand_in(teammate, {"e1": "باران", "e2": "زد", "e7": ("بسته شد", {"class": "STATE"})}, "e2 AFTER e1")


def test_there_are_no_figures_until_two_have_finished(ask, doubled):
    set_finished(layer=doubled, finished=False)
    assert "nothing to compare" in ask("agreement").text
    assert ask("api-agreement").json()["event_token_f1"] is None


def test_the_page_the_api_and_the_csv_give_the_same_figures(ask, doubled):
    figures = ask("api-agreement").json()
    assert (figures["event_exact_f1"], figures["link_f1"], figures["timex_overlap_f1"]) == (66.7, 100, None)
    page = html.fromstring(ask("agreement").text)
    assert page.xpath("string(//tr[th='Events, exact']/td)") == "66.7"
    assert page.xpath("string(//tr[th='Times, exact']/td)") == "no data"
    rows = {row["measure"]: row for row in csv.DictReader(ask("api-agreement-csv").content.decode().splitlines())}
    assert (rows["event_exact_f1"]["percent"], rows["class"]["agreed"], rows["class"]["of"]) == ("66.7", "2", "3")
    assert [cell["count"] for cell in ask("api-confusions").json()["results"] if cell["table"] == "class"] == [2, 1]


def test_a_cell_opens_its_examples_and_each_opens_in_either_layer(ask, doubled):
    [address] = html.fromstring(ask("agreement").text).xpath("//td[@class='other']/a/@href")
    page = html.fromstring(ask(address).text)
    assert page.xpath("//mark/text()") == ["بسته شد"]
    assert "<b>جاده</b>" in page.text_content()
    assert f"layer={doubled.pk}&mark=e7" in page.xpath("//tbody//a/@href")[1]


def test_three_annotators_get_a_table_of_pairs(ask, doubled, hand_in, admin):
    hand_in(admin, {"e1": "باران"})
    page = html.fromstring(ask("agreement").text)
    overall, *pairs = page.xpath("//tbody/tr/th/a")
    assert (overall.get("aria-current"), len(pairs), page.xpath("//table[@class='confusion']")) == ("page", 3, [])
    assert "Not marked" in ask("agreement", pairs[-1].get("href")).text


def test_a_report_is_kept_until_a_layer_changes(ask, doubled, hand_in, teammate, project):
    ask("agreement")
    measured = agreement.AgreementReport.objects.get().measured_at
    ask("agreement")
    assert agreement.AgreementReport.objects.get().measured_at == measured
    hand_in(teammate, {"e1": "سیل"})
    assert ask("api-agreement").json()["event_overlap_f1"] == 0


def test_a_large_project_is_measured_by_one_job(run_jobs, ask, doubled, monkeypatch):
    monkeypatch.setattr(agreement, "MOST_LAYERS_AT_ONCE", 1)
    assert "being compared" in ask("agreement").text
    assert ask("api-agreement").status_code == ask("api-agreement-csv").status_code == 202
    run_jobs()
    assert (Job.objects.get().state, ask("api-agreement").json()["event_exact_f1"]) == ("done", 66.7)


def test_a_cancelled_measurement_is_not_started_again_by_looking(ask, doubled, monkeypatch):
    monkeypatch.setattr(agreement, "MOST_LAYERS_AT_ONCE", 1)
    ask("api-agreement")
    cancel(Job.objects.get())
    assert ask("api-agreement").json() == {"job": Job.objects.get().pk}


def test_the_page_and_the_command_agree_on_imported_layers(transactional_db, client_of, capsys):
    folders = [FILES / account for account in ACCOUNTS]
    run_file_command("agreement", [*map(str, folders), "--json"])
    printed = json.loads(capsys.readouterr().out)
    for folder in folders:
        call_command("import_corpus", "Demo", folder, "--as", folder.name)
    client = client_of(User.objects.create_superuser("root"))
    assert client.get(reverse("api-agreement", args=[Project.objects.get().pk])).json() == printed
    assert (printed["event_token_f1"], printed["event_exact_f1"]) == (94.5, 87.9)
