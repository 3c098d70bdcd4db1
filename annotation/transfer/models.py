import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from annotation.jobs.models import Job
from annotation.projects.models import LANGUAGES, Document, Project
from corpus.formats.report import Note


class Upload(models.Model):
    """Files, or a pasted text, on their way into a project."""

    class Purpose(models.TextChoices):
        AUTO = "auto", _("Plain texts to annotate, annotated files as gold")
        TEXTS = "texts", _("Texts to annotate, without any annotations that they have")
        GOLD = "gold", _("Gold annotations")
        ANNOTATOR = "annotator", _("An annotator's work")

    project = models.ForeignKey(Project, models.CASCADE, related_name="uploads")
    job = models.OneToOneField(Job, models.SET_NULL, null=True, related_name="upload")
    label = models.TextField()
    purpose = models.CharField(max_length=9, choices=Purpose, default=Purpose.AUTO)
    annotator = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    created = models.TextField(blank=True)  # as typed, for the documents that have no creation time
    lang = models.CharField(max_length=2, choices=LANGUAGES, blank=True)
    title = models.TextField(blank=True)
    # What is still to be read. All three are emptied once it has been.
    text = models.TextField(blank=True)
    files = models.JSONField(default=list)  # the name that each came with, and its name in the storage
    paths = models.JSONField(default=list)  # on the server, from import_corpus
    added_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.label

    def get_absolute_url(self) -> str:
        return reverse("upload-report", args=[self.project_id, self.pk])

    def totals(self) -> dict[str, int]:
        counted = dict(self.lines.order_by().values_list("status").annotate(models.Count("pk")))
        return {status: counted.get(status, 0) for status in Line.Status.values}


class Line(models.Model):
    """What came of one file, or of one document in it."""

    class Status(models.TextChoices):
        ADDED = "added", _("Added")
        DUPLICATE = "duplicate", _("Already here")
        FAILED = "failed", _("Not read")
        SKIPPED = "skipped", _("Not a document")

    upload = models.ForeignKey(Upload, models.CASCADE, related_name="lines")
    number = models.PositiveIntegerField()
    place = models.TextField()
    status = models.CharField(max_length=9, choices=Status)
    message = models.TextField(blank=True)
    document = models.ForeignKey(Document, models.SET_NULL, null=True, related_name="+")
    counts = models.JSONField(default=dict)  # by tag
    notes_json = models.JSONField(default=list)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["upload", "number"], name="one_line_per_number")]

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"

    @property
    def notes(self) -> list[Note]:
        return msgspec.convert(self.notes_json, list[Note])
