from django.conf import settings
from django.core.validators import MaxValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from annotation.jobs.models import Job
from annotation.projects.models import Project
from annotation.transfer.exporting import SELECTIONS
from annotation.transfer.forms import FORMAT_CHOICES
from corpus.formats.sources import file_stem

LAYER_CHOICES = [(name, SELECTIONS[name]) for name in ("finished", "gold")]  # one layer for each document


class Release(models.Model):
    """What was asked for, and what its job made. Nothing changes once `frozen_at` is set."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="releases")
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    job = models.OneToOneField(Job, models.SET_NULL, null=True, related_name="release")
    created_at = models.DateTimeField(auto_now_add=True)

    name = models.CharField(_("version"), max_length=60, help_text=_("Such as 1.0."))
    to = models.CharField(_("format"), max_length=20, choices=FORMAT_CHOICES, default="iso-timeml")
    layers = models.CharField(_("layers"), max_length=10, choices=LAYER_CHOICES, default="finished")
    licence = models.CharField(
        _("licence"), max_length=200, help_text=_("Such as CC BY-SA 4.0. The terms of the texts must allow it.")
    )
    authors = models.CharField(_("authors"), max_length=500, blank=True, help_text=_("As they should be cited."))
    description = models.TextField(
        _("description"),
        max_length=10_000,
        blank=True,
        help_text=_("Where the texts come from, whom to credit, and where the work departs from the guideline."),
    )
    card_language = models.CharField(
        _("language of the data card"), max_length=2, choices=settings.LANGUAGES, default="en"
    )
    dev_percent = models.PositiveSmallIntegerField(_("dev (%)"), default=10, validators=[MaxValueValidator(100)])
    test_percent = models.PositiveSmallIntegerField(_("test (%)"), default=10, validators=[MaxValueValidator(100)])
    split_afresh = models.BooleanField(
        _("split afresh"),
        default=False,
        help_text=_("Otherwise each text stays in the part that it was in, so that scores can be compared."),
    )
    model_labelled = models.JSONField(default=list)  # usernames, and provenance.IMPORTED_GOLD
    versions = models.JSONField()  # [layer id, its version] for each document, as they stood when it was asked for

    frozen_at = models.DateTimeField(null=True)
    archive = models.FileField(upload_to="releases")
    sha256 = models.CharField(max_length=64, blank=True)
    size = models.PositiveBigIntegerField(null=True)  # bytes
    parts = models.JSONField(default=dict)  # how many documents each has
    placed = models.JSONField(default=dict)  # the part of each text's fingerprint, those of earlier releases included
    card = models.JSONField(default=list)  # annotation.releases.sections.Section

    BULK = ("versions", "placed", "card")

    class Meta:
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["project", "name"], name="one_release_per_name")]

    def __str__(self) -> str:
        return f"{self.project} {self.name}"

    def get_absolute_url(self) -> str:
        return reverse("release", args=[self.project_id, self.pk])

    @property
    def file_name(self) -> str:
        return f"{file_stem(f'{self.project.name[:60]}-{self.name}')}.zip"


def latest_frozen(project: Project) -> Release | None:
    return project.releases.exclude(frozen_at=None).order_by("-frozen_at").defer(*Release.BULK).first()
