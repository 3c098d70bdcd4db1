"""Keeps assignments and states true as layers change."""

from django.db.models import Subquery
from django.dispatch import receiver

from annotation.layers.models import Layer
from annotation.layers.signals import layer_state_changed, layer_written
from annotation.projects.events_first import check_round, send_out_for_linking
from annotation.projects.models import Assignment, Document
from annotation.projects.states import refresh_states
from corpus.document import Annotations
from corpus.edits import Operation


@receiver(layer_written)
def follow_edit(
    layer: Layer, annotations: Annotations, operations: list[Operation], inverse: list[Operation], **_: object
) -> None:
    if layer.is_gold or layer.version == 1:
        return
    check_round(layer=layer, annotations=annotations, steps=[*operations, *inverse])
    seconds = Layer.objects.filter(pk=layer.pk).values("working_seconds")
    Assignment.objects.filter(layer=layer).update(working_seconds=Subquery(seconds))


@receiver(layer_state_changed)
def follow_state(layer: Layer, **_: object) -> None:
    row = Document.objects.filter(pk=layer.document_id)
    document = row.select_related("project").select_for_update(no_key=True, of=["self"]).get()
    if layer.owner_id:
        status = Assignment.Status.FINISHED if layer.finished_at else Assignment.Status.STARTED
        if not document.assignments.filter(user=layer.owner_id).update(layer=layer, status=status):
            document.assignments.create(project=document.project, user_id=layer.owner_id, layer=layer, status=status)
    elif layer.finished_at and document.stage == Document.Stage.EVENTS:
        send_out_for_linking(layer)
    refresh_states(document.project, row)
