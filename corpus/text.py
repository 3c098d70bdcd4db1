"""What a document's text may hold."""

import re
from hashlib import sha256

from corpus.spelling import fold

_ILLEGAL_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_XML_NAME = re.compile(r"[^\W\d][\w.-]*")


def is_xml_safe(text: str) -> bool:
    return _ILLEGAL_IN_XML.search(text) is None


def is_xml_name(name: str) -> bool:
    return _XML_NAME.fullmatch(name) is not None


def fingerprint(text: str) -> str:
    """The same for a text however it was spaced, spelt or saved. Models list those that they learnt from."""
    return sha256("".join(map(fold, text.split())).encode()).hexdigest()[:32]
