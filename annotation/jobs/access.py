from django.db.models import Q, QuerySet

from annotation.jobs.models import Job
from annotation.projects.access import Visitor, projects_for
from annotation.projects.models import Role


def jobs_for(user: Visitor, role: Role = Role.CURATOR) -> QuerySet[Job]:
    """The jobs of projects in which she has that role, and those that she started as a curator."""
    own = Q(actor=user.pk, actor__isnull=False, project__in=projects_for(user, Role.CURATOR))
    visible = own | Q(project__in=projects_for(user, role))
    return Job.objects.filter(visible | Q(project=None) if user.is_superuser else visible)
