from typing import Any

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from corpus.spelling import fold

LANGUAGES = [("fa", _("Persian")), ("en", _("English"))]


class Role(models.IntegerChoices):
    """Each role can do all that a lower one can."""

    ANNOTATOR = 1, _("Annotator")
    CURATOR = 2, _("Curator")
    ADMIN = 3, _("Admin")


class Project(models.Model):
    class Suggestions(models.TextChoices):
        MODEL = "model", _("Rules and the live model")
        RULES = "rules", _("Rules only")
        NONE = "none", _("No suggestions")

    class Parser(models.TextChoices):
        BEST = "best", _("Stanza if it is installed")
        BUNDLED = "bundled", _("The bundled parser")

    class QueueOrder(models.TextChoices):
        ADDED = "added", _("As they were added")
        LEAST_SURE = "least_sure", _("Where the model is least sure first")

    name = models.CharField(
        _("name"),
        max_length=200,
        unique=True,
        error_messages={"unique": _("Another project has this name. It may be a deleted one.")},
    )
    lang = models.CharField(_("language"), max_length=2, choices=LANGUAGES, default="fa")
    suggestions = models.CharField(_("suggestions"), max_length=8, choices=Suggestions, default=Suggestions.MODEL)
    parser = models.CharField(_("parser"), max_length=8, choices=Parser, default=Parser.BEST)
    use_encoder = models.BooleanField(_("train with the encoder"), default=False)
    retrain_every = models.PositiveIntegerField(_("retrain after this many finished documents"), default=0)
    annotators_per_document = models.PositiveSmallIntegerField(
        _("annotators per document"), default=1, validators=[MinValueValidator(1), MaxValueValidator(20)]
    )
    doubled_percent = models.PositiveSmallIntegerField(
        _("share of documents doubled (%)"), default=0, validators=[MaxValueValidator(100)]
    )
    events_first = models.BooleanField(_("adjudicate events first"), default=False)
    queue_order = models.CharField(_("order of documents"), max_length=12, choices=QueueOrder, default=QueueOrder.ADDED)
    word_lists = models.JSONField(default=dict, blank=True)  # classifiers.rules.WordLists
    created_at = models.DateTimeField(auto_now_add=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("documents", args=[self.pk])


class Membership(models.Model):
    project = models.ForeignKey(Project, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="memberships")
    role = models.PositiveSmallIntegerField(_("role"), choices=Role, default=Role.ANNOTATOR)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "user"], name="one_role_per_project")]

    def __str__(self) -> str:
        return f"{self.user} in {self.project}"


class Document(models.Model):
    """What lists show of a document. The bulk is in its Content."""

    class State(models.TextChoices):
        """Follows from its assignments and layers: annotation.projects.states keeps it true."""

        NEW = "new", _("New")
        ASSIGNED = "assigned", _("Assigned")
        IN_PROGRESS = "in_progress", _("In progress")
        ANNOTATED = "annotated", _("Annotated")  # by one person, so there is nothing to compare
        WAITING = "waiting", _("Awaits adjudication")
        ADJUDICATING = "adjudicating", _("In adjudication")
        GOLD = "gold", _("Gold")

    class Stage(models.TextChoices):
        """Where events are adjudicated first, a document goes round twice."""

        ALL = "all", _("Marks and links")
        EVENTS = "events", _("Events first")
        LINKS = "links", _("Linking")

    project = models.ForeignKey(Project, models.CASCADE, related_name="documents")
    name = models.CharField(max_length=255)
    lang = models.CharField(max_length=2, choices=LANGUAGES)
    fingerprint = models.CharField(max_length=32)
    meta = models.JSONField(default=dict, blank=True)
    created = models.CharField(max_length=64, blank=True)  # the creation time's TimeML value
    token_count = models.PositiveIntegerField(default=0)
    parser = models.CharField(max_length=100, blank=True)  # blank until it is parsed
    proposed_by = models.CharField(max_length=100, blank=True)  # blank until it is pre-annotated
    uncertainty = models.FloatField(default=0)  # of the model that made its proposals
    started = models.BooleanField(default=False)  # it has a layer, so its proposals are frozen
    state = models.CharField(max_length=12, choices=State, default=State.NEW)
    stage = models.CharField(max_length=6, choices=Stage, default=Stage.ALL)
    annotator_count = models.PositiveSmallIntegerField(default=0)  # its assignments, but for withdrawn ones
    search_key = models.TextField(default="", editable=False)  # its name and title, however they are typed
    added_at = models.DateTimeField(auto_now_add=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["project", "name"], name="one_document_per_name")]
        indexes = [
            models.Index(fields=["project", "fingerprint"]),
            models.Index(fields=["project", "deleted_at", "id"]),
            models.Index(fields=["project", "deleted_at", "state", "id"]),
        ]

    def __str__(self) -> str:
        return self.meta.get("title") or self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.search_key = f"{fold(self.name)} {fold(self.meta.get('title', ''))}"
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("document", args=[self.project_id, self.pk])


class Content(models.Model):
    """A document's text, which never changes, and what machines made of it, as the JSON of `corpus` types."""

    document = models.OneToOneField(Document, models.CASCADE, primary_key=True, related_name="content")
    text = models.TextField()
    segmentation = models.TextField(default="null")
    analysis = models.TextField(default="null")
    proposals = models.TextField(default="{}")  # what a new layer starts from, the creation time included

    def __str__(self) -> str:
        return str(self.document)


class Assignment(models.Model):
    """One person's share in a document. Once she has a layer, this mirrors it, so that lists needn't read layers."""

    class Status(models.TextChoices):
        ASSIGNED = "assigned", _("To do")
        STARTED = "started", _("Started")
        FINISHED = "finished", _("Finished")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    OPEN = (Status.ASSIGNED, Status.STARTED)

    project = models.ForeignKey(Project, models.CASCADE, related_name="assignments", db_index=False)
    document = models.ForeignKey(Document, models.CASCADE, related_name="assignments")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="assignments")
    layer = models.OneToOneField("layers.Layer", models.SET_NULL, null=True, related_name="assignment")
    status = models.CharField(max_length=9, choices=Status, default=Status.ASSIGNED)
    working_seconds = models.FloatField(default=0)
    # The last version of her layer before the adjudicated events replaced hers. Agreement on marks is measured there.
    own_marks_version = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["document", "user"], name="one_assignment_per_person")]
        indexes = [models.Index(fields=["project", "user", "status", "document", "working_seconds"])]

    def __str__(self) -> str:
        return f"{self.user}: {self.document}"


class Comment(models.Model):
    """A note on a mark or link of one layer, or on the whole of it. Whoever may see the layer may see it."""

    layer = models.ForeignKey("layers.Layer", models.CASCADE, related_name="comments")
    mark = models.CharField(max_length=200, blank=True)  # the id of a mark or link
    words = models.TextField(blank=True)  # what it covered then: the comment outlives it
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    text = models.TextField(max_length=4000)
    reply_to = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="replies")
    is_question = models.BooleanField(default=False)  # for the curators
    resolved = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text
