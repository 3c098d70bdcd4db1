from django.db import models
from django.utils.translation import gettext as _

from annotation.layers.models import Layer
from annotation.projects.models import LANGUAGES, Project

PARTS = ("tagger", "relations")
# What Document.proposed_by holds when none of the project's own models made the proposals.
BY_STARTER, BY_RULES, BY_NOBODY = "starter", "rules", "none"


class ModelVersion(models.Model):
    project = models.ForeignKey(Project, models.CASCADE, related_name="model_versions")
    number = models.PositiveIntegerField()
    lang = models.CharField(max_length=2, choices=LANGUAGES)
    is_live = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    artifact = models.FileField(upload_to="models")
    settings = models.JSONField()  # parts, encoder, from_scratch
    document_count = models.PositiveIntegerField()
    verdict = models.TextField()  # why it did or did not go live by itself
    scores = models.JSONField()  # the overall figures: see annotation.learning.assessment
    details = models.JSONField()  # tables and their examples
    learnt_from = models.JSONField()  # [layer id, layer version] for each document
    fingerprints = models.JSONField()  # of the texts that it or its starter learnt from
    held_out = models.JSONField()  # the fingerprints that no version may learn from

    BULK = ("details", "learnt_from", "fingerprints", "held_out")

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["project", "number"], name="one_model_per_number"),
            models.UniqueConstraint(
                fields=["project", "lang"], condition=models.Q(is_live=True), name="one_live_model"
            ),
        ]

    def __str__(self) -> str:
        return _("Model {number}").format(number=self.number)

    @property
    def tag(self) -> str:
        """For Document.proposed_by."""
        return f"model {self.number}"

    @property
    def headline(self) -> list[float | None]:
        names = ("corrections_per_100_events", "event_token_f1", "event_event_accuracy")
        return [self.scores["new"].get(name) for name in names]


class Effort(models.Model):
    """How much correcting the proposed events needed, counted when an annotator finishes."""

    layer = models.OneToOneField(Layer, models.CASCADE, primary_key=True, related_name="effort")
    corrections = models.PositiveIntegerField()
    events = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.corrections} / {self.events}"
