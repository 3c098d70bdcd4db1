"""Events in English, after TimeML 1.2.1: an event is its head word alone."""

from classifiers.rules.english.tagger import EnglishSentence

__all__ = ["EnglishSentence"]
