import hashlib
import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from annotation.projects.models import Project, Role


def new_key() -> str:
    return secrets.token_hex(20)


def digest(key: str) -> str:
    """What is stored of a key, so that a copy of the database lets nobody in."""
    return hashlib.sha256(key.encode()).hexdigest()


def in_a_week() -> datetime:
    return timezone.now() + timedelta(days=7)


class ApiToken(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="api_tokens")
    name = models.CharField(_("name"), max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    used_on = models.DateField(null=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name


class Invitation(models.Model):
    """A link that lets one person join a project. It is deleted when she does."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="invitations")
    role = models.PositiveSmallIntegerField(_("role"), choices=Role, default=Role.ANNOTATOR)
    note = models.CharField(_("who it is for"), max_length=100, blank=True)
    digest = models.CharField(max_length=64, unique=True)
    inviter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    expires_at = models.DateTimeField(default=in_a_week)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.note or self.get_role_display()
