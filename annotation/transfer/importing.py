"""The import job. Each document goes in whole or not at all, with its line of the report."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import PurePosixPath
from typing import cast

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from annotation.jobs.running import Run
from annotation.learning.requests import request_preannotation
from annotation.projects.models import Document as Row
from annotation.transfer.folders import Folder, in_folders
from annotation.transfer.models import Line, Upload
from annotation.transfer.placing import place_layer, place_text
from annotation.transfer.uploading import discard_input, pasted_name, sources
from corpus.document import Annotations, Document, Language
from corpus.errors import Refusal
from corpus.formats.attributes import items_of
from corpus.formats.draft import new_creation_time
from corpus.formats.flags import flag_untidy
from corpus.formats.reading import Input, Outcome, inputs
from corpus.formats.report import Report
from corpus.formats.texts import from_fields

Status = Line.Status


def run_import(run: Run, upload: int) -> None:
    """A second attempt goes on after the last line of the first."""
    row = Upload.objects.select_related("project", "annotator").get(pk=upload)
    Upload.objects.filter(pk=upload).update(job=run.job)
    if not (row.files or row.paths or row.text):
        raise Refusal(_("Its files are no longer on the server. Upload them again."))
    try:
        for number, (outcome, folder) in islice(enumerate(_outcomes(run, row)), row.lines.count(), None):
            _take(run, row, Line(upload=row, number=number, place=outcome.place), outcome, folder)
    finally:
        named = Row.objects.filter(pk__in=row.lines.values("document"))  # those that were given a date, too
        waiting = named.filter(proposed_by="").exclude(started=True, parser__gt="").values_list("pk", flat=True)
        request_preannotation(project=row.project, actor=run.job.actor, documents=waiting)
    with run.finish() as result:
        result.update(upload=upload, **row.totals())
    discard_input(row)


def _outcomes(run: Run, upload: Upload) -> Iterator[tuple[Outcome, Folder | None]]:
    found, skipped = inputs(sources(upload))
    if upload.text.strip():
        name = pasted_name(upload)
        pasted = partial(from_fields, {"name": name, "title": upload.title, "text": upload.text}, name)
        found.insert(0, Input(PurePosixPath(name), lambda: [("", pasted)]))
    placed = in_folders(found) if upload.purpose == Upload.Purpose.AUTO else [(each, None) for each in found]
    for number, (each, folder) in enumerate(placed):
        for outcome in each.outcomes(cast(Language, upload.lang) or None):
            run.progress(number / len(found), outcome.place)
            yield outcome, None if each.is_plain_text and not _has_marks(outcome) else folder
    yield from ((Outcome(str(path), None, Report()), None) for path in skipped)


def _take(run: Run, upload: Upload, line: Line, outcome: Outcome, folder: Folder | None) -> None:
    line.status, line.message = (Status.FAILED, outcome.error) if outcome.error else (Status.SKIPPED, "")
    document = outcome.document and _prepared(upload, outcome.document, outcome.report)
    with run.commit():
        if document:
            try:
                with transaction.atomic():
                    line.status, line.document, line.message = (
                        place_layer(upload, run.job.actor, document, folder)
                        if folder or _is_annotated(document.annotations)
                        else place_text(upload.project, document)
                    )
            except Refusal as refusal:
                line.status, line.message = Status.FAILED, str(refusal)
        if document and line.status == Status.ADDED:
            line.counts, line.notes_json = _counts(document.annotations), msgspec.to_builtins(outcome.report.notes)
        line.save()


def _counts(layer: Annotations) -> dict[str, int]:
    return dict(Counter[str](item.tag for item in items_of(layer))) if _is_annotated(layer) else {}


def _is_annotated(layer: Annotations) -> bool:
    return any(not mark.is_creation_time for mark in layer.marks.values())


def _has_marks(outcome: Outcome) -> bool:
    return bool(outcome.document and _is_annotated(outcome.document.annotations))


def _prepared(upload: Upload, document: Document, report: Report) -> Document:
    layer = document.annotations
    if upload.purpose == Upload.Purpose.TEXTS and _is_annotated(layer):
        bare = Annotations.of(filter(None, [layer.creation_time]))
        count = len(layer.marks) + len(layer.links) - len(bare.marks)
        report.left_out(gettext_noop("a mark or link, as only the text was asked for"), count=count)
        layer = bare
    if upload.created and not layer.creation_time:
        time = new_creation_time(upload.created, layer.marks.keys() | layer.links.keys())
        layer = replace(layer, marks={time.id: time, **layer.marks})
    document = document.with_annotations(layer)
    flag_untidy(document, report)
    return document
