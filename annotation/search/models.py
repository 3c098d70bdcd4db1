"""The search index, which can always be made again from texts and layers, and the curators' bulk fixes."""

from django.conf import settings
from django.db import models

from annotation.projects.models import Document, Project

TEXT = 0  # in place of a layer's id: the document's own words
GOLD = 0  # in place of an owner's id
LONGEST_KEY = 200


class Indexed(models.Model):
    """A row about one layer of a document, or about its text."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="+", db_index=False)
    document = models.ForeignKey(Document, models.CASCADE, related_name="+", db_index=False)
    layer = models.BigIntegerField()

    class Meta:
        abstract = True


class Posting(Indexed):
    """Where one term occurs: annotation.search.terms says what the keys and places are."""

    owner = models.BigIntegerField(null=True)  # None for the text
    key = models.CharField(max_length=LONGEST_KEY)
    places = models.TextField()

    class Meta:
        # The first two give a term's rows in the order of the results, so a page reads only its own.
        indexes = [
            models.Index(fields=["project", "key", "document", "layer"], name="posting_by_key"),
            models.Index(
                fields=["project", "owner", "key", "document", "layer"],
                condition=models.Q(owner__isnull=False),
                name="posting_by_owner",
            ),
            # With the layer in it, PostgreSQL would read all of a layer's rows through it to find one key.
            models.Index(fields=["document"], name="posting_by_document"),
        ]

    def __str__(self) -> str:
        return self.key


class Labelling(Indexed):
    """How many of a layer's events have one lemma and one class."""

    owner = models.BigIntegerField()
    lemma = models.CharField(max_length=LONGEST_KEY)
    shown = models.CharField(max_length=LONGEST_KEY)  # the lemma with its spaces
    label = models.CharField(max_length=LONGEST_KEY)
    events = models.PositiveIntegerField()

    class Meta:
        indexes = [
            models.Index(
                fields=["project", "lemma", "label", "owner", "document", "events", "shown"], name="labelling_by_lemma"
            ),
            models.Index(fields=["document", "layer"], name="labelling_by_layer"),
        ]

    def __str__(self) -> str:
        return f"{self.shown}: {self.label}"


class Stale(Indexed):
    """It has changed since it was indexed. Writing this row is all that the index adds to a save."""

    stamp = models.UUIDField()  # new with each change, so that one made during indexing is not lost

    class Meta:
        constraints = [models.UniqueConstraint(fields=["document", "layer"], name="stale_once")]
        indexes = [models.Index(fields=["project"], name="stale_by_project")]

    def __str__(self) -> str:
        return f"{self.document_id}/{self.layer}"


class Fix(models.Model):
    """One value given to many marks at once."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="fixes")
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    attribute = models.CharField(max_length=40)
    value = models.CharField(max_length=40)
    words = models.TextField()  # a few of the marks' words, to know it by
    changes = models.JSONField()  # annotation.search.fixing.Before, for each mark
    created_at = models.DateTimeField(auto_now_add=True)
    undone_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.attribute} = {self.value}"

    @property
    def size(self) -> int:
        return len(self.changes)
