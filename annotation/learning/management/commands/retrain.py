from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from annotation.jobs.running import run_here
from annotation.learning.kinds import RETRAIN
from annotation.learning.measures import score_rows
from annotation.learning.models import PARTS
from annotation.projects.models import Project
from annotation.server.database import ensure_database
from corpus.errors import Refusal
from corpus.schema import LANGUAGES


class Command(BaseCommand):
    help = "Train a new model on a project's finished documents, and print its scores."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("project", metavar="PROJECT")
        parser.add_argument("--only", choices=PARTS, help="default: both parts")
        parser.add_argument("--from-scratch", action="store_true", help="without the starter model")
        parser.add_argument("--lang", choices=LANGUAGES, help="default: that of most finished documents")

    def handle(self, *args: str, **options: Any) -> None:
        ensure_database()
        project = Project.objects.filter(name=options["project"], deleted_at=None).first()
        if project is None:
            raise Refusal(f"There is no project named {options['project']}.")
        parts = [options["only"]] if options["only"] else PARTS
        job = run_here(
            RETRAIN, project=project, parts=parts, from_scratch=options["from_scratch"], lang=options["lang"]
        )
        version = project.model_versions.get(pk=job.result["model"])
        self.stdout.write(f"{job.log}{version}, on {version.scores['documents']} documents that it did not learn from:")
        self.stdout.write(f"{'':48}{'new':>8}{'rules':>8}")
        for row in score_rows(version.scores):
            figures = "".join(f"{'-' if figure is None else figure:>8}" for figure in (row.new, row.rules))
            self.stdout.write(f"{row.label:48}{figures}")
