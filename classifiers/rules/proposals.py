"""All that the rules propose for a parsed document. The marks have no ids yet."""

from classifiers.rules.events import rule_events
from classifiers.rules.signals import propose_signals
from classifiers.rules.times import propose_times
from classifiers.rules.word_lists import WordLists
from corpus.document import Document, Mark


def propose_events(document: Document, word_lists: WordLists | None = None) -> list[Mark]:
    events = rule_events(document)
    return word_lists.apply(document, events) if word_lists else events


def propose_marks(document: Document, word_lists: WordLists | None = None) -> list[Mark]:
    """Events, times and signals, in text order. A word within a time («عید فطر») is not also an event."""
    events = propose_events(document, word_lists)
    times = propose_times(document, events)
    in_times = {offset for time in times for start, end in time.spans for offset in range(start, end)}
    marks = [event for event in events if in_times.isdisjoint(start for start, _ in event.spans)] + times
    return sorted(marks + propose_signals(document, marks), key=lambda mark: mark.spans)
