"""The Persian Event Tagger."""

from classifiers.rules.persian.tagger import PersianSentence

__all__ = ["PersianSentence"]
