"""Two rounds, so that everyone links the same events: marks are adjudicated, and only then linked."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from annotation.layers.models import Layer, Revision, to_json
from annotation.layers.storage import load
from annotation.layers.writing import overwrite, set_finished
from annotation.projects.models import Assignment, Content, Document
from annotation.projects.work import withdraw_the_absent
from corpus.comparison.alignment import Alignment
from corpus.document import Annotations
from corpus.edits import AddLink, AddMark, Change, Operation
from corpus.errors import Refusal

Stage = Document.Stage


def check_round(*, layer: Layer, annotations: Annotations, steps: list[Operation]) -> None:
    """Refuses a change that belongs to the other round. `steps` are its operations and their inverse."""

    def alters_what_was_agreed(step: Operation) -> bool:
        if isinstance(step, Change) and (step.attrs or "spans" in step.fields) and step.id in annotations.marks:
            return annotations.marks[step.id].tag != "SIGNAL"
        return isinstance(step, AddMark) and step.mark.tag != "SIGNAL"

    stage = Document.objects.values_list("stage", flat=True).get(pk=layer.document_id)
    if stage == Stage.EVENTS and any(isinstance(step, AddLink) for step in steps):
        raise Refusal(_("Links come later: this document's events are adjudicated first."))
    if stage == Stage.LINKS and any(map(alters_what_was_agreed, steps)):
        raise Refusal(_("The events and times of this document are adjudicated. If one is wrong, ask the curator."))


def send_out_for_linking(gold: Layer) -> None:
    """Gives every annotator the adjudicated marks. Her own stay in her layer's history, for agreement."""
    document = Document.objects.select_related("content", "project").get(pk=gold.document_id)
    source = load(document, parse=False)
    agreed = Annotations.of(replace(mark, confirmed=True) for mark in gold.annotations.marks.values())
    assignments = list(document.assignments.select_related("layer"))
    for assignment in assignments:
        if layer := assignment.layer:
            Assignment.objects.filter(pk=assignment.pk).update(own_marks_version=layer.version)
            new_ids = _new_ids(source.text, layer.annotations, agreed)
            for comment in layer.comments.exclude(mark=""):
                layer.comments.filter(pk=comment.pk).update(mark=new_ids.get(comment.mark, ""))
    layers = [assignment.layer for assignment in assignments if assignment.layer]
    Document.objects.filter(pk=document.pk).update(stage=Stage.ALL)  # neither round's check applies to this write
    start = _with_links(source.text, agreed, source.annotations)
    for layer in layers:
        overwrite(layer=layer, actor=None, annotations=start, kind=Revision.Kind.MERGE)
    Document.objects.filter(pk=document.pk).update(stage=Stage.LINKS)
    Content.objects.filter(pk=document.pk).update(proposals=to_json(start))  # for whoever joins later
    for layer in [gold, *layers]:
        if layer.finished_at:
            set_finished(layer=layer, finished=False)
    withdraw_the_absent(document.project)


def _new_ids(text: str, old: Annotations, new: Annotations) -> dict[str, str]:
    pairs = (match.marks for match in Alignment(text, [old, new]).matches)
    return {before.id: after.id for before, after in pairs if before and after}


def _with_links(text: str, agreed: Annotations, proposals: Annotations) -> Annotations:
    """The agreed marks, with the proposed links whose two ends were kept."""
    ids = _new_ids(text, proposals, agreed)
    links = (
        replace(link, source=ids[link.source], target=ids[link.target], signal=ids.get(link.signal or ""))
        for link in proposals.links.values()
        if link.source in ids and link.target in ids and link.id not in agreed.marks
    )
    return Annotations.of(agreed.marks.values(), links)
