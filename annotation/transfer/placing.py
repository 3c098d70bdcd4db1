"""Where an imported document goes: into a new document, into the one that has its text, or nowhere."""

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from annotation.layers.models import Layer, Revision, to_json
from annotation.layers.storage import add_document, load, store_proposals
from annotation.layers.writing import annotations_at, start_layer
from annotation.projects.models import Content, Project
from annotation.projects.models import Document as Row
from annotation.projects.states import lock
from annotation.projects.work import withdraw_the_absent
from annotation.transfer.folders import Folder
from annotation.transfer.models import Line, Upload
from corpus.document import Annotations, Document
from corpus.text import fingerprint

Status = Line.Status
Placed = tuple[str, Row, str]  # a line's status, document and message


def _alike(project: Project, document: Document) -> QuerySet[Row]:
    rows = project.documents.filter(deleted_at=None, fingerprint=fingerprint(document.text))
    lock(rows)  # so that nobody starts one meanwhile
    return rows


def place_text(project: Project, document: Document) -> Placed:
    twin, time = _alike(project, document).first(), document.annotations.creation_time
    if not twin:
        said = [_("A text to annotate.")]
        if not time:
            said.append(no_date_warning())
        return Status.ADDED, add_document(project=project, source=document), " ".join(said)
    said, created = [_("The project has this text already.")], (document.created or "")[:64]
    if created and twin.created and created != twin.created:
        said.append(_("It keeps the creation date that it has."))
    elif time and not twin.created:
        if store_proposals(document=twin, proposals=Annotations.of([time]), by=""):
            Row.objects.filter(pk=twin.pk).update(created=created)
            said.append(_("It now has this creation date, and gets new proposals."))
        else:
            said.append(_("Someone has started it, so it was not given this date. Set the date in the editor."))
    return Status.DUPLICATE, twin, " ".join(said)


def no_date_warning() -> str:
    return _("It has no creation date, so times such as “yesterday” get no value. Upload it again with a date.")


def place_layer(upload: Upload, actor: User | None, document: Document, folder: Folder | None) -> Placed:
    """Annotations of a text that is here join its document, but never replace a layer that it has."""
    project, layer = upload.project, document.annotations
    alike = _alike(project, document)
    same = list(alike.filter(content__text=document.text))
    present = list(Layer.objects.filter(document__in=same).select_related("owner"))
    named = folder if folder and folder.annotator else None
    taken = [old for old in present if (named.names(old.owner) if named else old.owner == upload.annotator)]
    is_gold_by_default = upload.purpose == Upload.Purpose.AUTO and not named
    for old in present if is_gold_by_default else taken:
        if layer == old.annotations or (old in taken and layer == annotations_at(old, 1)):
            said = [_("The project has this text with these annotations already.")]
            if not taken:
                said += [_("The work of {name}.").format(name=old.owner), _how_to_ask_for_gold()]
            return Status.DUPLICATE, old.document, " ".join(said)
    if is_gold_by_default and (worked := alike.filter(layers__owner__isnull=False).first()):
        refused = _("Annotators have worked on this text, so these annotations were not added.")
        return Status.DUPLICATE, worked, f"{refused} {_how_to_ask_for_gold()}"

    owner = named.account(project) if named else upload.annotator
    said = [_("The work of {name}.").format(name=owner) if owner else _("Gold annotations.")]
    if named and owner and owner.username == named.stand_in_name:
        said.append(_("No member has that name, so it is kept under a stand-in that nobody can sign in to."))
    free = [row for row in same if all(old.document_id != row.pk for old in taken)]
    row = min(free, key=lambda row: row.name != document.name, default=None)
    if row:
        _complete(row, document)
        said.append(_("They joined the document that has this text."))
    elif twin := alike.first():
        said.append(_("{name} has the same text, annotated or spaced otherwise. Both are kept.").format(name=twin.name))
    row = row or add_document(project=project, source=document)
    is_checked = any(mark.confirmed for mark in layer.marks.values() if not mark.is_creation_time)
    finished = folder.finished if folder else is_checked or upload.purpose != Upload.Purpose.AUTO
    start_layer(document=row, owner=owner, actor=actor, annotations=layer, kind=Revision.Kind.IMPORT, finished=finished)
    if not finished and folder:
        said.append(_("It is unfinished, as it was when exported."))
        withdraw_the_absent(project)
    elif not finished:
        said.append(_("It is left unfinished, as no person has confirmed any of its marks."))
    return Status.ADDED, row, " ".join(said)


def _how_to_ask_for_gold() -> str:
    return _("To make them gold, bring this file in as “Gold annotations” (--as gold).")


def _complete(row: Row, document: Document) -> None:
    """Gives a document what the file has and it lacks: tokens, a date, a title."""
    row.meta, row.created = document.meta | row.meta, row.created or (document.created or "")[:64]
    row.save(update_fields=["meta", "created", "search_key"])
    if document.segmentation and not load(row, parse=False).segmentation:
        Content.objects.filter(pk=row.pk).update(segmentation=to_json(document.segmentation))
