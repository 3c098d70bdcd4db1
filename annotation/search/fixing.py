"""Giving many marks one value, and taking that back. Each is an ordinary edit of every layer that it touches."""

import re
from collections import defaultdict
from collections.abc import Sequence

import msgspec
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.layers.models import Layer
from annotation.layers.storage import load
from annotation.layers.writing import annotations_at, edit
from annotation.projects.access import layers_for
from annotation.projects.models import Project
from annotation.search.models import Fix
from corpus.analysis import Span
from corpus.document import Annotations, Document, Mark
from corpus.edits import Change, Operation
from corpus.errors import Refusal
from corpus.schema import ATTRIBUTES

MOST_MARKS = 50  # half a second's work, if each is in another layer
_CHOICE = re.compile(r"([0-9]{1,18}):([0-9]{1,9}):(.+)")


class Before(msgspec.Struct):
    """A mark as it was."""

    layer: int
    id: str
    spans: tuple[Span, ...]
    value: str | None
    confirmed: bool
    edited: bool


def _edit(layer: Layer, actor: User, operations: Sequence[Operation], version: int, note: str) -> None:
    try:
        edit(layer=layer, actor=actor, operations=list(operations), base_version=version, note=note)
    except Refusal as refusal:
        raise Refusal(
            _("Nothing was changed. {document}: {why}").format(document=layer.document, why=refusal)
        ) from None


def _fitting_mark(document: Document, seen: Annotations, id: str, attribute: str, value: str) -> Mark:
    mark, then = document.annotations.marks.get(id), seen.marks.get(id)
    if not mark or not then or mark.spans != then.spans:  # a deleted mark's id may have gone to another
        raise Refusal(_("Nothing was changed. A chosen mark is no longer in {name}.").format(name=document.name))
    allowed = ATTRIBUTES[document.lang][mark.tag].get(attribute)
    if not allowed or value not in (allowed.values or ()):
        message = _("Nothing was changed. “{words}” can't have {attribute} {value}.")
        raise Refusal(message.format(words=document.words(mark), attribute=attribute, value=value))
    return mark


@transaction.atomic
def fix_marks(*, project: Project, actor: User, choices: Sequence[str], attribute: str, value: str) -> Fix:
    """All or nothing. Each choice is a hit's "layer:version:id", so that a mark changed since then is noticed."""
    if not 0 < len(choices) <= MOST_MARKS:
        raise Refusal(_("Choose from 1 to {most} marks.").format(most=MOST_MARKS))
    chosen: dict[int, dict[str, int]] = defaultdict(dict)
    for choice in filter(None, map(_CHOICE.fullmatch, choices)):
        chosen[int(choice[1])][choice[3]] = int(choice[2])
    layers = layers_for(actor).filter(document__project=project).select_related("document__content").in_bulk(chosen)
    if len(layers) < len(chosen) or not all(map(_CHOICE.fullmatch, choices)):
        raise Refusal(_("Nothing was changed. Some of the chosen marks are not in this project."))
    changes: list[Before] = []
    words: list[str] = []
    for id, layer in sorted(layers.items()):
        document = load(layer.document, layer, parse=False)
        seen = {version: annotations_at(layer, version) for version in set(chosen[id].values())}
        marks = (_fitting_mark(document, seen[version], mark, attribute, value) for mark, version in chosen[id].items())
        if differing := [mark for mark in marks if mark.attrs.get(attribute) != value]:
            operations = [
                Change(m.id, {attribute: value}, confirmed=True, edited=m.origin != "person") for m in differing
            ]
            note = _("Bulk fix: {attribute} {value}").format(attribute=attribute, value=value)
            _edit(layer, actor, operations, min(chosen[id].values()), note)
            changes += [Before(id, m.id, m.spans, m.attrs.get(attribute), m.confirmed, m.edited) for m in differing]
            words += map(document.words, differing)
    if not changes:
        raise Refusal(_("The chosen marks have that value already."))
    examples = " · ".join(list(dict.fromkeys(words))[:3])[:200]
    stored = msgspec.to_builtins(changes)
    return project.fixes.create(actor=actor, attribute=attribute, value=value, words=examples, changes=stored)


@transaction.atomic
def undo_fix(*, fix: Fix, actor: User) -> int:
    """How many marks got their old value back. Those that someone has changed since are left as they are."""
    if not Fix.objects.filter(pk=fix.pk, undone_at=None).update(undone_at=timezone.now()):
        raise Refusal(_("This fix has been undone already."))
    changes, restored = msgspec.convert(fix.changes, list[Before]), 0
    for layer in Layer.objects.filter(pk__in={before.layer for before in changes}).order_by("pk"):
        marks = layer.annotations.marks
        operations = [
            Change(before.id, {fix.attribute: before.value}, confirmed=before.confirmed, edited=before.edited)
            for before in changes
            if before.layer == layer.pk and (mark := marks.get(before.id))
            if mark.spans == before.spans and mark.attrs.get(fix.attribute) == fix.value
        ]
        if operations:
            _edit(layer, actor, operations, layer.version, _("A bulk fix was undone"))
            restored += len(operations)
    fix.refresh_from_db()
    return restored
