"""Who may see what. Every view starts from one of these querysets, so the rest is a 404."""

from typing import cast

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from annotation.layers.models import Layer
from annotation.projects.models import Assignment, Document, Membership, Project, Role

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


def project_or_404(user: Visitor, pk: int, role: Role = Role.ANNOTATOR) -> Project:
    return get_object_or_404(projects_for(user, role), pk=pk)


def curates(user: Visitor, project: Project) -> bool:
    return (role_of(user, project) or 0) >= Role.CURATOR


def deleted_projects_for(user: Visitor) -> QuerySet[Project]:
    """The ones that she may restore."""
    projects = Project.objects.exclude(deleted_at=None)
    return projects if user.is_superuser else projects.filter(memberships__user=user.pk, memberships__role=Role.ADMIN)


def may_create_projects(user: Visitor) -> bool:
    return user.is_superuser or Membership.objects.filter(user=user.pk, role=Role.ADMIN).exists()


def assignments_for(user: Visitor, project: Project) -> QuerySet[Assignment]:
    """An annotator sees her own alone."""
    return project.assignments.all() if curates(user, project) else project.assignments.filter(user=user.pk)


def signed_in(request: HttpRequest) -> User:
    """The user of a view that only those who are signed in can reach."""
    return cast(User, request.user)
