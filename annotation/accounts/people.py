"""What an admin does to members and their accounts."""

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from annotation.projects.access import Visitor, projects_for
from annotation.projects.models import Membership, Project, Role
from annotation.projects.work import withdraw_the_absent
from corpus.errors import Refusal


def known_to(admin: Visitor) -> QuerySet[User]:
    """The people of the projects that she runs. She can add them to another; anyone else needs an invitation."""
    everyone = User.objects.order_by("username")
    if admin.is_superuser:
        return everyone
    return everyone.filter(pk__in=Membership.objects.filter(project__in=projects_for(admin, Role.ADMIN)).values("user"))


def managed_by(admin: Visitor) -> QuerySet[User]:
    """The accounts that she may reset or deactivate: a reset link must open nothing that is closed to her."""
    others = known_to(admin).exclude(pk=admin.pk or 0)
    if admin.is_superuser:
        return others
    elsewhere = Membership.objects.exclude(project__in=projects_for(admin, Role.ADMIN))
    return others.filter(is_superuser=False).exclude(pk__in=elsewhere.values("user"))


def add_member(*, project: Project, user: User, role: int = Role.ANNOTATOR) -> Membership:
    membership, is_new = project.memberships.get_or_create(user=user, defaults={"role": role})
    if not is_new:
        raise Refusal(_("{name} is already in this project.").format(name=user.username))
    return membership


def change_role(*, membership: Membership, role: int, actor: User) -> None:
    _spare(actor, membership)
    membership.role = role
    membership.save(update_fields=["role"])


@transaction.atomic
def remove_member(*, membership: Membership, actor: User) -> None:
    """Her layers stay, and what she hasn't finished goes to others."""
    _spare(actor, membership)
    membership.delete()
    withdraw_the_absent(membership.project)


def _spare(actor: User, membership: Membership) -> None:
    if membership.user_id == actor.pk and not actor.is_superuser:
        raise Refusal(_("Ask another admin to change your own role, so that the project always has one."))


@transaction.atomic
def change_account(*, user: User, **flags: bool) -> None:
    """Sets is_active or is_superuser. Her layers stay, and work that she can no longer do goes to others."""
    User.objects.filter(pk=user.pk).update(**flags)
    user.refresh_from_db()
    for project in Project.objects.filter(pk__in=user.assignments.values("project")):
        withdraw_the_absent(project)


class ResetTokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: User, timestamp: int) -> str:
        """A link also dies when its account gains access that the link's maker may not have."""
        projects = sorted(user.memberships.values_list("project", flat=True))
        return f"{super()._make_hash_value(user, timestamp)}{projects}{user.is_superuser}{user.is_active}"


def reset_path(user: User) -> str:
    if not user.is_active:
        raise Refusal(_("This account is deactivated. Activate it first."))
    return reverse(
        "reset-password", args=[urlsafe_base64_encode(str(user.pk).encode()), ResetTokens().make_token(user)]
    )


def public_link(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
