"""The shape of `Annotations.kept`: what only a format needs, to write a file back as it came."""

from typing import Any

import msgspec
from msgspec import Struct

from corpus.analysis import Span
from corpus.errors import Refusal
from corpus.text import is_xml_safe
from corpus.translation import gettext as _


class Section(Struct, omit_defaults=True):
    """An element at the top of an inline TimeML file: a stretch of the document's text, or a heading beside it."""

    tag: str
    attrs: dict[str, str] = {}
    stretch: Span | None = None
    text: str = ""
    marks: dict[str, Span] = {}  # within a heading's own text


class Kept(Struct, omit_defaults=True):
    sections: list[Section] = []
    instances: dict[str, list[dict[str, str]]] = {}  # by event, each MAKEINSTANCE after its first
    publication_time: str = ""  # the id of the one that stands in for a creation time
    foreign: list[tuple[str, list[Span], dict[str, str]]] = []

    @classmethod
    def of(cls, kept: dict[str, Any]) -> "Kept":
        return msgspec.convert(kept, cls)

    def as_json(self) -> dict[str, Any]:
        return msgspec.json.decode(msgspec.json.encode(self))


def decode_kept(written: str) -> dict[str, Any]:
    try:
        kept = msgspec.json.decode(written or "{}", type=dict[str, Any])
        Kept.of(kept)
        if all(map(is_xml_safe, _strings(kept))):
            return kept
        cause = _("a character that XML can't hold")
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        cause = str(error)
    raise Refusal(_("What it kept from an earlier import is damaged: {cause}").format(cause=cause))


def _strings(value: object) -> list[str]:
    parts = [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else None
    return [str(value)] if parts is None else [string for part in parts for string in _strings(part)]
