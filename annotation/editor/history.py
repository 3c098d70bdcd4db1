"""A layer's revisions in plain words, the latest first."""

from collections.abc import Iterator

from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _
from msgspec import UNSET

from annotation.editor.loading import document_of
from annotation.layers.models import Layer
from corpus.document import Document, Link, Mark
from corpus.edits import AddLink, AddMark, Change, Operation
from corpus.schema import ATTRIBUTES, RELATIONS, TAGS

MOST_LINES = 3


def history(layer: Layer, since: int) -> Iterator[dict[str, object]]:
    teller = _Teller(document_of(layer))
    revisions = layer.revisions.filter(version__gte=since, version__lte=layer.version).select_related("actor")
    for revision in revisions.order_by("-version"):
        operations = revision.operations
        teller.recall([*revision.inverse, *operations])
        lines = [teller.tell(operation) for operation in operations[:MOST_LINES] if revision.version > 1]
        if lines and len(operations) > MOST_LINES:
            lines.append(_("Other changes: {count}").format(count=len(operations) - MOST_LINES))
        yield {
            "version": revision.version,
            "actor": revision.actor.username if revision.actor else None,
            "kind": revision.get_kind_display(),
            "note": revision.note,
            "created_at": revision.created_at,
            "changes": lines,
        }


class _Teller:
    """Knows the items that are gone by now from the revisions that removed them."""

    def __init__(self, document: Document) -> None:
        self.document, self.language = document, get_language()
        self.items: dict[str, Mark | Link] = {**document.annotations.marks, **document.annotations.links}

    def recall(self, operations: list[Operation]) -> None:
        self.items |= {op.mark.id: op.mark for op in operations if isinstance(op, AddMark)}
        self.items |= {op.link.id: op.link for op in operations if isinstance(op, AddLink)}

    def tell(self, operation: Operation) -> str:
        match operation:
            case AddMark(mark):
                tag = TAGS[mark.tag].shown_in(self.language)
                return _("Marked {item}: {what}").format(item=self._name(mark.id), what=tag)
            case AddLink(link):
                return _("Linked {item}: {what}").format(item=self._name(link.id), what=self._relation(link.relation))
            case Change(id) if what := pgettext("between the items of a list", ", ").join(self._changes(operation)):
                return _("Changed {item}: {what}").format(item=self._name(id), what=what)
            case Change(id, confirmed=True):
                return _("Accepted {item}").format(item=self._name(id))
            case Change(id):
                return _("Made {item} a proposal again").format(item=self._name(id))
        return _("Removed {item}").format(item=self._name(operation.id))

    def _changes(self, change: Change) -> Iterator[str]:
        item = self.items.get(change.id)
        known = ATTRIBUTES[self.document.lang][item.tag] if isinstance(item, Mark) else {}
        if change.spans is not UNSET or change.source is not UNSET or change.target is not UNSET:
            yield _("extent") if isinstance(item, Mark) else _("ends")
        if change.relation is not UNSET:
            yield self._relation(change.relation)
        if change.signal is not UNSET:
            yield f"{TAGS['SIGNAL'].shown_in(self.language)} = {self._name(change.signal) if change.signal else '—'}"
        for name, value in change.attrs.items():
            attribute = known.get(name)
            label = attribute.values.get(value or "") if attribute and attribute.values else None
            shown = label.shown_in(self.language) if label else _isolated(value or "—")
            yield f"{attribute.label.shown_in(self.language) if attribute else name} = {shown}"

    def _relation(self, name: str) -> str:
        return RELATIONS[name].label.shown_in(self.language) if name in RELATIONS else name

    def _name(self, id: str) -> str:
        item = self.items.get(id)
        if isinstance(item, Link):
            return f"{self._mark_name(item.source)} – {self._mark_name(item.target)}"
        return self._mark_name(id)

    def _mark_name(self, id: str) -> str:
        mark = self.items.get(id)
        if not isinstance(mark, Mark):
            return id
        words = " … ".join(self.document.text[start:end] for start, end in mark.spans)
        return _("the creation time") if mark.is_creation_time else f"«{_isolated(words or id)}»"


def _isolated(text: str) -> str:
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
