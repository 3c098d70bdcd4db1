from argparse import SUPPRESS, ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from annotation.jobs.registry import QUICK, TRAINING
from annotation.jobs.worker import Worker


class Command(BaseCommand):
    help = "Run one Celery worker. It takes one job at a time."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--queue", choices=[QUICK, TRAINING], help="default: both")
        parser.add_argument("--alive-file", type=Path, help="touched every few seconds, for a health check")
        parser.add_argument("--supervised", action="store_true", help=SUPPRESS)

    def handle(self, *args: str, **options: Any) -> None:
        queues = [options["queue"]] if options["queue"] else [QUICK, TRAINING]
        Worker(queues, options["alive_file"]).start(supervised=options["supervised"])
