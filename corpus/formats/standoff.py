"""What MAE and brat share: tags that each task names for itself, offsets counted in several ways, and our extras."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator

import msgspec
from msgspec import Struct

from corpus.analysis import Span
from corpus.document import Document, Segmentation
from corpus.errors import Refusal
from corpus.formats.draft import LINK_TAGS, Draft, Foreign
from corpus.formats.kept import decode_kept
from corpus.formats.report import shown
from corpus.formats.sources import Source
from corpus.schema import CLASSES, RELATIONS, TIME_TYPES
from corpus.text import settled, settled_offsets
from corpus.translation import gettext as _

EXTRAS_TAG = "DOCUMENT"
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_MARKS: dict[str, tuple[str, dict[str, str]]] = {
    **{name: ("EVENT", {"class": name}) for name in CLASSES},
    **{name: ("TIMEX3", {"type": name}) for name in TIME_TYPES},
    "VERB": ("EVENT", {"pos": "VERB"}),
    "EVENT": ("EVENT", {}),
    "TIMEX3": ("TIMEX3", {}),
    "TIMEX": ("TIMEX3", {}),
    "SIGNAL": ("SIGNAL", {}),
}


class Extent(Struct, gc=False):
    id: str
    tag: str  # as the task names it
    spans: list[Span]  # as the file counts
    words: str | None  # as the file quotes them
    attrs: dict[str, str]


class Extras(Struct, omit_defaults=True):
    """What the tools have no field for. It travels as JSON on a mark that covers no text."""

    name: str
    lang: str
    meta: dict[str, str] = {}
    sentences: Segmentation | None = None
    kept: msgspec.Raw = msgspec.Raw()


def extras_of(document: Document) -> str:
    extras = Extras(document.name, document.lang, document.meta, document.segmentation)
    if document.annotations.kept:
        extras.kept = msgspec.Raw(msgspec.json.encode(document.annotations.kept))
    return msgspec.json.encode(extras).decode()


def take_extras(draft: Draft, source: Source, written: str) -> None:
    try:
        extras = msgspec.json.decode(written, type=Extras)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(_("Its DOCUMENT mark is damaged: {cause}").format(cause=error)) from error
    draft.name, draft.lang, draft.meta = source.name(extras.name), extras.lang, extras.meta
    draft.segmentation, draft.kept = extras.sentences, decode_kept(bytes(extras.kept).decode())


def mark_tag(name: str) -> str | None:
    return _MARKS[name.upper()][0] if name.upper() in _MARKS else None


def link_tag(name: str, relation: str) -> str | None:
    """A task's own link is a TLINK if its name or its relation is about time."""
    if name.upper() in LINK_TAGS:
        return name.upper()
    return "TLINK" if relation.upper() in RELATIONS or re.search("TEMP|ORDER", name.upper()) else None


def add_extents(draft: Draft, extents: list[Extent], between_pieces: str, units_first: bool) -> None:
    moved = _counting(draft.text, extents, between_pieces, units_first)
    draft.text = draft.text.replace("\r\n", "\n")
    for extent in extents:
        id, name, attrs = extent.id, extent.tag, extent.attrs
        spans = extent.spans if moved is int else [(moved(start), moved(end)) for start, end in extent.spans]
        if known := _MARKS.get(name.upper()):
            tag, implied = known
            draft.mark(id, tag, spans, implied | attrs if implied else attrs)
        else:
            draft.foreign.append(Foreign(name, spans, {"id": id} | attrs))


def _counting(text: str, extents: list[Extent], between_pieces: str, units_first: bool) -> Callable[[int], int]:
    """The way of counting under which every mark covers the words that the file quotes for it."""
    plain = settled(text)

    def found(extent: Extent, moved: Callable[[int], int]) -> str:
        return between_pieces.join([plain[moved(start) : moved(end)] for start, end in extent.spans])

    def is_wrong(extent: Extent, moved: Callable[[int], int]) -> bool:
        words = found(extent, moved)
        return words != extent.words and "".join(words.split()) != "".join(settled(extent.words or "").split())

    quoted = [extent for extent in extents if extent.words and extent.spans]
    faults = []
    for moved in _countings(text, units_first):
        doubtful = [
            index
            for index, extent in enumerate(quoted)
            if moved is not int or len(spans := extent.spans) > 1 or plain[spans[0][0] : spans[0][1]] != extent.words
        ]
        fault = next((index for index in doubtful if is_wrong(quoted[index], moved)), None)
        if fault is None:
            return moved
        faults.append((fault, moved))
    fault, moved = max(faults, key=lambda pair: pair[0])
    wrong = quoted[fault]
    raise misplaced(wrong.id, wrong.words or "", found(wrong, moved))


def misplaced(id: str, words: str, found: str) -> Refusal:
    message = _("{id} should cover “{words}”, but the text has “{found}” there. Was it changed after it was marked?")
    return Refusal(message.format(id=shown(id), words=shown(words), found=shown(found)))


def _countings(text: str, units_first: bool) -> Iterator[Callable[[int], int]]:
    """A line break counts one or two, as does an emoji (two in Java), and a byte order mark none or one."""
    unix = text.replace("\r\n", "\n")
    for counted in dict.fromkeys((text, unix, unix.replace("\n", "\r\n"))):
        settle = settled_offsets(counted) if "\r\n" in counted else int
        seconds = [place + number + 1 for number, place in enumerate(_astral(counted))]
        for doubled in ((seconds, []) if units_first else ([], seconds)) if seconds else ([],):
            for opening in (0, 1):
                yield _mover(settle, doubled, opening)


def _mover(settle: Callable[[int], int], doubled: list[int], opening: int) -> Callable[[int], int]:
    if not doubled and not opening:
        return settle
    return lambda offset: settle(max(offset - opening, 0) - bisect_left(doubled, offset - opening))


def in_utf16(text: str) -> Callable[[int], int]:
    astral = _astral(text)
    return (lambda offset: offset + bisect_left(astral, offset)) if astral else int


def _astral(text: str) -> list[int]:
    """The places of the characters that take two units in UTF-16. Encoding shows quickly that there are none."""
    is_plain = len(text.encode("utf-16-le", "surrogatepass")) == 2 * len(text)
    return [] if is_plain else [match.start() for match in _ASTRAL.finditer(text)]
