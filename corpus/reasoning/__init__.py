"""What a layer's links and time values say about the order of things."""

from corpus.reasoning.reasoner import Contradiction, Reasoner

__all__ = ["Contradiction", "Reasoner"]
