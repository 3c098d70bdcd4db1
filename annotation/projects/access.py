"""Who may see what. Every view starts from one of these querysets, so the rest is a 404."""

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Q, QuerySet

from annotation.layers.models import Layer
from annotation.projects.models import Document, Project, Role

Visitor = User | AnonymousUser


def projects_for(user: Visitor, role: Role = Role.ANNOTATOR) -> QuerySet[Project]:
    """The projects in which she has that role or a higher one. The site's admins are admins of all."""
    projects = Project.objects.filter(deleted_at=None)
    if user.is_superuser:
        return projects
    return projects.filter(memberships__user=user.pk, memberships__role__gte=role)


def role_of(user: Visitor, project: Project) -> Role | None:
    if user.is_superuser:
        return Role.ADMIN
    membership = project.memberships.filter(user=user.pk).first()
    return Role(membership.role) if membership else None


def documents_for(user: Visitor, role: Role = Role.ANNOTATOR) -> QuerySet[Document]:
    return Document.objects.filter(project__in=projects_for(user, role), deleted_at=None)


def layers_for(user: Visitor) -> QuerySet[Layer]:
    """An annotator sees her own layers alone: never another's, and never the gold."""
    own = Q(owner=user.pk, owner__isnull=False, document__project__in=projects_for(user))
    return Layer.objects.filter(
        own | Q(document__project__in=projects_for(user, Role.CURATOR)), document__deleted_at=None
    )
