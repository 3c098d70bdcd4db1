"""The figures that the models page shows, and those that decide whether a model goes live."""

from collections.abc import Collection
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

# Each with the parts of a model that it depends on.
MEASURES = {
    "corrections_per_100_events": (_("Corrections per 100 events (lower is better)"), {"tagger"}),
    "event_token_f1": (_("Events, F1 by token"), {"tagger"}),
    "event_exact_f1": (_("Events, F1 by exact extent"), {"tagger"}),
    "class_accuracy": (_("Class accuracy"), {"tagger"}),
    "verb_form_accuracy": (_("Verb form accuracy"), {"tagger"}),
    "timex_overlap_f1": (_("Times, F1"), {"tagger"}),
    "signal_overlap_f1": (_("Signals, F1"), {"tagger"}),
    "event_event_accuracy": (_("Relation of given event pairs, accuracy"), {"relations"}),
    "event_time_accuracy": (_("Relation of given events and times, accuracy"), {"relations"}),
    "link_f1": (_("Links from bare text, F1"), {"tagger", "relations"}),
}
DECIDING = {"corrections_per_100_events": -1, "event_event_accuracy": 1}  # 1 where higher is better
TOLERANCE = 2  # points


def measures_of(parts: Collection[str]) -> list[str]:
    return [name for name, (_label, needs) in MEASURES.items() if needs <= set(parts)]


class ScoreRow(NamedTuple):
    label: str
    new: float | None
    rules: float | None
    new_against_live: float | None  # on the documents that the live model had not learnt from
    live: float | None


def score_rows(scores: dict[str, Any]) -> list[ScoreRow]:
    columns = scores["new"], scores["rules"], scores["against_live"]["new"], scores["against_live"]["live"]
    return [
        ScoreRow(str(label), *(column[name] for column in columns))
        for name, (label, _needs) in MEASURES.items()
        if name in scores["new"]
    ]
