from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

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

    name = models.CharField(_("name"), max_length=200, unique=True)
    lang = models.CharField(_("language"), max_length=2, choices=LANGUAGES, default="fa")
    suggestions = models.CharField(_("suggestions"), max_length=8, choices=Suggestions, default=Suggestions.MODEL)
    parser = models.CharField(_("parser"), max_length=8, choices=Parser, default=Parser.BEST)
    use_encoder = models.BooleanField(_("train with the encoder"), default=False)
    retrain_every = models.PositiveIntegerField(_("retrain after this many finished documents"), default=0)
    word_lists = models.JSONField(default=dict, blank=True)  # classifiers.rules.WordLists
    created_at = models.DateTimeField(auto_now_add=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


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
    added_at = models.DateTimeField(auto_now_add=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["project", "name"], name="one_document_per_name")]
        indexes = [models.Index(fields=["project", "fingerprint"])]

    def __str__(self) -> str:
        return self.meta.get("title") or self.name


class Content(models.Model):
    """A document's text, which never changes, and what machines made of it, as the JSON of `corpus` types."""

    document = models.OneToOneField(Document, models.CASCADE, primary_key=True, related_name="content")
    text = models.TextField()
    segmentation = models.TextField(default="null")
    analysis = models.TextField(default="null")
    proposals = models.TextField(default="{}")  # what a new layer starts from, the creation time included

    def __str__(self) -> str:
        return str(self.document)
