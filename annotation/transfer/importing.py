"""The import job. Each document goes in whole or not at all, with its line of the report."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import PurePosixPath
from typing import cast

import msgspec
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from annotation.jobs.running import Run
from annotation.layers.models import Layer, Revision, to_json
from annotation.layers.storage import add_document, load
from annotation.layers.writing import annotations_at, start_layer
from annotation.learning.requests import request_preannotation
from annotation.projects.models import Content
from annotation.projects.models import Document as Row
from annotation.transfer.models import Line, Upload
from annotation.transfer.uploading import discard_input, pasted_name, sources
from corpus.document import Annotations, Document, Language
from corpus.errors import Refusal
from corpus.formats.attributes import items_of
from corpus.formats.draft import new_creation_time
from corpus.formats.flags import flag_untidy
from corpus.formats.reading import Input, Outcome, inputs
from corpus.formats.report import Report
from corpus.formats.texts import from_fields
from corpus.text import fingerprint

Status = Line.Status


def run_import(run: Run, upload: int) -> None:
    """A second attempt goes on after the last line of the first."""
    row = Upload.objects.select_related("project", "annotator").get(pk=upload)
    Upload.objects.filter(pk=upload).update(job=run.job)
    if not (row.files or row.paths or row.text):
        raise Refusal(_("Its files are no longer on the server. Upload them again."))
    try:
        for number, outcome in islice(enumerate(_outcomes(run, row)), row.lines.count(), None):
            _take(run, row, Line(upload=row, number=number, place=outcome.place), outcome)
    finally:
        added = Row.objects.filter(pk__in=row.lines.filter(status=Status.ADDED).values("document"))
        waiting = added.filter(proposed_by="").exclude(started=True, parser__gt="").values_list("pk", flat=True)
        request_preannotation(project=row.project, actor=run.job.actor, documents=waiting)
    with run.finish() as result:
        result.update(upload=upload, **row.totals())
    discard_input(row)


def _outcomes(run: Run, upload: Upload) -> Iterator[Outcome]:
    found, skipped = inputs(sources(upload))
    if upload.text.strip():
        name = pasted_name(upload)
        pasted = partial(from_fields, {"name": name, "title": upload.title, "text": upload.text}, name)
        found.insert(0, Input(PurePosixPath(name), lambda: [("", pasted)]))
    for number, each in enumerate(found):
        for outcome in each.outcomes(cast(Language, upload.lang) or None):
            run.progress(number / len(found), outcome.place)
            yield outcome
    yield from (Outcome(str(path), None, Report()) for path in skipped)


def _take(run: Run, upload: Upload, line: Line, outcome: Outcome) -> None:
    line.status, line.message = (Status.FAILED, outcome.error) if outcome.error else (Status.SKIPPED, "")
    document = outcome.document and _prepared(upload, outcome.document, outcome.report)
    with run.commit():
        if document:
            try:
                with transaction.atomic():
                    line.status, line.document, line.message = _store(upload, run.job.actor, document)
            except Refusal as refusal:
                line.status, line.message = Status.FAILED, str(refusal)
        if document and line.status == Status.ADDED:
            line.counts, line.notes_json = _counts(document.annotations), msgspec.to_builtins(outcome.report.notes)
        line.save()


def _counts(layer: Annotations) -> dict[str, int]:
    return dict(Counter[str](item.tag for item in items_of(layer))) if _is_annotated(layer) else {}


def _is_annotated(layer: Annotations) -> bool:
    return any(not mark.is_creation_time for mark in layer.marks.values())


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


def _complete(row: Row, document: Document) -> None:
    """Gives a document what the file has and it lacks: tokens, a date, a title."""
    row.meta, row.created = document.meta | row.meta, row.created or (document.created or "")[:64]
    row.save(update_fields=["meta", "created", "search_key"])
    if document.segmentation and not load(row, parse=False).segmentation:
        Content.objects.filter(pk=row.pk).update(segmentation=to_json(document.segmentation))


def _store(upload: Upload, actor: User | None, document: Document) -> tuple[str, Row, str]:
    """Annotations of a text that is here join its document, but never replace a layer that it has."""
    project, layer, owner = upload.project, document.annotations, upload.annotator
    alike = project.documents.filter(deleted_at=None, fingerprint=fingerprint(document.text))
    twin = alike.first()
    if not _is_annotated(layer):
        if twin:
            return Status.DUPLICATE, twin, _("The project has this text already.")
        return Status.ADDED, add_document(project=project, source=document), _("A text to annotate.")
    same = alike.filter(content__text=document.text) if twin else alike.none()
    taken = Layer.objects.filter(document__in=same, owner=owner)
    for old in taken:
        if layer == old.annotations or layer == annotations_at(old, 1):
            return Status.DUPLICATE, old.document, _("The project has this text with these annotations already.")
    row = same.exclude(pk__in=taken.values("document")).first()
    said = [_("The work of {name}.").format(name=owner) if owner else _("Gold annotations.")]
    if row:
        _complete(row, document)
        said.append(_("They joined the document that has this text."))
    elif twin:
        said.append(_("{name} has the same text, annotated or spaced otherwise. Both are kept.").format(name=twin.name))
    row = row or add_document(project=project, source=document)
    is_checked = any(mark.confirmed for mark in layer.marks.values() if not mark.is_creation_time)
    finished = is_checked or upload.purpose != Upload.Purpose.AUTO
    start_layer(document=row, owner=owner, actor=actor, annotations=layer, kind=Revision.Kind.IMPORT, finished=finished)
    if not finished:
        said.append(_("It is left unfinished, as no person has confirmed any of its marks."))
    return Status.ADDED, row, " ".join(said)
