"""What a finished document sets off: its corrections are counted, and a retrain may be due."""

from django.dispatch import receiver

from annotation.jobs.models import Job
from annotation.layers.models import Layer, Revision
from annotation.layers.signals import layer_state_changed
from annotation.layers.storage import finished_layers, load
from annotation.learning.kinds import RETRAIN
from annotation.learning.models import Effort
from annotation.learning.requests import request_training
from annotation.projects.models import Project
from corpus.comparison.scores import count


@receiver(layer_state_changed)
def on_finished(layer: Layer, **_: object) -> None:
    if layer.finished_at:
        _count_corrections(layer)
        _retrain_if_due(layer.document.project)


def _count_corrections(layer: Layer) -> None:
    if layer.revisions.filter(version=1, kind=Revision.Kind.START).exists():
        proposed = load(layer.document, parse=False)
        counts = count(proposed.with_annotations(layer.annotations), proposed)
        corrections, events = counts.ratio("corrections_per_100_events")
        Effort.objects.update_or_create(layer=layer, defaults={"corrections": corrections, "events": events})


def _retrain_if_due(project: Project) -> None:
    if not project.retrain_every:
        return
    last = project.jobs.filter(kind=RETRAIN.name).first()
    if last and last.state == Job.State.QUEUED:
        return
    fresh = finished_layers(project)
    if last:
        fresh = fresh.filter(finished_at__gt=last.started_at or last.created_at)
    if fresh.count() >= project.retrain_every:
        request_training(RETRAIN, project=project, actor=None)
