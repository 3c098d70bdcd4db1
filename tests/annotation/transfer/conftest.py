import pytest
from django.urls import reverse

from annotation.jobs.running import run_job
from tests.annotation.transfer.sending import uploaded


@pytest.fixture
def upload(project, curator, client_of):
    """Sends files through the API, runs their import, and returns its report."""
    client = client_of(curator)

    def send(*files, **fields):
        answer = client.post(reverse("api-uploads", args=[project.pk]), {"files": uploaded(*files), **fields})
        assert answer.status_code == 202, answer.json()
        run_job(answer.json()["job"])
        return client.get(reverse("api-upload-report", args=[answer.json()["id"]])).json()["results"]

    return send
