from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from annotation.server.backups import restore


class Command(BaseCommand):
    help = "Bring a backup into a new installation, on SQLite or PostgreSQL."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, metavar="FILE")

    def handle(self, *args: str, **options: Any) -> None:
        restore(options["path"])
        self.stdout.write(f"Restored {options['path']}")
