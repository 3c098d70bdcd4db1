"""What is untidy in real gold data. It is kept, and an import's report lists it."""

from corpus.checks import CONTRADICTION, findings
from corpus.document import Document
from corpus.formats.report import Report
from corpus.schema import RELATIONS
from corpus.translation import gettext_noop

_FLAGS = {
    CONTRADICTION: gettext_noop("links that contradict each other"),
    "repeated-link": gettext_noop("a pair that is linked twice"),
    "self-link": gettext_noop("a link from a mark to itself"),
    "bad-time-value": gettext_noop("a time whose value is not valid"),
}


def flag_untidy(document: Document, report: Report) -> None:
    for finding in findings(document):
        if finding.kind == CONTRADICTION and not document.annotations.marks.keys().isdisjoint(finding.ids):
            report.flagged(gettext_noop("links that contradict the values of their times"), "+".join(finding.ids))
        elif finding.kind in _FLAGS:
            report.flagged(_FLAGS[finding.kind], "+".join(finding.ids))
    for link in document.annotations.tlinks:
        if link.relation not in RELATIONS:
            report.flagged(gettext_noop("a link with no relation, or an unknown one"), link.relation)
