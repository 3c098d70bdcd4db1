from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.accounts.models import Invitation, digest, new_key
from annotation.projects.access import role_of
from annotation.projects.models import Project, Role
from corpus.errors import Refusal


def invite(*, project: Project, inviter: User, role: int = Role.ANNOTATOR, note: str = "") -> tuple[Invitation, str]:
    """The invitation and its link's path, which can't be shown again."""
    key = new_key()
    invitation = project.invitations.create(inviter=inviter, role=role, note=note, digest=digest(key))
    return invitation, reverse("join", args=[key])


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now(), project__deleted_at=None, inviter__is_active=True)


def find_invitation(key: str) -> Invitation | None:
    """It holds only while the one who made it could make it again."""
    found = open_invitations().filter(digest=digest(key)).first()
    return found if found and role_of(found.inviter, found.project) == Role.ADMIN else None


@transaction.atomic
def accept(*, invitation: Invitation, user: User) -> None:
    """Saves a new user too. A member keeps the higher of her two roles."""
    if not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
        raise Refusal(_("Someone has just used this invitation."))
    if user.pk is None:
        user.save()
    invitation.project.memberships.get_or_create(user=user)
    invitation.project.memberships.filter(user=user, role__lt=invitation.role).update(role=invitation.role)
