"""Events, times and signals by rule: the Persian Event Tagger (PET), and a smaller set of rules for English."""

from classifiers.rules.events import describe_event, event_lemma, rule_events, voice
from classifiers.rules.proposals import propose_events, propose_marks
from classifiers.rules.word_lists import WordLists

__all__ = ["WordLists", "describe_event", "event_lemma", "propose_events", "propose_marks", "rule_events", "voice"]
