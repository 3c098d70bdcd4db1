from django.conf import settings
from django.db import models

from annotation.layers.models import Layer
from annotation.projects.models import Document, Project


class Adjudication(models.Model):
    """How a gold layer came about. The differences are computed from its sources, never stored."""

    gold = models.OneToOneField(Layer, models.CASCADE, primary_key=True, related_name="adjudication")
    stage = models.CharField(max_length=6, choices=Document.Stage)  # the document's, when the sources were merged
    # Keys of places where the annotators agree, but came to do so after the gold was made otherwise.
    overtaken = models.JSONField(default=list)
    # An annotator's layer has been touched since the merge. Only these need be examined for staleness.
    may_be_stale = models.BooleanField(default=True)

    class Meta:
        indexes = [models.Index(fields=["gold"], condition=models.Q(may_be_stale=True), name="may_be_stale")]

    def __str__(self) -> str:
        return str(self.gold.document)

    @property
    def is_out_for_linking(self) -> bool:
        """The marks are settled, and the links that the annotators give them are not merged yet."""
        return self.stage == Document.Stage.EVENTS and self.gold.document.stage == Document.Stage.LINKS


class Source(models.Model):
    """An annotator's layer, at the version that was merged."""

    adjudication = models.ForeignKey(Adjudication, models.CASCADE, related_name="sources")
    layer = models.OneToOneField(Layer, models.CASCADE, related_name="merged")
    version = models.PositiveIntegerField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.layer} at {self.version}"


class Decision(models.Model):
    """A curator's answer to one difference. What it did to the gold is in the gold's history."""

    class Choice(models.TextChoices):
        VERSION = "version"
        NONE = "none"
        OWN = "own"

    adjudication = models.ForeignKey(Adjudication, models.CASCADE, related_name="decisions")
    key = models.CharField(max_length=16)
    choice = models.CharField(max_length=7, choices=Choice)
    reason = models.TextField(blank=True)
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    made_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["adjudication", "key"], name="one_decision_per_difference")]

    def __str__(self) -> str:
        return f"{self.key}: {self.choice}"


class AgreementReport(models.Model):
    """A project's agreement, as last measured."""

    project = models.OneToOneField(Project, models.CASCADE, primary_key=True, related_name="agreement_report")
    basis = models.CharField(max_length=200)  # changes whenever the layers that it was measured on do
    measured_at = models.DateTimeField(auto_now=True)
    summaries = models.TextField()  # JSON: the overall Summary, then each pair's

    def __str__(self) -> str:
        return str(self.project)


class ConfusionCell(models.Model):
    report = models.ForeignKey(AgreementReport, models.CASCADE, related_name="cells")
    pair = models.PositiveIntegerField()  # its place among the report's pairs
    table = models.CharField(max_length=20)
    labels = models.JSONField()  # the first annotator's and the second's; null for "not marked"
    count = models.PositiveIntegerField()
    examples = models.JSONField()  # the first few hundred

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.table}: {self.labels}"
