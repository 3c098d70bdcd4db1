"""WordNet by lemma. Persian words reach Princeton's synsets through PersianWN and Wiktionary.

Lemmas may be spelt any way. A Persian verb is given as its infinitive (صحبت کردن) or its past stem (رفت).
"""

from functools import lru_cache
from typing import NamedTuple

from classifiers.lexicon.tables import row
from corpus.document import Language
from corpus.spelling import fold

PARTS_OF_SPEECH = {"NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADJECTIVE": "a"}


class Senses(NamedTuple):
    """The five sense features of a noun (Yaghoobzadeh et al. 2012, section 4.1.3)."""

    all_event: bool = False
    all_state: bool = False
    main_event: bool = False  # more than a third of its senses
    one_event: bool = False
    one_state: bool = False


class Entry(NamedTuple):
    senses: Senses = Senses()
    synset: str | None = None
    hypernyms: tuple[str, ...] = ()


@lru_cache(maxsize=1 << 16)
def _entry(lemma: str, lang: Language, pos: str) -> Entry:
    letter, table = PARTS_OF_SPEECH.get(pos, ""), f"wordnet-{lang}"
    fields = row(table, fold(lemma), letter)
    if fields is None and (lang, letter) == ("fa", "v"):
        fields = row(table, fold(lemma) + "ن", letter)
    if fields is None:
        return Entry()
    total, events, states = map(int, fields[:3])
    features = Senses(events == total, states == total, 3 * events > total, events > 0, states > 0)
    return Entry(features, fields[3], tuple(fields[4].split()))


def senses(noun: str, lang: Language) -> Senses:
    return _entry(noun, lang, "NOUN").senses


def hypernyms(lemma: str, lang: Language, pos: str = "NOUN") -> tuple[str, ...]:
    """What its main sense is a kind of, broadest first, after its semantic field: noun.act, event, act, action…"""
    return _entry(lemma, lang, pos).hypernyms


def synset(lemma: str, lang: Language, pos: str = "VERB") -> str | None:
    """Its main sense. A noun or adjective derived from a verb gets the verb's, so "arrival" meets "arrive"."""
    return _entry(lemma, lang, pos).synset
