"""A mark's or link's attributes and provenance as one flat set of strings, which is what files hold."""

from collections.abc import Container
from contextlib import suppress
from typing import Any, get_args

from corpus.document import Annotations, Item, Link, Mark, Origin
from corpus.errors import Refusal
from corpus.translation import gettext as _

OWN = "pt_"  # starts the names that are ours and not TimeML's
ESCAPED = "pt__"  # goes before an attribute whose name the format has another use for
PROVENANCE = [OWN + name for name in ("origin", "confirmed", "edited", "confidence", "reason")]


def items_of(layer: Annotations) -> list[Mark | Link]:
    return [*layer.marks.values(), *layer.links.values()]


def has_provenance(item: Item) -> bool:
    """Whether it differs from what a plain file reads as: imported, and to be trusted."""
    return (
        item.origin != "import" or not item.confirmed or item.edited or item.confidence is not None or bool(item.reason)
    )


def escaped_name(name: str, reserved: Container[str] = ()) -> str:
    return ESCAPED + name if name in reserved or name.startswith(OWN) else name


def flattened(item: Item, reserved: frozenset[str] = frozenset()) -> dict[str, str]:
    flat = dict(item.attrs)
    if not reserved.isdisjoint(flat) or OWN in "".join(flat):
        flat = {escaped_name(name, reserved): value for name, value in flat.items()}
    if item.origin != "import":
        flat["pt_origin"] = item.origin
    if not item.confirmed:
        flat["pt_confirmed"] = "false"
    if item.edited:
        flat["pt_edited"] = "true"
    if item.confidence is not None:
        flat["pt_confidence"] = repr(float(item.confidence))
    if item.reason:
        flat["pt_reason"] = item.reason
    return flat


def unflattened(flat: dict[str, str]) -> dict[str, Any]:
    """The fields of an Item."""
    origin = flat.get("pt_origin", "import")
    if origin not in get_args(Origin):
        raise Refusal(_("{value} is not an origin: use person, rule, model or import.").format(value=repr(origin)))
    return {
        "attrs": {name.removeprefix(ESCAPED): value for name, value in flat.items() if name not in PROVENANCE},
        "origin": origin,
        "confirmed": flat.get("pt_confirmed") != "false",
        "edited": flat.get("pt_edited") == "true",
        "confidence": _confidence(flat["pt_confidence"]) if "pt_confidence" in flat else None,
        "reason": flat.get("pt_reason", ""),
    }


def _confidence(written: str) -> float:
    with suppress(ValueError):
        if 0 <= (confidence := float(written)) <= 1:
            return confidence
    raise Refusal(_("The confidence {value} is not a number from 0 to 1.").format(value=repr(written)))
