"""Chooses the non-verbal element of a compound verb, by weighing the signs for and against each word of its clause.

No one sign is enough: the parser takes «جوان» for the element in «کمک بزرگی به فیلم‌سازان جوان کرد», and so would a
rule that looked only at the nearest word.
"""

from collections.abc import Iterator
from functools import lru_cache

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
PREPOSITIONS = frozenset({"به", "از", "در", "بر", "زیر", "پشت", "پیش", "سر", "با"})
OBJECT_MARKERS = ("را", "رو", "مرا", "آنرا")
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
    "before its complement": 7,
    "before a short complement": 3,
    "after the object": 3,
    "indefinite": 2,
    "ends a prepositional phrase": -1,
    "modifies a likely element": -2,
    "before the object marker": -2,
    "after a preposition": -5,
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
def _signs_of_the_pair(word: str, verb: str) -> tuple[str, ...]:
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
    return tuple(sign for sign, holds in signs.items() if holds)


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
    return word.endswith("ی") and usage(word).predicative < usage(word[:-1]).predicative + word.endswith(
        ("های", "هایی")
    )


def _signs_in_the_clause(sentence: Sentence, verb: Verb, at: int) -> Iterator[str]:
    end, first = verb.positions[0], noun_start(sentence, at)
    role, is_child = sentence.roles[at], sentence.heads[at] in verb.positions
    between = sentence.tags[at + 1 : end]
    if not between:
        yield "beside the verb"
    if _ends_a_prepositional_phrase(sentence, at):
        yield "ends a prepositional phrase"
    if sentence.tag(first - 1) == "NUM" or sentence.word(first - 1) == "یک":
        yield "counted"
    if verb.name in CHANGE and sentence.word(first - 1) == "را":
        yield "after the object"
    if sentence.tags[at] == "PROPN":
        yield "name"
    if (
        sentence.tags[at] == "ADJ"
        and sentence.tag(at - 1) == "NOUN"
        and pair_count(sentence.words[at - 1], verb.name)
        and is_action(sentence.words[at - 1])
    ):
        yield "modifies a likely element"
    if is_child and role == "compound:lvc":
        yield "parsed as the element"
    elif is_child and role == "xcomp":
        yield "parsed as a complement"
    elif is_child and role == "obj":
        yield "parsed as the object"
    elif role in ("amod", "nmod", "flat:name"):
        yield "parsed as a modifier"
    if _is_preposition(sentence, first - 1) or (between and any(case < at for case in sentence.dependents(at, "case"))):
        yield "after a preposition"
    is_marked = any(word in OBJECT_MARKERS for word in sentence.words[at + 1 : end])
    if is_marked:
        yield "before the object marker"
    elif between and _is_indefinite(sentence, at):
        yield "indefinite"
    if between and _precedes_its_complement(sentence, verb, at):
        yield "before its complement"
        if len(between) < REACH / 2:
            yield "before a short complement"
    if between and verb.is_infinitive:
        yield "apart from an infinitive"
    if between and sentence.words[at + 1] in ("و", "یا", "،"):
        yield "conjunct"
    if between and is_child and role == "nsubj":
        yield "subject"


def signs(sentence: Sentence, verb: Verb, at: int, start: int) -> list[str]:
    word = "".join(sentence.words[noun_start(sentence, at) : at + 1])
    return [*_signs_of_the_pair(word, verb.name), *_signs_in_the_clause(sentence, verb, at)]


def candidates(sentence: Sentence, verb: Verb, start: int) -> list[int]:
    """The word before the verb, the verb's dependents, and the words of its clause that are known to go with it."""
    end = verb.positions[0]
    found = {child for at in verb.positions for child in sentence.children[at] if child < end}
    found = {at for at in found if sentence.roles[at] in ("compound:lvc", "xcomp", "obj")}
    for at in range(max(start, end - 3 * REACH), end):
        is_near = at >= end - REACH and sentence.tags[at] in NOMINAL
        is_partner = is_near and pair_count(word := sentence.words[at], verb.name) and word not in PLACES
        if at == end - 1 or is_partner or _precedes_its_complement(sentence, verb, at):
            found.add(at)
    if verb.is_infinitive and sentence.word(end - 1) in PREPOSITIONS - {"سر", "پیش"}:
        return []
    return [
        at
        for at in sorted(found, reverse=True)
        if sentence.words[at].isalnum()
        and sentence.tags[at] not in ("CCONJ", "SCONJ", "PRON")
        and sentence.words[at] not in NEVER_ELEMENTS
    ]


def choose_element(sentence: Sentence, verb: Verb, start: int, claimed: set[int]) -> int | None:
    """«صدمهٔ زیادی خواهد زد». None where the verb stands alone."""
    scores = {
        at: sum(WEIGHTS[sign] for sign in signs(sentence, verb, at, start))
        for at in candidates(sentence, verb, start)
        if at not in claimed
    }
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best is not None and scores[best] >= ENOUGH else None
