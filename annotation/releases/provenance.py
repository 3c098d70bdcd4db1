"""Who or what labelled a released layer, and what became of the machine's proposals in it."""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext_lazy as _

from annotation.layers.models import Layer, Revision
from annotation.projects.models import Assignment, Project
from corpus.comparison.alignment import MARK_TAGS, Alignment
from corpus.comparison.counts import Counts
from corpus.document import Annotations, Document, Item
from corpus.edits import AddLink, AddMark

Kind = Revision.Kind
IMPORTED_GOLD = "(imported gold)"  # stands among usernames, which have no brackets
MODEL_ACCOUNTS = "model-labelled"  # how the name of a model's account begins, as in the demo
MAKERS = {
    "adjudicated": _("Annotated, then adjudicated by a curator"),
    "annotated": _("Annotated by one person, with no adjudication"),
    "imported": _("Imported with their labels"),
    "model_adjudicated": _("Model-labelled in whole or in part, then adjudicated"),
    "model": _("Model-labelled"),
}
BY_MODELS = ("model_adjudicated", "model")


def labellers(project: Project) -> list[str]:
    """Everyone who has finished a layer, and the imported gold if there is any."""
    finished = project.assignments.filter(user=OuterRef("pk"), status=Assignment.Status.FINISHED)
    names = User.objects.filter(Exists(finished)).order_by("username").values_list("username", flat=True)
    gold = Layer.objects.filter(document__project=project, owner=None)
    imported = gold.filter(revisions__version=1, revisions__kind=Kind.IMPORT)
    return [*names, IMPORTED_GOLD] if imported.exists() else list(names)


def _is_proposal(item: Item) -> bool:
    return item.origin in {"rule", "model"}


def is_unchecked(annotations: Annotations) -> bool:
    """A machine's output as it came: no person has confirmed any of its marks."""
    marks = [mark for mark in annotations.marks.values() if not mark.is_creation_time]
    return bool(marks) and not any(mark.confirmed for mark in marks)


def maker(layer: Layer, annotations: Annotations, models: Collection[str]) -> str:
    """One of MAKERS. `models` are the labellers that are not people."""
    began = layer.revisions.filter(version=1).values_list("kind", flat=True).first()
    own_name = layer.owner.username if layer.owner else IMPORTED_GOLD if began == Kind.IMPORT else ""
    if own_name in models or is_unchecked(annotations):
        return "model"
    if layer.is_gold and (sources := Layer.objects.filter(merged__adjudication__gold=layer).select_related("owner")):
        by_model = any(str(source) in models or is_unchecked(source.annotations) for source in sources)
        return "model_adjudicated" if by_model else "adjudicated"
    return "imported" if began == Kind.IMPORT else "annotated"


def proposals_for(layer: Layer) -> Annotations | None:
    """What its annotators were offered. None if it didn't start from proposals, as an import doesn't."""
    beginnings = Revision.objects.filter(layer__document=layer.document_id, version=1).order_by("layer")
    if beginnings.filter(layer=layer, kind=Kind.IMPORT).exists():
        return None
    if not (start := beginnings.filter(kind=Kind.START).first()):
        return None
    steps = start.operations
    return Annotations.of(
        (step.mark for step in steps if isinstance(step, AddMark)),
        (step.link for step in steps if isinstance(step, AddLink)),
    )


def count_kept(counts: Counts, released: Document, proposals: Annotations) -> None:
    """By tag: "TAG/same" and "TAG/changed" are shares of the proposals, and "TAG/proposed" of what was released."""

    def tally(tag: str, proposal: Item | None, final: Item | None, *, is_same: bool) -> None:
        is_proposed = proposal is not None and _is_proposal(proposal)
        if is_proposed:
            counts.tally(f"{tag}/same", is_same)
            counts.tally(f"{tag}/changed", final is not None and not is_same)
        if final:
            counts.tally(f"{tag}/proposed", is_proposed)

    alignment = Alignment(released.text, [proposals, released.annotations])
    for tag in MARK_TAGS:
        for match in alignment.tagged(tag):
            before, after = match.marks
            tally(tag, before, after, is_same=bool(before and after and match.is_exact and before.attrs == after.attrs))
    for pair in alignment.links:
        if pair.tag == "TLINK":
            tally("TLINK", *pair.links, is_same=len(set(pair.relations)) == 1)
