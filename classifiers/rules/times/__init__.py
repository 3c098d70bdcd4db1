"""TIMEX3 proposals: a grammar finds the expressions, and a resolver gives them values."""

from collections import Counter
from collections.abc import Iterable, Sequence

from classifiers.rules.times.finding import find_phrases
from classifiers.rules.times.grammar import Features, grammar_of
from classifiers.rules.times.resolving import Resolver, anchor_of, calendar_named, said_by
from corpus.analysis import Analysis, Span
from corpus.calendars import Attrs, Calendar, calendar_of
from corpus.document import Document, Mark
from corpus.spelling import fold
from corpus.tokens import tokenize
from corpus.translation import gettext_noop

_LONGEST_MARKED = 300  # characters


def _resolver(document: Document, named: Iterable[Calendar | None]) -> Resolver:
    """«سال گذشته» is in the calendar that the text uses most, else in the one that its creation date was given in."""
    created = mark.attrs if (mark := document.annotations.creation_time) else {}
    votes = Counter(calendar for calendar in named if calendar in {"JALALI", "GREGORIAN"})
    is_solar = votes["JALALI"] + (calendar_of(created) == "JALALI") > votes["GREGORIAN"] - bool(votes["JALALI"])
    return Resolver(created, "JALALI" if is_solar and document.lang == "fa" else "GREGORIAN", document.lang)


def _calendar_used(features: Features) -> Calendar | None:
    said = said_by(features)
    return calendar_named(said) or ("JALALI" if said.get("year", 100) < 100 else None)


def _tenses(document: Document, events: Iterable[Mark]) -> dict[int, int]:
    """For the tokens of each finite event, whether it points back (-1), ahead (1) or neither way."""
    tenses = {}
    for event in events:
        tense = event.attrs.get("tense")
        if tense == "PAST" or (tense == "PRESENT" and "PERFECTIVE" in event.attrs.get("aspect", "").split("_")):
            side = -1
        elif tense in {"FUTURE", "PRESENT"} and event.attrs.get("mood") != "SUBJUNCTIVE":
            # The Persian present is the usual way to speak of plans.
            side = int(tense == "FUTURE" or document.lang == "fa")
        else:
            continue
        tenses.update(dict.fromkeys(document.parse.indexes(event.spans), side))
    return tenses


def _tense_at(analysis: Analysis, index: int, tenses: dict[int, int]) -> int:
    """That of the verb above a token, else of the next one in its sentence, else of the one before."""
    first, stop = analysis.sentences[analysis.sentence_of[index]]
    for tokens in (analysis.path_to_root(index), range(index, stop), range(index, first - 1, -1)):
        for token in tokens:
            if token in tenses:
                return tenses[token]
    return 0


def _reason(features: Features, attrs: Attrs) -> str:
    said = said_by(features)
    if attrs["type"] == "SET":
        return gettext_noop("A time that comes round again")
    if attrs["type"] == "DURATION":
        return gettext_noop("A length of time")
    if attrs["value"].endswith("_REF"):
        return gettext_noop("Words for the past, the present or the future, with no date")
    if attrs["value"].startswith("XXXX"):
        return gettext_noop("A date or time that neither the text nor the creation date places fully")
    if said.keys() & {"year", "decade", "century", "millennium"}:
        return gettext_noop("A date that gives its own year")
    if "from" in said or not said.keys() & {"step", "sign", "weekday", "month", "season", "quarter", "grain"}:
        return gettext_noop("Counted from the last date in the text, or else from the creation date")
    if said.keys() & {"step", "sign"}:
        return gettext_noop("Counted from the creation date")
    return gettext_noop("Placed near the creation date, by the tense of its verb")


def propose_times(document: Document, events: Sequence[Mark] = ()) -> list[Mark]:
    """The time expressions of a parsed document. The events' tenses say which Friday or March is meant."""
    phrases = list(find_phrases(document))
    resolver = _resolver(document, (_calendar_used(phrase.features) for phrase in phrases))
    analysis, tenses = document.parse, _tenses(document, events) if phrases else {}
    marks = []
    for number, (first, stop, features) in enumerate(phrases, 1):
        attrs = resolver.attrs(features, _tense_at(analysis, first, tenses))
        spans, reason = analysis.spans(range(first, stop)), _reason(features, attrs)
        marks.append(Mark(f"t{number}", "TIMEX3", spans, attrs=attrs, origin="rule", confirmed=False, reason=reason))
    return marks


def _reading(document: Document, spans: Sequence[Span]) -> Features:
    """What the longest expression among some words says, whatever stands around them."""
    text = " ".join(document.text[start:end] for start, end in spans)[:_LONGEST_MARKED]
    words = tuple(fold(text[start:end]) for start, end in tokenize(text, document.lang))
    phrases = [
        phrase for phrase in grammar_of(document.lang).phrases(words, "Marked") if ("skip", 1) not in phrase.features
    ]
    return max(phrases, key=lambda phrase: phrase.stop - phrase.first).features if phrases else ()


def describe_time(document: Document, spans: Sequence[Span]) -> Attrs:
    """A type and a value for words that a person marked, in the light of the document's other marks."""
    if not (features := _reading(document, spans)):
        return {"type": "DATE", "value": "XXXX-XX-XX"}
    times = [mark for mark in document.annotations.tagged("TIMEX3") if mark.spans]
    resolver = _resolver(document, (_calendar_used(_reading(document, mark.spans)) for mark in times))
    earlier = (anchor_of(mark.attrs) for mark in reversed(times) if mark.start < spans[0][0])
    resolver.mentioned = next(filter(None, earlier), None)
    tense = 0
    if document.analysis and (indexes := document.analysis.indexes(spans)):
        tense = _tense_at(document.analysis, indexes[0], _tenses(document, document.annotations.tagged("EVENT")))
    return resolver.attrs(features, tense)
