from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.utils import timezone

from annotation.server.backups import back_up
from annotation.server.database import ensure_database


class Command(BaseCommand):
    help = "Save the database and the stored files to one zip. People can go on working meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, metavar="FILE", help="the zip to write, or a folder for a dated one")

    def handle(self, *args: str, **options: Any) -> None:
        ensure_database()
        path = options["path"]
        if path.is_dir():
            path /= f"perstime-{timezone.localtime():%Y-%m-%d-%H%M%S}.zip"
        path.parent.mkdir(parents=True, exist_ok=True)
        back_up(path)
        self.stdout.write(f"Saved {path}")
