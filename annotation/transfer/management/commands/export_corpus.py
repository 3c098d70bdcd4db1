from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from annotation.commands.convert import add_target, ready_for
from annotation.commands.files import write_documents
from annotation.layers.storage import finished_layers, load_layers
from annotation.projects.models import Project
from annotation.server.database import ensure_database
from corpus.errors import Refusal


class Command(BaseCommand):
    help = "Write a project's finished documents: for each, the gold, else the layer that was finished first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("project", metavar="PROJECT")
        add_target(parser)

    def handle(self, *args: str, **options: Any) -> None:
        ensure_database()
        project = Project.objects.filter(name=options["project"], deleted_at=None).first()
        if project is None:
            raise Refusal(f"There is no project named {options['project']}.")
        layers = finished_layers(project)
        if not (finished := layers.count()):
            raise Refusal(f"{project} has no finished documents.")
        documents = ready_for(options["to"], (document for _layer, document in load_layers(layers)))
        write_documents(documents, options["output"], options["to"])
        if unfinished := project.documents.filter(deleted_at=None).count() - finished:
            self.stdout.write(f"Not finished, so not written: {unfinished}.")
