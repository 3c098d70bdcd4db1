from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from annotation.jobs.running import run_here
from annotation.learning.kinds import INSTALL_STANZA
from annotation.server.database import ensure_database
from corpus.schema import LANGUAGES


class Command(BaseCommand):
    help = "Install Stanza's parser for a language. From then on it is the default."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--lang", choices=LANGUAGES, default="fa")
        parser.add_argument("--from", dest="source", metavar="DIR", help="a folder of Stanza's, instead of a download")

    def handle(self, *args: str, **options: Any) -> None:
        ensure_database()
        self.stdout.write(run_here(INSTALL_STANZA, project=None, lang=options["lang"], source=options["source"]).log)
