from django.db import models

from annotation.projects.models import Document, Project


class DocumentCounts(models.Model):
    """The statistics of a finished document, kept so that they can be taken out of the total again."""

    document = models.OneToOneField(Document, models.CASCADE, primary_key=True, related_name="+")
    counts = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.document)


class ProjectCounts(models.Model):
    """The sum over a project's documents, so that the dashboard reads one row however large the corpus is."""

    project = models.OneToOneField(Project, models.CASCADE, primary_key=True, related_name="+")
    counts = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.project)
