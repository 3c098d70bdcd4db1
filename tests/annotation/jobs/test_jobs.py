import time
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from annotation.jobs import queueing
from annotation.jobs.models import Job
from annotation.jobs.registry import Kind
from annotation.jobs.running import Run, claim, run_job
from annotation.projects.models import Project
from corpus.errors import Refusal

pytestmark = pytest.mark.django_db(transaction=True)


def work(run, how):
    if how == "refuse":
        raise Refusal("Too few documents.")
    if how == "crash":
        raise KeyError("secret")
    if how == "cancel":
        queueing.cancel(run.job)
        for _ in range(100):
            run.progress(0.5, "waiting")
            time.sleep(0.05)
        Project.objects.create(name="never stopped")
    with run.finish() as result:
        result["project"] = Project.objects.create(name=f"attempt {run.job.attempt}").pk


WORK = Kind("test", "Test", f"{__name__}.work")


@pytest.fixture
def enqueue(project, admin):
    return lambda how="succeed": queueing.enqueue(WORK, project=project, actor=admin, how=how)


def made():
    return list(Project.objects.exclude(name="Rain").values_list("name", flat=True))


def lose(job):
    """Its worker claims it and is not heard of again."""
    run = Run(claim(job.pk))
    Job.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    queueing.reclaim_lost()
    return run


def test_a_job_delivered_twice_runs_once(enqueue):
    job = enqueue()
    run_job(job.pk)
    run_job(job.pk)
    assert (made(), Job.objects.get().state) == (["attempt 1"], "done")


def test_a_worker_that_lost_its_lease_commits_nothing(enqueue):
    job = enqueue()
    late = lose(job)
    second = Run(claim(job.pk))
    late.execute()
    second.execute()
    assert made() == ["attempt 2"]


def test_a_job_that_keeps_killing_workers_fails_and_can_be_tried_again(enqueue):
    job = enqueue()
    for _ in range(queueing.MOST_LOSSES):
        lose(job)
    assert "stopped 3 times" in Job.objects.get(state="failed").error
    queueing.retry(job)
    run_job(job.pk)
    assert made() == ["attempt 4"]


def test_cancelling_stops_a_running_job(enqueue):
    run_job(enqueue("cancel").pk)
    assert (made(), Job.objects.get().state) == ([], "cancelled")


@pytest.mark.parametrize(("how", "reason"), [("refuse", "Too few documents."), ("crash", "Something went wrong")])
def test_a_failure_is_told_in_plain_words(enqueue, client_of, admin, how, reason):
    job = enqueue(how)
    run_job(job.pk)
    page = client_of(admin).get(reverse("job", args=[job.pk])).text
    assert reason in page and "secret" not in page and "Traceback" not in page


def test_a_curator_watches_and_an_admin_cancels(enqueue, client_of, admin, curator, annotator):
    job = enqueue()
    people = [client_of(user) for user in (annotator, curator, admin)]
    assert [client.get(reverse("api-job", args=[job.pk])).status_code for client in people] == [404, 200, 200]
    assert [client.post(reverse("api-cancel-job", args=[job.pk])).status_code for client in people] == [404, 404, 200]
