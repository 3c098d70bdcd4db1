"""Making the gold: merge what all agree on, then settle the differences one by one."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from annotation.layers import writing
from annotation.layers.clashes import Clash
from annotation.layers.models import Layer, Revision
from annotation.projects.models import Assignment, Document, Project
from annotation.review.models import Adjudication, Decision
from annotation.review.staleness import changed_layers
from corpus.comparison.merge import Merge, Position
from corpus.document import Annotations
from corpus.edits import apply
from corpus.errors import Refusal

Choice = Decision.Choice


class Differences:
    """An adjudication as it stands now."""

    def __init__(self, adjudication: Adjudication) -> None:
        self.adjudication, self.gold = adjudication, adjudication.gold
        self.sources = list(adjudication.sources.select_related("layer__owner"))
        layers = [writing.annotations_at(source.layer, source.version) for source in self.sources]
        self.merge = Merge(self.gold.document.content.text, layers, self.gold.annotations)
        self.decisions = {decision.key: decision for decision in adjudication.decisions.select_related("actor")}

    @property
    def queue(self) -> list[Position]:
        """Marks in text order, then the links whose ends are in the gold."""
        overtaken = set(self.adjudication.overtaken)
        return [
            position
            for position in self.merge.positions
            if (position.is_disputed or (overtaken and position.key in overtaken)) and self.merge.is_ready(position)
        ]

    def decision(self, position: Position) -> Decision | None:
        """None again once the decision's effect is undone."""
        decision = self.decisions.get(position.key)
        return decision if decision and (decision.choice == Choice.NONE) == (position.gold is None) else None

    @property
    def open_count(self) -> int:
        return sum(self.decision(position) is None for position in self.queue)


def adjudication_of(document: Document) -> Adjudication | None:
    found = Adjudication.objects.filter(gold__document=document).select_related("gold").first()
    if found:
        found.gold.document = document
    return found


def next_to_adjudicate(*, project: Project, curator: User) -> Document | None:
    """A gold that she began, else a document that is ready. What another curator is in the middle of is left alone."""
    documents = project.documents.filter(deleted_at=None)
    hers = Revision.objects.filter(layer__document=OuterRef("pk"), layer__owner=None, actor=curator)
    begun = documents.filter(Exists(hers), state=Document.State.ADJUDICATING)
    return begun.first() or documents.filter(state=Document.State.WAITING).first()


@transaction.atomic
def start(*, document: Document, actor: User) -> Layer:
    """Merges the finished layers into the gold, or brings in what they have changed since. Returns the gold."""
    finished = list(document.layers.filter(owner__isnull=False, finished_at__isnull=False).order_by("owner_id"))
    if not finished:
        raise Refusal(_("No one has finished this document yet, so there is nothing to adjudicate."))
    agreed = Annotations()
    if not document.layers.filter(owner=None).exists():
        layers, text = [layer.annotations for layer in finished], document.content.text
        agreed = apply(text, Annotations(kept=layers[0].kept), Merge(text, layers).take_agreed())[0]
    gold = writing.start_layer(document=document, owner=None, actor=actor, annotations=agreed, kind=Revision.Kind.MERGE)
    adjudication, _created = Adjudication.objects.get_or_create(gold=gold, defaults={"stage": document.stage})
    adjudication.gold, gold.document = gold, document
    before = Differences(adjudication) if adjudication.sources.exists() else None
    is_linked_now = adjudication.is_out_for_linking
    if is_linked_now:
        unfinished = adjudication.sources.filter(layer__finished_at=None)
        unfinished.filter(layer__assignment__status=Assignment.Status.WITHDRAWN).delete()
        if unfinished.exists():
            raise Refusal(_("Wait until everyone has finished linking."))
    for layer in finished:
        adjudication.sources.update_or_create(layer=layer, defaults={"version": layer.version})
    if is_linked_now:
        operations = Differences(adjudication).merge.take_agreed(leaving=("EVENT", "TIMEX3"))
        linked = apply(document.content.text, gold.annotations, operations)[0]
        # Under no one's name, so that an undo too many can't take it back.
        writing.overwrite(layer=gold, actor=None, annotations=linked, kind=Revision.Kind.MERGE)
    adjudication.stage = document.stage
    after = Differences(adjudication)
    adjudication.overtaken = _overtaken(before, after)
    adjudication.may_be_stale = changed_layers().filter(document=document).exists()
    adjudication.save()
    if gold.finished_at and after.open_count:
        writing.set_finished(layer=gold, finished=False)
    return gold


def _overtaken(before: Differences | None, after: Differences) -> list[str]:
    """Where the annotators newly agree with each other but not with the gold. That is the curator's to decide."""
    positions = before.merge.positions if before else []
    known = {position.key for position in positions}.difference(after.adjudication.overtaken)
    return [
        position.key
        for position in after.merge.positions
        if not position.is_disputed
        and not after.merge.gold_follows_all(position)
        and position.key not in known
        and after.merge.is_ready(position)
    ]


def decide(*, adjudication: Adjudication, actor: User, key: str, choice: str | None, version: int, reason: str) -> None:
    """Takes a version, or none, or accepts the gold as the curator has made it. `version` counts from 0."""
    differences, gold = Differences(adjudication), adjudication.gold
    if gold.finished_at:
        raise Refusal(_("The gold is finished. Reopen it to change it."))
    position = next((position for position in differences.queue if position.key == key), None)
    if position is None:
        raise Clash(_("That difference is no longer in the queue."), [])
    if choice is None:
        adjudication.decisions.filter(key=key).delete()
        return
    if choice == Choice.VERSION and version >= len(position.versions):
        raise Refusal(_("There is no such version."))
    if choice == Choice.OWN and position.gold is None:
        raise Refusal(_("The gold has nothing here yet. Mark it in the text, or take a version."))
    merge, taken = differences.merge, position.versions[version] if choice == Choice.VERSION else None
    operations = [] if choice == Choice.OWN else merge.take(position, taken)
    if choice != Choice.NONE and not (position.gold and differences.decision(position)):
        operations += merge.follow(position)
    with transaction.atomic():
        if operations:
            writing.edit(layer=gold, actor=actor, operations=operations, base_version=gold.version, note=reason)
        adjudication.decisions.update_or_create(key=key, defaults={"choice": choice, "reason": reason, "actor": actor})


def check_settled(layer: Layer) -> None:
    """Refuses a gold layer that is not ready to be finished."""
    if not layer.is_gold or not (adjudication := adjudication_of(layer.document)):
        return
    if adjudication.is_out_for_linking:
        raise Refusal(_("The annotators' links have not been merged yet."))
    if count := Differences(adjudication).open_count:
        raise Refusal(_("Settle the differences first. Still open: {count}.").format(count=count))
