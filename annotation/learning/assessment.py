"""A new model's scores beside the rules' and the live model's, and whether it may go live by itself."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from msgspec import to_builtins

from annotation.learning.material import Material
from annotation.learning.measures import DECIDING, MEASURES, TOLERANCE, measures_of
from classifiers import Progress
from classifiers.model import Model
from classifiers.pipeline import annotate
from corpus.comparison.counts import Counts
from corpus.comparison.scores import pooled
from corpus.document import Document

EXAMPLES_PER_CELL = 50
ON_GIVEN_LINKS = ("event_event_accuracy", "event_time_accuracy")
Figures = dict[str, float | None]


class Trial(NamedTuple):
    gold: Document
    proposed: Document  # from its bare text
    related: Document | None  # its own links, with the relations that the model gives them


def trials_of(model: Model | None, documents: list[Document], progress: Progress) -> list[Trial]:
    trials: list[Trial] = []
    for gold, proposed in zip(documents, annotate(documents, model), strict=True):
        progress(len(trials) / len(documents), _("Scoring on held-out documents"))
        trials.append(Trial(gold, proposed, model.relations.relate(gold) if model and model.relations else None))
    return trials


def _counts(trials: list[Trial]) -> tuple[Counts, Counts]:
    return pooled((t.gold, t.proposed) for t in trials), pooled((t.gold, t.related) for t in trials if t.related)


def figures(trials: list[Trial], parts: Collection[str]) -> Figures:
    from_text, on_given_links = (counts.figures() for counts in _counts(trials))
    return {name: (on_given_links if name in ON_GIVEN_LINKS else from_text)[name] for name in measures_of(parts)}


def details(trials: list[Trial], parts: Collection[str], material: Material) -> dict[str, Any]:
    from_text, on_given_links = _counts(trials)
    tables: dict[str, Any] = {}
    if "tagger" in parts:
        tables["class"] = {"rows": from_text.by_class(), "cells": _cells(from_text, "class", material)}
        tables["pos"] = {"rows": from_text.by_pos()}
    if "relations" in parts:
        tables["relation"] = {
            "rows": on_given_links.by_relation(),
            "cells": _cells(on_given_links, "relation", material),
        }
    return to_builtins(tables)


def _cells(counts: Counts, table: str, material: Material) -> list[dict[str, Any]]:
    return [
        {
            "gold": gold,
            "system": system,
            "count": len(examples),
            "examples": [
                place(material, example.document, example.words, example.spans)
                for example in examples[:EXAMPLES_PER_CELL]
            ],
        }
        for (gold, system), examples in counts.confusions[table].items()
    ]


def place(material: Material, name: str, words: str, spans: Iterable[tuple[int, int]]) -> dict[str, Any]:
    """Enough to show an example in its context, and to open the editor at it."""
    layer, text = material.layers[name], material.documents[name].text
    start, end = next(iter(spans), (0, 0))
    context = " ".join(text[max(0, start - 70) : end + 70].split()[start > 70 : None if end + 70 >= len(text) else -1])
    return {
        "document": layer.document_id,
        "layer": layer.pk,
        "name": name,
        "words": words,
        "at": start,
        "context": context,
    }


def judge(new: Figures, live: Figures) -> tuple[bool, str]:
    """Whether the new model is no worse than the live one, and the reason in words."""
    losses = {
        name: (theirs - ours) * sign
        for name, sign in DECIDING.items()
        if (ours := new.get(name)) is not None and (theirs := live.get(name)) is not None
    }
    if not losses:
        return False, _("Not made live: there was nothing to compare it with the live model on.")
    worst = max(losses, key=losses.__getitem__)
    if losses[worst] > TOLERANCE:
        message = _("Not made live: in “{measure}” it is {points:.1f} points worse, and {tolerance} is allowed.")
        return False, message.format(measure=MEASURES[worst][0], points=losses[worst], tolerance=TOLERANCE)
    return True, _("Made live: it is no worse than the model before it, within {tolerance} points.").format(
        tolerance=TOLERANCE
    )
