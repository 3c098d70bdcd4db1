"""The one write path. Editing, undo, import, merging and restoring all end in `_write`."""

from collections.abc import Callable
from uuid import uuid4

import msgspec
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.layers.clashes import Clash, clashing_ids
from annotation.layers.models import Layer, Revision, to_json
from annotation.layers.signals import layer_state_changed, layer_written
from annotation.layers.storage import load
from annotation.projects.models import Content, Document
from corpus.checks import findings
from corpus.document import Annotations
from corpus.edits import Operation, apply, difference
from corpus.errors import Refusal

Kind = Revision.Kind
LONGEST_PAUSE = 180  # seconds between two edits that still count as work
# Says what to do with the layer as it stands. It is asked again if someone else writes first.
Plan = Callable[[Annotations], list[Operation]]


def _write(
    layer: Layer, plan: Plan, *, actor: User | None, kind: str, request_id: str = "", client: str = "", note: str = ""
) -> Revision:
    text = Content.objects.values_list("text", flat=True).get(pk=layer.document_id)
    while True:
        layer.refresh_from_db(fields=["version", "json", "finished_at", "updated_at"])
        if request_id and (repeated := layer.revisions.filter(request_id=request_id).first()):
            return repeated
        if layer.finished_at and actor and actor.pk == layer.owner_id and not note:
            raise Refusal(_("This document is finished. Reopen it to change it."))
        before = layer.annotations
        operations = plan(before)
        after, inverse = apply(text, before, operations)
        now, json = timezone.now(), to_json(after)
        pause = (now - layer.updated_at).total_seconds()
        is_work = layer.version > 0 and not layer.finished_at and pause <= LONGEST_PAUSE
        with transaction.atomic():
            unchanged = Layer.objects.filter(pk=layer.pk, version=layer.version, finished_at=layer.finished_at)
            worked = F("working_seconds") + pause * is_work
            if not unchanged.update(version=layer.version + 1, json=json, updated_at=now, working_seconds=worked):
                continue
            layer.version, layer.json, layer.updated_at = layer.version + 1, json, now
            revision = layer.revisions.create(
                version=layer.version,
                actor=actor,
                kind=kind,
                request_id=request_id or uuid4().hex,
                client=client,
                note=note,
                operations_json=to_json(operations),
                inverse_json=to_json(inverse),
            )
            layer_written.send(Layer, layer=layer, annotations=after, operations=operations, inverse=inverse)
            return revision


def edit(
    *,
    layer: Layer,
    actor: User,
    operations: list[Operation],
    base_version: int,
    request_id: str = "",
    client: str = "",
    note: str = "",
) -> Revision:
    """Merges with what was written after `base_version`, or raises Clash. Leaves `layer` up to date.

    A finished layer takes its owner's edit only with a note that says why, as a curator's fix has.
    """

    def plan(annotations: Annotations) -> list[Operation]:
        if base_version < layer.version:
            unseen = layer.revisions.filter(version__gt=base_version)
            others = [
                op for revision in unseen if not client or revision.client != client for op in revision.operations
            ]
            if ids := clashing_ids(operations, others):
                raise Clash(_("Changed in another tab or by someone else: {ids}.").format(ids=", ".join(ids)), ids)
        return operations

    return _write(layer, plan, actor=actor, kind=Kind.EDIT, request_id=request_id, client=client, note=note)


def stacks(layer: Layer, actor: User) -> tuple[list[int], list[int]]:
    """The versions that her undo and her redo would invert, the next one last."""
    undoable: list[int] = []
    redoable: list[int] = []
    for version, kind in layer.revisions.filter(actor=actor, version__gt=1).values_list("version", "kind"):
        if kind == Kind.UNDO:
            undoable.pop()
            redoable.append(version)
        else:
            redoable = redoable[:-1] if kind == Kind.REDO else []
            undoable.append(version)
    return undoable, redoable


def step(*, layer: Layer, actor: User, kind: str, request_id: str = "", client: str = "") -> Revision:
    """Undoes her last change (Kind.UNDO), or redoes the last that she undid (Kind.REDO)."""

    def plan(annotations: Annotations) -> list[Operation]:
        stack = stacks(layer, actor)[kind == Kind.REDO]
        if not stack:
            raise Refusal(_("There is nothing to redo.") if kind == Kind.REDO else _("There is nothing to undo."))
        return layer.revisions.get(version=stack[-1]).inverse

    return _write(layer, plan, actor=actor, kind=kind, request_id=request_id, client=client)


def annotations_at(layer: Layer, version: int) -> Annotations:
    if not 1 <= version <= layer.version:
        raise Refusal(_("There is no version {version}.").format(version=version))
    later = layer.revisions.filter(version__gt=version, version__lte=layer.version).order_by("-version")
    undo = (operation for revision in later for operation in revision.inverse)
    return apply(layer.document.content.text, layer.annotations, undo)[0]


def restore(*, layer: Layer, actor: User, version: int, request_id: str = "", client: str = "") -> Revision:
    def plan(annotations: Annotations) -> list[Operation]:
        return difference(annotations, annotations_at(layer, version))

    return _write(layer, plan, actor=actor, kind=Kind.RESTORE, request_id=request_id, client=client)


def overwrite(*, layer: Layer, actor: User | None, annotations: Annotations, kind: str, note: str = "") -> Revision:
    """Replaces all of a layer in one undoable step."""
    return _write(layer, lambda old: difference(old, annotations), actor=actor, kind=kind, note=note)


@transaction.atomic
def start_layer(
    *,
    document: Document,
    owner: User | None,
    actor: User | None,
    annotations: Annotations | None = None,
    kind: str = Kind.START,
    finished: bool = False,
) -> Layer:
    """Her layer, or the gold one. A new one holds `annotations`, or else the proposals, which this freezes."""
    Document.objects.filter(pk=document.pk).update(started=True)  # also queues up those who start together
    document.started = True
    if existing := document.layers.filter(owner=owner).first():
        return existing
    if annotations is None:
        proposals = Content.objects.values_list("proposals", flat=True).get(pk=document.pk)
        annotations = msgspec.json.decode(proposals, type=Annotations)
    layer = document.layers.create(owner=owner, json=to_json(Annotations(kept=annotations.kept)))
    overwrite(layer=layer, actor=actor, annotations=annotations, kind=kind)
    set_finished(layer=layer, finished=finished)
    return layer


@transaction.atomic
def set_finished(*, layer: Layer, finished: bool) -> None:
    """Finishes with no checks, as an import does, or reopens."""
    finished_at = timezone.now() if finished else None
    if not Layer.objects.filter(pk=layer.pk, version=layer.version).update(finished_at=finished_at):
        raise Clash(_("The document has just changed. Look at it, then try again."), [])
    layer.finished_at = finished_at
    layer_state_changed.send(Layer, layer=layer)


def finish(*, layer: Layer) -> None:
    if layer.finished_at:
        return
    if any(finding.kind == "contradiction" for finding in findings(load(layer.document, layer, parse=False))):
        raise Refusal(_("Some links contradict each other. Repair them before you finish."))
    set_finished(layer=layer, finished=True)
