"""What several formats have no place for."""

from collections.abc import Iterable

from corpus.document import Document
from corpus.formats.attributes import has_provenance, items_of
from corpus.formats.kept import Kept
from corpus.formats.report import Report
from corpus.translation import gettext_noop

NO_SUCH_ATTRIBUTE = gettext_noop("an attribute that the format does not have")
NO_SUCH_MARK = gettext_noop("a mark that the format can't hold")
NO_SUCH_LINK = gettext_noop("a link that the format can't hold")
NO_SIGNAL = gettext_noop("a link's signal")
NEW_ID = gettext_noop("an id that the format does not allow, now a new one")
NEW_SPACING = gettext_noop("a text's spacing, as the format holds only tokens")


def report_extras(document: Document, report: Report, meta: Iterable[str] = (), has_instances: bool = False) -> None:
    """For a format that holds neither provenance nor what was kept, and only the named `meta`."""
    layer = document.annotations
    items = items_of(layer)
    report.left_out(gettext_noop("who or what made a mark or link"), count=sum(map(has_provenance, items)))
    proposals = sum(not item.confirmed for item in items)
    report.changed(gettext_noop("a proposal that no one has confirmed, now like any other"), count=proposals)
    for name in sorted(document.meta.keys() - set(meta)):
        report.left_out(gettext_noop("a fact about the whole document"), name)
    kept = Kept.of(layer.kept)
    for tag, _spans, _attrs in kept.foreign:
        report.left_out(gettext_noop("an annotation that is not TimeML's"), tag)
    if not has_instances:
        report.left_out(gettext_noop("a further instance of an event"), count=sum(map(len, kept.instances.values())))
        for section in kept.sections:
            if section.text.strip() and section.tag not in {"DOCID", "DCT"}:
                report.left_out(gettext_noop("a heading beside the text"), section.tag)
