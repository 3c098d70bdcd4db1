import msgspec
from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from annotation.projects.models import Document
from corpus.document import Annotations
from corpus.edits import Operation

FORMAT = 1  # of a layer's JSON and its revisions' operations
_ANNOTATIONS = msgspec.json.Decoder(Annotations)
_OPERATIONS = msgspec.json.Decoder(list[Operation])


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Layer(models.Model):
    """One person's annotations of a document, or the gold ones. Only annotation.layers.writing changes them."""

    document = models.ForeignKey(Document, models.CASCADE, related_name="layers")
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="layers")  # None: gold
    version = models.PositiveIntegerField(default=0)
    format = models.PositiveSmallIntegerField(default=FORMAT)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    working_seconds = models.FloatField(default=0)  # the time between edits, long pauses left out
    json = models.TextField(default="{}")  # large: lists should defer it

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["document", "owner"], name="one_layer_per_person"),
            models.UniqueConstraint(fields=["document"], condition=models.Q(owner=None), name="one_gold_layer"),
        ]

    def __str__(self) -> str:
        return str(self.owner or _("Gold"))

    @property
    def is_gold(self) -> bool:
        return self.owner_id is None

    @property
    def annotations(self) -> Annotations:
        return _ANNOTATIONS.decode(self.json)


class Revision(models.Model):
    """One change of a layer. Rows are only ever added."""

    class Kind(models.TextChoices):
        START = "start", _("Started from the proposals")
        IMPORT = "import", _("Imported")
        MERGE = "merge", _("Merged")
        EDIT = "edit", _("Edited")
        UNDO = "undo", _("Undone")
        REDO = "redo", _("Redone")
        RESTORE = "restore", _("Restored")

    layer = models.ForeignKey(Layer, models.CASCADE, related_name="revisions")
    version = models.PositiveIntegerField()  # the layer's, after this change
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    kind = models.CharField(max_length=8, choices=Kind)
    request_id = models.CharField(max_length=100)
    client = models.CharField(max_length=100, blank=True)  # a browser tab: its own edits never clash
    note = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    operations_json = models.TextField()
    inverse_json = models.TextField()

    class Meta:
        ordering = ["version"]
        constraints = [
            models.UniqueConstraint(fields=["layer", "version"], name="one_revision_per_version"),
            models.UniqueConstraint(fields=["layer", "request_id"], name="one_revision_per_request"),
        ]

    def __str__(self) -> str:
        return f"{self.version}: {self.get_kind_display()}"

    @property
    def operations(self) -> list[Operation]:
        return _OPERATIONS.decode(self.operations_json)

    @property
    def inverse(self) -> list[Operation]:
        return _OPERATIONS.decode(self.inverse_json)
