from argparse import ArgumentParser
from collections import Counter
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand

from annotation.commands.files import add_inputs, inputs_at, refuse_unread
from annotation.jobs.running import run_here
from annotation.projects.models import Document, Project
from annotation.server.database import ensure_database
from annotation.transfer.folders import STAND_IN
from annotation.transfer.kinds import IMPORT
from annotation.transfer.models import Line, Upload
from annotation.transfer.placing import no_date_warning
from annotation.transfer.uploading import label
from corpus.errors import Refusal
from corpus.formats.draft import new_creation_time


class Command(BaseCommand):
    help = "Bring files into a project, which is made if it is new. Plain texts go in to be annotated."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("project", metavar="PROJECT")
        add_inputs(parser)
        parser.add_argument(
            "--as", dest="owner", metavar="gold|USERNAME", help="whose annotations; makes a missing account"
        )
        parser.add_argument("--created", default="", metavar="DATE", help="for documents that have no creation time")

    def handle(self, *args: str, **options: Any) -> None:
        inputs_at(options["inputs"])
        if options["created"]:
            new_creation_time(options["created"], ())
        ensure_database()
        owner = self._account(options["owner"]) if options["owner"] not in {None, "gold"} else None
        project = Project.objects.filter(name=options["project"], deleted_at=None).first()
        is_new = project is None
        project = project or _saved(Project(name=options["project"]))
        if owner:
            project.memberships.get_or_create(user=owner)
        upload = project.uploads.create(
            label=label([path.name for path in options["inputs"]]),
            purpose=Upload.Purpose.ANNOTATOR if owner else options["owner"] or Upload.Purpose.AUTO,
            annotator=owner,
            created=options["created"],
            lang=options["lang"] or "",
            paths=[str(path.absolute()) for path in options["inputs"]],
        )
        run_here(IMPORT, project=project, upload=upload.pk)
        if is_new and not Document.objects.filter(project=project).exclude(lang="en").exists():
            Project.objects.filter(pk=project.pk, documents__lang="en").update(lang="en")
        self._show(upload)

    def _account(self, name: str) -> User:
        if (user := User.objects.filter(username=name).first()) is None:
            user = User(username=name)
            user.set_unusable_password()
            _saved(user)
            self.stdout.write(f"Made the account {name}. To let it sign in: perstime changepassword {name}")
        return user

    def _show(self, upload: Upload) -> None:
        counts: Counter[str] = Counter()
        undated = 0
        for line in upload.lines.iterator():
            counts.update(line.counts)
            undated += no_date_warning() in line.message
            if line.status == Line.Status.DUPLICATE:
                self.stdout.write(str(line))
            for note in line.notes:
                self.stdout.write(f"{line.place}: {note}")
        if undated:
            self.stdout.write(
                f"With no creation date, so relative times get no value: {undated}. Run again with --created."
            )
        owners = User.objects.filter(layers__document__in=upload.lines.values("document")).distinct()
        for name in owners.filter(username__endswith=STAND_IN).values_list("username", flat=True):
            self.stdout.write(
                f"{name.removesuffix(STAND_IN)} is not a member: that work is under the stand-in “{name}”."
            )
        totals = upload.totals()
        tags = "".join(f", {count} {tag}" for tag, count in sorted(counts.items()))
        self.stdout.write(f"{upload.project}: {totals['added']} added{tags}; {totals['duplicate']} already there.")
        if counts["TIMEX3"]:
            self.stdout.write("Creation times are counted as TIMEX3 here, and not in the statistics.")
        refuse_unread([str(line) for line in upload.lines.filter(status=Line.Status.FAILED)])


def _saved(row: Any) -> Any:
    try:
        row.full_clean()
    except ValidationError as error:
        raise Refusal(f"{row}: {' '.join(error.messages)}") from error
    row.save()
    return row
