"""Chooses the non-verbal element of a compound verb, by weighing the signs for and against each word of its clause.

No one sign is enough: the parser takes «جوان» for the element in «کمک بزرگی به فیلم‌سازان جوان کرد», and so would a
rule that looked only at the nearest word.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from classifiers.lexicon.treebank import compound_count, usage
from classifiers.rules.persian.nouns import is_action, noun_start
from classifiers.rules.persian.verbs import BECOME, Verb
from classifiers.rules.persian.words import stems
from classifiers.rules.sentence import Sentence
from classifiers.rules.vocabulary import lists

MAKE = ("کردن", "نمودن", "ساختن", "گرداندن", "گردانیدن", "فرمودن")
CHANGE = MAKE + BECOME
NEVER_ALONE = ("کردن", "نمودن", "شدن", "گردیدن", "ورزیدن")
PLAINER = {"نمودن": "کردن", "فرمودن": "کردن", "ورزیدن": "کردن", "گردیدن": "شدن", "گشتن": "شدن", "رسانیدن": "رساندن"}
PLAIN_PREPOSITIONS = frozenset({"به", "از", "در", "بر", "با"})
PREPOSITIONS = PLAIN_PREPOSITIONS | {"زیر", "پشت", "پیش", "سر"}
OBJECT_MARKERS = frozenset({"را", "رو", "مرا", "آنرا"})
PARSED_AS = {"compound:lvc": "parsed as the element", "xcomp": "parsed as a complement", "obj": "parsed as the object"}
NEVER_ELEMENTS = ("را", "چه", "چی", "چطور", "چگونه", "هم", "نیز", "همه", "برای", "با", "بدون")
PLACES = ("بالای", "پایین", "بیرون", "جلوی", "کنار", "روی", "پیش", "دور", "عقب")  # apart from a verb, prepositions
NOMINAL = ("NOUN", "ADJ", "PROPN", "ADV", "X")
WELL_ATTESTED = 3  # times in the treebank
REACH = 12  # how far back an element that the parser missed is looked for

# Roughly twice the log odds, in the sample's training documents and in sentences written with split compounds.
WEIGHTS = {
    "listed": 5,
    "attested": 4,
    "well attested": 2,
    "never predicative": -2,
    "verb that is never alone": 7,
    "light verb": 1,
    "action with a light verb": 1,
    "adjective with a verb of change": 1,
    "beside the verb": 6,
    "before a short complement": 10,
    "before a long complement": 7,
    "after the object": 3,
    "indefinite": 2,
    "ends a prepositional phrase": -1,
    "modifies a likely element": -2,
    "before the object marker": -2,
    "after a preposition": -5,
    "governed by a preposition": -12,
    "indefinite adjective": -6,
    "conjunct": -3,
    "name": -4,
    "counted": -5,
    "apart from an infinitive": -7,
    "parsed as the element": 3,
    "parsed as a complement": 3,
    "parsed as the object": 1,
    "parsed as a modifier": -3,
    "subject": -3,
}
ENOUGH = 8


@lru_cache(maxsize=1 << 16)
def pair_count(word: str, verb: str) -> int:
    """How often the two made a compound. A listed pair counts as well attested."""
    listed = lists("fa-idioms").get(verb, ())
    count = max(compound_count(stem, verb) + WELL_ATTESTED * (stem in listed) for stem in stems(word))
    return count or (pair_count(word, PLAINER[verb]) if verb in PLAINER else 0)


@lru_cache(maxsize=1 << 16)
def _score_of_the_pair(word: str, verb: str) -> int:
    count, is_light = pair_count(word, verb), verb in CHANGE or verb in lists("fa-verbs")["light"]
    signs = {
        "attested": count > 0,
        "well attested": count >= WELL_ATTESTED,
        "listed": any(stem in lists("fa-idioms").get(verb, ()) for stem in stems(word)),
        "light verb": is_light,
        "verb that is never alone": verb in NEVER_ALONE,
        "action with a light verb": is_light and is_action(word),
        "never predicative": not usage(word).predicative and not count,
        "adjective with a verb of change": verb in CHANGE and usage(word).adjective > usage(word).noun,
    }
    return sum(WEIGHTS[sign] for sign, holds in signs.items() if holds)


def _is_preposition(sentence: Sentence, at: int) -> bool:
    return sentence.tag(at) == "ADP" and sentence.words[at] not in OBJECT_MARKERS


def _precedes_its_complement(sentence: Sentence, verb: Verb, at: int) -> bool:
    """«موجب سیل شد», «اقدام به خرید کرد», «دست از کار کشید»."""
    word, following, verbs = sentence.words[at], sentence.word(at + 1), lists("fa-verbs")
    if following == "از":
        return word + verb.name in verbs["before_from"]
    if verb.name not in CHANGE or following in ("را", "و", "که") or sentence.word(at - 1) in PREPOSITIONS:
        return False
    if sentence.word(at - 1) + word in lists("fa-nouns")["set_phrases"]:  # «جمهوری خواهان»
        return False
    if following == "به":
        return word in verbs["before_to"]
    if word in verbs["before_complement"]:
        return verb.name in BECOME or "را" in sentence.words[max(at - 6, 0) : at]
    return word in verbs["before_noun"] and verb.name in MAKE and "را" not in sentence.words[at : verb.positions[0]]


def _ends_a_prepositional_phrase(sentence: Sentence, at: int) -> bool:
    """The «جوان» of «به فیلم‌سازان جوان»; but the «صحبت» of «با مردم صحبت» can't be a modifier."""
    if sentence.tags[at] != "ADJ" and is_action(sentence.words[at]):
        return False
    first = at
    while first > at - 4 and sentence.tag(first - 1) in ("NOUN", "ADJ", "PROPN"):
        first -= 1
    return first < at and _is_preposition(sentence, first - 1)


def _is_indefinite(sentence: Sentence, at: int) -> bool:
    """«کمکی» or «کمک بزرگی»: how an element looks when it stands apart from its verb."""
    if sentence.tags[at + 1] == "ADJ" and sentence.words[at + 1].endswith("ی"):
        return True
    word = sentence.words[at]
    return word.endswith("هایی") or (word.endswith("ی") and usage(word).predicative < usage(word[:-1]).predicative)


def _signs_from_the_parser(sentence: Sentence, verb: Verb, at: int, first: int) -> Iterator[str]:
    role = sentence.roles[at]
    if role in PARSED_AS and sentence.heads[at] in verb.positions:
        yield PARSED_AS[role]
    elif role in ("amod", "nmod", "flat:name"):
        yield "parsed as a modifier"
    if sentence.tags[at] == "PROPN":
        yield "name"


def _signs_before(sentence: Sentence, verb: Verb, at: int, first: int) -> Iterator[str]:
    """From the words before a candidate, which begins at `first`."""
    if not first:
        return
    word, before, tag = sentence.words[at], sentence.words[first - 1], sentence.tags[first - 1]
    if _is_preposition(sentence, first - 1):
        yield (
            "governed by a preposition"
            if before in PLAIN_PREPOSITIONS and verb.name not in CHANGE
            else "after a preposition"
        )
    elif _ends_a_prepositional_phrase(sentence, at):
        yield "ends a prepositional phrase"
    if tag == "NUM" or before == "یک":
        yield "counted"
    if before == "را" and verb.name in CHANGE:
        yield "after the object"
    if tag == "NOUN" and sentence.tags[at] == "ADJ" and is_action(before) and pair_count(before, verb.name):
        yield "modifies a likely element"
    if tag == "NOUN" and word.endswith("ی") and usage(word[:-1]).adjective > 3 * usage(word).predicative:
        yield "indefinite adjective"


def _signs_of_distance(sentence: Sentence, verb: Verb, at: int, first: int) -> Iterator[str]:
    between = sentence.words[at + 1 : verb.positions[0]]
    if not between:
        yield "beside the verb"
        return
    if not _is_preposition(sentence, first - 1) and any(case < at for case in sentence.dependents(at, "case")):
        yield "after a preposition"
    if not OBJECT_MARKERS.isdisjoint(between):
        yield "before the object marker"
    elif _is_indefinite(sentence, at):
        yield "indefinite"
    if _precedes_its_complement(sentence, verb, at):
        yield "before a short complement" if len(between) < REACH / 2 else "before a long complement"
    if verb.is_infinitive:
        yield "apart from an infinitive"
    if between[0] in ("و", "یا", "،"):
        yield "conjunct"
    if sentence.roles[at] == "nsubj" and sentence.heads[at] in verb.positions:
        yield "subject"


def _score(sentence: Sentence, verb: Verb, at: int) -> int:
    first = noun_start(sentence, at)
    score = _score_of_the_pair("".join(sentence.words[first : at + 1]), verb.name)
    for signs in (_signs_from_the_parser, _signs_before, _signs_of_distance):
        for sign in signs(sentence, verb, at, first):
            score += WEIGHTS[sign]
    return score


@cache
def _leading_words() -> frozenset[str]:
    """All that `_precedes_its_complement` can accept, but for those before از."""
    verbs = lists("fa-verbs")
    return verbs["before_to"] | verbs["before_complement"] | verbs["before_noun"]


def _candidates(sentence: Sentence, verb: Verb, start: int) -> set[int]:
    """The word before the verb, the verb's dependents, and the words of its clause that are known to go with it."""
    end, words, leading = verb.positions[0], sentence.words, _leading_words()
    found = {
        at for own in verb.positions for at in sentence.children[own] if at < end and sentence.roles[at] in PARSED_AS
    }
    if end > start:
        found.add(end - 1)
    for at in range(max(start, end - 3 * REACH), end - 1):
        word = words[at]
        if at >= end - REACH and sentence.tags[at] in NOMINAL and pair_count(word, verb.name) and word not in PLACES:
            found.add(at)
        if (word in leading or words[at + 1] == "از") and _precedes_its_complement(sentence, verb, at):
            found.add(at)
    return found


def choose_element(sentence: Sentence, verb: Verb, start: int, claimed: set[int]) -> int | None:
    """«صدمهٔ زیادی خواهد زد». None where the verb stands alone; of two equals, the nearer."""
    if verb.is_infinitive and sentence.word(verb.positions[0] - 1) in PLAIN_PREPOSITIONS:
        return None
    scored = [
        (_score(sentence, verb, at), at)
        for at in _candidates(sentence, verb, start) - claimed
        if sentence.words[at].isalnum()
        and sentence.tags[at] not in ("CCONJ", "SCONJ", "PRON")
        and sentence.words[at] not in NEVER_ELEMENTS
    ]
    score, at = max(scored, default=(0, 0))
    return at if score >= ENOUGH else None
