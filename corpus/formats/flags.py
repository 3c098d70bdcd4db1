"""The untidy links of real gold data. They are kept, and an import's report lists them."""

from corpus.checks import CONTRADICTION, findings
from corpus.document import Document
from corpus.formats.report import Report
from corpus.schema import RELATIONS
from corpus.translation import gettext_noop

_FLAGS = {
    CONTRADICTION: gettext_noop("links that contradict each other"),
    "repeated-link": gettext_noop("a pair that is linked twice"),
    "self-link": gettext_noop("a link from a mark to itself"),
}


def flag_links(document: Document, report: Report) -> None:
    links = document.annotations.tlinks
    for finding in findings(document) if links else ():
        if finding.kind == CONTRADICTION and not document.annotations.marks.keys().isdisjoint(finding.ids):
            report.flagged(gettext_noop("links that contradict the values of their times"), "+".join(finding.ids))
        elif finding.kind in _FLAGS:
            report.flagged(_FLAGS[finding.kind], "+".join(finding.ids))
    for link in links:
        if link.relation not in RELATIONS:
            report.flagged(gettext_noop("a link with no relation, or an unknown one"), link.relation)
