"""A relation for any pair by rule: from its signal, else from the kind of pair and its tenses."""

from typing import NamedTuple

from classifiers.relations.layout import Layout
from classifiers.relations.words import ASPECTUAL_CUES, connecting_cue, cue_of
from classifiers.rules.signals import signal_class
from corpus.document import Mark
from corpus.schema import inverse
from corpus.time_values import bounds
from corpus.translation import gettext_noop

STATES = {"STATE", "I_STATE"}
# How what a signal introduces stands to the other end: in «پس از جنگ رفت», the war is BEFORE the going.
BY_SIGNAL = {"after": "BEFORE", "before": "AFTER", "during": "INCLUDES", "start": "BEGINS", "end": "ENDS"}
BY_REFERENCE = {"PAST_REF": "BEFORE", "PRESENT_REF": "INCLUDES", "FUTURE_REF": "AFTER"}
# How a governing event stands to the one below it.
BY_CUE = {
    "starts": "BEGINS",
    "continues": "IS_INCLUDED",
    "ends": "ENDS",
    "looks_ahead": "BEFORE",
    "causes": "SIMULTANEOUS",
    "prevents": "BEFORE",
    "brings": "BEGINS",
    "looks_back": "AFTER",
    "hosts": "SIMULTANEOUS",
    "cause": "AFTER",
    "purpose": "BEFORE",
}
# Signals with which an event may reach the creation time although its date does not.
OPEN_TOWARDS_NOW = {"BEFORE": ("start", "after"), "AFTER": ("end", "before")}
ERAS = {"BEFORE": 0, "INCLUDES": 1, "AFTER": 2}
VALUES, SIGNAL, ITS_DATE = gettext_noop("their values"), gettext_noop("the signal"), gettext_noop("its date")


class Guess(NamedTuple):
    relation: str
    reason: str

    @property
    def is_stated(self) -> bool:
        """Whether the text says so outright. «در» is too loose for that."""
        return self.reason in {VALUES, ITS_DATE} or (self.reason == SIGNAL and "INCLUDE" not in self.relation)

    def inverted(self) -> "Guess":
        return Guess(inverse(self.relation), self.reason)


def class_of_signal(layout: Layout, signal: Mark) -> str | None:
    return signal_class(layout.document.words(signal), layout.document.lang)


def is_ongoing(event: Mark) -> bool:
    return event.attrs.get("class") in STATES or event.attrs.get("aspect") in {"IMPERFECTIVE", "PROGRESSIVE"}


def to_creation_time(layout: Layout, mark: Mark) -> str:
    """BEFORE, INCLUDES or AFTER: by value for a time, else by the tense of the event or its governing verb.

    A present or tenseless event goes by its date, if it has one: «فردا می‌رود».
    """
    if mark.tag == "TIMEX3":
        by_value = layout.creation_time and _by_values(mark, layout.creation_time)
        return by_value if by_value in ERAS else BY_REFERENCE.get(mark.attrs.get("value", ""), "INCLUDES")
    verb = layout.governing_verb(mark)
    attrs = verb.attrs
    tense, aspect = attrs.get("tense"), attrs.get("aspect", "")
    past = tense == "PAST" or "PERFECTIVE" in aspect.split("_")
    for event in (mark, verb):
        timeless = event is not verb or not (past or tense == "FUTURE")
        if timeless and event.id in layout.dates and (era := era_of_date(layout, event)) in {"BEFORE", "AFTER"}:
            return era
    if past:
        return "BEFORE"
    if tense in {"FUTURE", "INFINITIVE"} or attrs.get("mood") in {"SUBJUNCTIVE", "IMPERATIVE"} or attrs.get("modality"):
        return "AFTER"
    return "INCLUDES" if tense == "PRESENT" else "BEFORE"


def era_of_date(layout: Layout, event: Mark) -> str | None:
    """How the date on which an event happens stands to the creation time. «از دیروز» is not such a date."""
    for time in layout.dates.get(event.id, ()):
        signal = layout.signal_of.get(time.id)
        era, side = to_creation_time(layout, time), signal and class_of_signal(layout, signal)
        if side not in OPEN_TOWARDS_NOW.get(era, ()):
            return era
    return None


def guess(layout: Layout, a: Mark, b: Mark, signal: Mark | None) -> Guess:
    """How a stands to b."""
    if a.is_creation_time and not b.is_creation_time:
        return guess(layout, b, a, signal).inverted()
    if a.tag == b.tag == "TIMEX3" and (relation := _by_values(a, b)):
        return Guess(relation, VALUES)
    if b.is_creation_time:
        era = to_creation_time(layout, a)
        return Guess(
            era, ITS_DATE if era != "INCLUDES" and era == era_of_date(layout, a) else gettext_noop("its tense")
        )
    if signal and (relation := BY_SIGNAL.get(class_of_signal(layout, signal) or "")):
        introduces_a = layout.signal_of.get(a.id) == signal
        # An adverb stands in the clause that it places: «آمد و سپس رفت».
        forwards = introduces_a != layout.is_adverb(signal)
        return Guess(relation if forwards else inverse(relation), SIGNAL)
    if "TIMEX3" in (a.tag, b.tag):
        return _dating(b) if b.tag == "TIMEX3" else _dating(a).inverted()
    if layout.governor.get(a.id) == b and layout.tokens[layout.word(a)].deprel != "conj":
        return _governed(layout, b, a).inverted()
    if layout.governor.get(b.id) == a and layout.tokens[layout.word(b)].deprel != "conj":
        return _governed(layout, a, b)
    return _in_sequence(layout, a, b) if a.spans <= b.spans else _in_sequence(layout, b, a).inverted()


def _by_values(a: Mark, b: Mark) -> str | None:
    first, second = bounds(a.attrs), bounds(b.attrs)
    if not first or not second:
        return None
    if first.latest_end <= second.earliest_start:
        return "BEFORE"
    if second.latest_end <= first.earliest_start:
        return "AFTER"
    if first == second:
        return "SIMULTANEOUS"
    longer = first.latest_end - first.earliest_start > second.latest_end - second.earliest_start
    return "INCLUDES" if longer else "IS_INCLUDED"


def _dating(time: Mark) -> Guess:
    relation = "SIMULTANEOUS" if time.attrs.get("type") == "DURATION" else "IS_INCLUDED"
    return Guess(relation, gettext_noop("the time dates the event"))


def _by_tenses(layout: Layout, a: Mark, b: Mark) -> Guess | None:
    first, second = (ERAS[to_creation_time(layout, event)] for event in (a, b))
    reason = gettext_noop("their tenses")
    if first == second:
        first_is_perfect, second_is_perfect = (
            (event.attrs.get("tense"), event.attrs.get("aspect")) == ("PAST", "PERFECTIVE") for event in (a, b)
        )
        return (
            None if first_is_perfect == second_is_perfect else Guess("BEFORE" if first_is_perfect else "AFTER", reason)
        )
    return Guess("BEFORE" if first < second else "AFTER", reason)


def _governed(layout: Layout, governor: Mark, event: Mark) -> Guess:
    kind, reason = governor.attrs.get("class"), gettext_noop("the class of the governing event")
    era = to_creation_time(layout, event)
    if relation := BY_CUE.get(connecting_cue(layout, governor, event) or ""):
        return Guess(relation, gettext_noop("one is the cause or the purpose of the other"))
    cue = cue_of(layout, governor)
    if cue in BY_CUE and (not layout.is_finite(event) or (cue in ASPECTUAL_CUES and kind == "ASPECTUAL")):
        return Guess(BY_CUE[cue], gettext_noop("the meaning of the governing event"))
    if kind == "REPORTING" and not layout.is_finite(event):
        return Guess("AFTER", reason)
    if kind == "REPORTING":
        return Guess(inverse(era), gettext_noop("the tense of what is reported"))
    if kind == "PERCEPTION":
        return Guess("SIMULTANEOUS", reason)
    if kind in {"I_ACTION", "I_STATE"} and not (layout.is_finite(event) and era == "BEFORE"):
        return Guess("BEFORE", reason)
    if layout.is_finite(event) and not is_ongoing(event):
        return _by_tenses(layout, governor, event) or _in_text_order(governor, event)
    if (event.attrs.get("class") in STATES or cue_of(layout, event) == "occasion") and not is_ongoing(governor):
        return Guess("IS_INCLUDED", gettext_noop("a state lasts longer than what happens in it"))
    return Guess("SIMULTANEOUS", gettext_noop("one event governs the other"))


def _in_sequence(layout: Layout, first: Mark, second: Mark) -> Guess:
    if layout.sentence(first) == layout.sentence(second) and not (layout.is_verb(first) or layout.is_verb(second)):
        return Guess("SIMULTANEOUS", gettext_noop("they are named together"))
    if is_ongoing(first) and is_ongoing(second):
        return _by_tenses(layout, first, second) or Guess("SIMULTANEOUS", gettext_noop("both are ongoing"))
    return _by_tenses(layout, first, second) or _in_text_order(first, second)


def _in_text_order(a: Mark, b: Mark) -> Guess:
    return Guess("BEFORE" if a.spans <= b.spans else "AFTER", gettext_noop("the order of the text"))
