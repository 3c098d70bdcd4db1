"""What a document's text may hold."""

import re
from bisect import bisect_left
from collections.abc import Callable
from hashlib import sha256

from corpus.spelling import fold

_ILLEGAL_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LETTER = "A-Za-z_\xc0-\xd6\xd8-\xf6\xf8-\u0131\u0410-\u044f\u0621-\u063a\u0641-\u064a\u0671-\u06b7\u06c0-\u06ce"
_XML_NAME = re.compile(f"[{_LETTER}][{_LETTER}0-9\u06f0-\u06f9.-]*")  # names that every edition of XML takes
_LINE_BREAKS = re.compile("\r\n?|[\x0b\x0c]")


def is_xml_safe(text: str) -> bool:
    return _ILLEGAL_IN_XML.search(text) is None


def is_xml_name(name: str) -> bool:
    return _XML_NAME.fullmatch(name) is not None


def lines_of(text: str) -> list[str]:
    """Cut at LF, CRLF and CR only: `splitlines` also cuts at characters that a field may hold."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def settled(text: str) -> str:
    """With LF for each kind of line break, and a space for each character that XML can't hold."""
    return text if text.isprintable() else _ILLEGAL_IN_XML.sub(" ", _LINE_BREAKS.sub("\n", text))


def settled_offsets(text: str) -> Callable[[int], int]:
    """Takes an offset in `text` to the same place in `settled(text)`."""
    dropped = [match.start() for match in re.finditer("\r\n", text)]
    return lambda offset: offset - bisect_left(dropped, offset)


def fingerprint(text: str) -> str:
    """The same for a text however it was spaced, spelt or saved. Models list those that they learnt from."""
    return sha256("".join(map(fold, text.split())).encode()).hexdigest()[:32]
