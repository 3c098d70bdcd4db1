"""Every test can start with a project, one person in each role, and an outsider."""

import pytest
from django.conf import settings
from django.contrib.auth.models import User
from django.test import Client
from hypothesis import settings as hypothesis_settings

from annotation.jobs.models import Job
from annotation.jobs.running import run_job
from annotation.layers.storage import add_document
from annotation.projects.models import Project, Role
from benchmarks.chromium import chromium
from corpus.document import Annotations, Document, creation_time

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
hypothesis_settings.load_profile("seeded")

PASSWORD = "a long test password"
TEXT = "دیروز باران بارید. باران صدمه زیادی خواهد زد."


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "transactional_db", "live_server"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")


@pytest.fixture
def project(db):
    return Project.objects.create(name="Rain")


def person(name, project=None, role=None):
    user = User.objects.create_user(name, password=PASSWORD)
    if project:
        project.memberships.create(user=user, role=role)
    return user


@pytest.fixture
def admin(project):
    """The project's admin, who is not the site's."""
    return person("lead", project, Role.ADMIN)


@pytest.fixture
def curator(project):
    return person("curator", project, Role.CURATOR)


@pytest.fixture
def annotator(project):
    return person("annotator", project, Role.ANNOTATOR)


@pytest.fixture
def teammate(project):
    return person("teammate", project, Role.ANNOTATOR)


@pytest.fixture
def outsider(db):
    return person("outsider")


@pytest.fixture
def document(project):
    """Not parsed yet."""
    source = Document("rain", TEXT, annotations=Annotations.of([creation_time("2018-09-30")]))
    return add_document(project=project, source=source)


@pytest.fixture
def client_of():
    def sign_in(user):
        client = Client()
        client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
        return client

    return sign_in


@pytest.fixture
def run_jobs(transactional_db):
    """Runs what is queued, and what that queues, as a worker would."""

    def drain():
        while job := Job.objects.filter(state=Job.State.QUEUED).order_by("id").first():
            run_job(job.pk)

    return drain


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page_of(browser, live_server, client_of):
    """page_of(user, locale="fa") is a signed-in tab on the live server. A script error fails the test."""
    contexts, errors = [], []

    def open_page(user, **options):
        context = browser.new_context(base_url=live_server.url, **options)
        contexts.append(context)
        session = client_of(user).cookies[settings.SESSION_COOKIE_NAME]
        context.add_cookies([{"name": session.key, "value": session.value, "url": live_server.url}])
        context.on("weberror", lambda event: errors.append(event.error))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
