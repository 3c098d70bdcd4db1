"""XML in and out, for the three formats that use it."""

import re
from functools import lru_cache
from typing import Any

from lxml import etree

from corpus.errors import Refusal
from corpus.translation import gettext as _

Element = Any  # lxml's stubs allow bytes wherever it returns text
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_IN_ATTRIBUTES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}
_SPECIAL = re.compile('[&<>"\n\r\t]')
_DECLARED = re.compile(r"\s*<\?xml\s[^>]*>")
_LEAVES_THE_FILE = re.compile(r"<!ENTITY\s[^>]{0,200}\b(SYSTEM|PUBLIC)\b")


def parse(text: str) -> Element:
    """Entities that name another file are refused, and nothing is fetched or repaired."""
    options: dict[str, Any] = {"resolve_entities": "internal", "remove_comments": True, "remove_pis": True}
    parser = etree.XMLParser(encoding="utf-8", no_network=True, load_dtd=False, **options)
    if text[:1].isspace() and (declared := _DECLARED.match(text)):  # XML allows nothing before its declaration
        text = re.sub(".", " ", declared[0]) + text[declared.end() :]
    try:
        root = etree.fromstring(text.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        if _LEAVES_THE_FILE.search(text):
            raise Refusal(_("It has an XML entity that points outside the file, which is never followed.")) from error
        reason = _("It is not well-formed XML: {cause}.").format(cause=" ".join(error.msg.split()))
        advice = _("In XML, & is written &amp;.") if "EntityRef" in error.msg else ""
        raise Refusal(f"{reason} {advice}".strip()) from error
    if root.tag.startswith("{") or None in root.nsmap:
        for element in root.iter("*"):
            element.tag = element.tag.rpartition("}")[2]
    return root


def content(element: Element) -> str:
    return "".join(element.itertext()) if len(element) else element.text or ""


def escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\r", "&#13;")


def quoted(value: str) -> str:
    """Fit to stand between double quotes."""
    return _SPECIAL.sub(lambda match: _IN_ATTRIBUTES[match[0]], value) if _SPECIAL.search(value) else value


@lru_cache(maxsize=4096)
def _attribute(pair: tuple[str, str]) -> str:
    return f' {pair[0]}="{quoted(pair[1])}"'


def attributes(attrs: dict[str, str]) -> str:
    return "".join(map(_attribute, attrs.items()))
