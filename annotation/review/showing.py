"""An adjudication, as its panel and the API show it."""

from collections import defaultdict
from typing import Any

from django.utils.translation import gettext as _

from annotation.layers.storage import load
from annotation.projects.models import Comment, Document
from annotation.review.adjudication import Differences, adjudication_of
from annotation.review.labels import attribute_name, tag_name, value_name
from annotation.review.staleness import unmerged_layers
from corpus.comparison.alignment import LinkMatch
from corpus.comparison.merge import GOLD, Position, Version, compared
from corpus.document import Mark, tidy_spans
from corpus.reasoning import Reasoner


def adjudication_state(document: Document) -> dict[str, Any]:
    adjudication = adjudication_of(document)
    unmerged = unmerged_layers().filter(document=document).select_related("owner").order_by("owner_id")
    state: dict[str, Any] = {
        "gold": None,
        "finished": False,
        "out_for_linking": False,
        "annotators": [],
        "unmerged": [{"annotator": str(layer), "finished": bool(layer.finished_at)} for layer in unmerged],
        "contradictions": 0,
        "differences": [],
    }
    if adjudication is None:
        return state
    shown = _Shown(Differences(adjudication))
    return state | {
        "gold": adjudication.gold.pk,
        "finished": bool(adjudication.gold.finished_at),
        "out_for_linking": adjudication.is_out_for_linking,
        "annotators": shown.annotators,
        "contradictions": len(shown.reasoner.set_aside),
        "differences": [shown.difference(position) for position in shown.differences.queue],
    }


class _Shown:
    def __init__(self, differences: Differences) -> None:
        self.differences = differences
        self.annotators = [str(source.layer) for source in differences.sources]
        self.document = load(differences.gold.document, differences.gold, parse=False)
        self.reasoner = Reasoner(self.document.annotations)
        self.comments: defaultdict[tuple[int, str], list[Comment]] = defaultdict(list)
        theirs = Comment.objects.filter(layer__in=[source.layer_id for source in differences.sources])
        for comment in theirs.select_related("author"):
            self.comments[comment.layer_id, comment.mark].append(comment)

    def difference(self, position: Position) -> dict[str, Any]:
        decision, versions, ends = self.differences.decision(position), position.versions, _ends(position)
        marks = ends or [item for item in position.items if isinstance(item, Mark)]
        return {
            "key": position.key,
            "tag": position.match.tag,
            "title": tag_name(position.match.tag),
            "kinds": position.kinds if position.is_disputed else ["changed"],
            "spans": tidy_spans(self.document.text, (span for mark in marks for span in mark.spans)),
            "ends": [mark.id for mark in ends],
            "gold_id": position.gold.id if position.gold else None,
            "versions": [self._version(position, version, _differing(position)) for version in versions],
            "absent": [name for name, item in zip(self.annotators, position.items, strict=False) if item is None],
            "comments": [
                {"by": str(comment.author), "text": comment.text}
                for source, item in zip(self.differences.sources, position.items, strict=False)
                if item
                for comment in self.comments[source.layer_id, item.id]
            ],
            "decision": decision and {"choice": decision.choice, "reason": decision.reason, "by": str(decision.actor)},
        }

    def _version(self, position: Position, version: Version, names: list[str]) -> dict[str, Any]:
        by = [self.annotators[side] for side in version.sides]
        shown = {"by": by, "in_gold": position.gold_is(version), "contradicts": False, "implied": False}
        if isinstance(item := version.item, Mark):
            details = [{"name": attribute_name(n), "value": value_name(n, item.attrs.get(n, ""))} for n in names]
            words = " … ".join(self.document.text[start:end] for start, end in item.spans) or _("Creation time")
            return shown | {"words": words, "relation": None, "details": details}
        signal = self.differences.merge.alignment.layers[version.sides[0]].marks.get(item.signal or "")
        details = [{"name": tag_name("SIGNAL"), "value": self.document.words(signal)}] if signal else []
        if position.gold is None and item.tag == "TLINK":
            source, target = (end.id for end in _ends(position))
            shown["contradicts"] = item.relation not in self.reasoner.allowed(source, target)
            shown["implied"] = self.reasoner.entails(source, target, item.relation)
        return shown | {"words": "", "relation": item.relation, "details": details}


def _ends(position: Position) -> list[Mark]:
    """The gold's marks at the two ends of a link."""
    match = position.match
    ends = (match.source, match.target) if isinstance(match, LinkMatch) else ()
    return [mark for end in ends if (mark := end.marks[GOLD])]


def _differing(position: Position) -> list[str]:
    """The attributes to show: those that the versions differ in, and the one that says most."""
    attributes = [dict(compared(item)) for item in position.items if isinstance(item, Mark)]
    names = dict.fromkeys(name for attrs in attributes for name in attrs)
    return [name for name in names if name in {"class", "value"} or len({attrs.get(name) for attrs in attributes}) > 1]
