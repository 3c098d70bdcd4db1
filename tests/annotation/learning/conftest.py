import pytest
from django.contrib.auth.models import User

from annotation.jobs.models import Job
from annotation.projects.models import Project, Role
from annotation.server.demo_project import ensure_demo


@pytest.fixture
def demo(transactional_db):
    """Six finished documents and three that nobody has started, none of them parsed yet."""
    ensure_demo()
    Job.objects.all().delete()
    return Project.objects.get()


@pytest.fixture
def lead(demo, client_of):
    user = User.objects.create_user("lead")
    demo.memberships.create(user=user, role=Role.ADMIN)
    return client_of(user)
