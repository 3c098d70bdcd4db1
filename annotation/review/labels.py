"""The schema's names, in the interface's language."""

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from corpus.schema import ATTRIBUTES, RELATIONS, TAGS, Attribute, Label

_ATTRIBUTES: list[tuple[str, Attribute]] = [
    entry for tags in ATTRIBUTES.values() for attributes in tags.values() for entry in attributes.items()
]
_NAMES = {name: attribute.label for name, attribute in _ATTRIBUTES}
_VALUES = {(name, value): label for name, attribute in _ATTRIBUTES for value, label in (attribute.values or {}).items()}
_VALUES |= {("relation", name): relation.label for name, relation in RELATIONS.items()}


def _shown(label: Label | None, otherwise: str) -> str:
    return label.shown_in(get_language()) if label else otherwise


def tag_name(tag: str) -> str:
    return _shown(TAGS.get(tag), tag)


def attribute_name(name: str) -> str:
    return {"relation": _("Relation"), "type": _("Type of time")}.get(name) or _shown(_NAMES.get(name), name)


def value_name(attribute: str, value: str | None) -> str:
    """None is for a mark or link that isn't there."""
    if value is None:
        return _("Not linked") if attribute == "relation" else _("Not marked")
    return _shown(_VALUES.get((attribute, value)), value or _("No value"))
