"""What is known about a word out of context. The tables in `data` are computed by `classifiers.lexicon.build`."""

from classifiers.lexicon.treebank import is_transitive
from classifiers.lexicon.wordnet import Senses, hypernyms, senses, synset

__all__ = ["Senses", "hypernyms", "is_transitive", "senses", "synset"]
