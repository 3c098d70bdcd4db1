"""Gathers the non-verbal elements of a compound verb, however far from the verb they stand."""

from collections.abc import Container

from classifiers.lexicon.treebank import compound_count, usage
from classifiers.rules.persian.elements import (
    CHANGE,
    NOMINAL,
    PREPOSITIONS,
    REACH,
    WELL_ATTESTED,
    choose_element,
    pair_count,
)
from classifiers.rules.persian.nouns import is_action, noun_start
from classifiers.rules.persian.verbs import Verb
from classifiers.rules.sentence import Sentence
from classifiers.rules.vocabulary import lists


def _idiom(sentence: Sentence, verb: Verb, start: int) -> list[int]:
    """«به کار برد», «از دست داد», «به تعویق انداخت»; but not «در پاسخ گفت»."""
    end, idioms, words = verb.positions[0], lists("fa-idioms").get(verb.name, ()), sentence.words
    if verb.is_infinitive and sentence.word(end - 1) in ("در", "بر"):
        return []
    for first in range(max(start, end - 3), end):
        phrase = "".join(words[first:end])
        is_listed = phrase in idioms or (phrase[:1] == "ب" and "به" + phrase[1:] in idioms)  # «بدست آورد»
        if is_listed and first == end - 1 and sentence.word(first - 1) in ("در", "با", "به"):
            return []
        if is_listed or (words[first] in PREPOSITIONS and compound_count(phrase, verb.name) > 1):
            return list(range(first, end))
    takes_action = verb.name in lists("fa-verbs")["with_preposition"]
    first = noun_start(sentence, end - 1) - 1 if takes_action and end > start else -1
    if first >= start and words[first] == "به" and is_action(noun := "".join(words[first + 1 : end])):
        is_destination = verb.name == "آمدن" and not usage(noun).predicative  # «به جلسه آمد»
        return [] if is_destination else list(range(first, end))
    return _interrupted_idiom(sentence, end, idioms, start) if idioms else []


def _interrupted_idiom(sentence: Sentence, end: int, idioms: Container[str], start: int) -> list[int]:
    """«به این نتیجه رسید», «در اختیار او گذاشت»."""
    words = sentence.words
    if end - 3 >= start and words[end - 2] in ("این", "آن", "یک") and words[end - 3] + words[end - 1] in idioms:
        return [end - 3, end - 1]
    for first in range(end - 3, max(start, end - 6) - 1, -1):
        if words[first] in PREPOSITIONS and words[first] + words[first + 1] in idioms:
            is_modified = all(first < sentence.heads[at] < end for at in range(first + 2, end))
            return [first, first + 1] if is_modified else []
    return []


def _undergone(sentence: Sentence, first: int, start: int) -> list[int]:
    """The «مورد بررسی» of «مورد بررسی قرار گرفت», and the «در اختیار» of «در اختیار او قرار داد»."""
    verbs = lists("fa-verbs")
    if first > start and sentence.words[first - 1] == "هدف":
        return [first - 1]
    for at in range(first - 2, max(start, first - REACH) - 1, -1):
        if sentence.words[at] + sentence.words[at + 1] in verbs["placing"]:
            return [at, at + 1]
        if sentence.words[at] in verbs["undergoing"] and sentence.word(at - 1) not in ("در", "این"):
            return [at, at + 1]
    return []


def _bare_action_object(sentence: Sentence, verb: Verb, start: int) -> list[int]:
    """The «خسارت» of «خسارت زیادی به روستا وارد کرد»."""
    objects = [at for own in verb.positions for at in sentence.dependents(own, "obj") if start <= at < own]
    return [at for at in objects if is_action(sentence.words[at]) and not sentence.dependents(at, "case")][:1]


def _is_bare(sentence: Sentence, at: int) -> bool:
    """Whether a noun is neither the subject nor part of a phrase that a preposition or a determiner opens."""
    if sentence.roles[at] == "nsubj" or (sentence.roles[at] == "nmod" and sentence.tag(at - 2) == "ADP"):
        return False
    return sentence.tag(at - 1) not in ("ADP", "DET") or sentence.words[at - 1] == "را"


def _widened(sentence: Sentence, verb: Verb, elements: list[int], start: int) -> list[int]:
    """Adds what belongs with the element: «برنامه ریزی کرد», «مورد بررسی قرار گرفت», «ادامه پیدا کرد»."""
    first, phrase = elements[0], "".join(sentence.words[at] for at in elements)
    if phrase in ("قرار", "واقع"):
        return _undergone(sentence, first, start) + elements
    before = sentence.words[first - 1] if first > start else ""
    if before and phrase + verb.name in lists("fa-verbs")["compound_light"]:
        if not (_is_bare(sentence, first - 1) and (is_action(before) or pair_count(before, "داشتن"))):
            return sorted({*_bare_action_object(sentence, verb, start), *elements})
        first -= 1
    elif before in ("بی", "غیر") or (before not in ("", "برای") and compound_count(before + phrase, verb.name)):
        first -= 1
    return [*range(max(noun_start(sentence, first), start), elements[0]), *elements]


def _sharers(sentence: Sentence, verb: Verb, start: int) -> list[tuple[int, ...]]:
    """«بررسی و تصویب کرد»: the earlier elements that share the light verb."""
    found = []
    at = verb.elements[0] - 2
    while at >= start and sentence.words[at + 1] in ("و", "یا", "،") and sentence.tags[at] in NOMINAL:
        word = sentence.words[at]
        pairs = compound_count(word, verb.name) or (verb.name in CHANGE and usage(word).predicative)
        is_conjunct = sentence.heads[at + 2] == at or (sentence.words[at + 1] != "،" and sentence.tag(at - 1) != "ADP")
        if not pairs or not is_conjunct or not (is_action(word) or sentence.tags[at] == "ADJ"):
            break
        first = max(noun_start(sentence, at), start)
        found.append(tuple(range(first, at + 1)))
        at = first - 2
    conjuncts = [other for other in range(start, at + 1) if sentence.words[other + 1] in ("و", "ولی", "اما", "،")]
    return found + [(other,) for other in conjuncts if _ends_its_own_clause(sentence, verb, other)]


def _ends_its_own_clause(sentence: Sentence, verb: Verb, at: int) -> bool:
    """The «زخمی» of «پنج تن زخمی و به بیمارستان منتقل شدند»."""
    word, role = sentence.words[at], sentence.roles[at]
    seen, is_state = usage(word), verb.name in CHANGE and word in lists("fa-adjectives")["states"]
    if not seen.predicative and not is_state:
        return False
    if role in ("xcomp", "compound:lvc") and (sentence.heads[at] in verb.positions or verb.name in CHANGE):
        return True
    if verb.name not in CHANGE or sentence.words[at + 1] == "،" or not (is_state or pair_count(word, verb.name)):
        return False
    if sentence.word(at - 1) == "را":
        return True
    if sentence.tags[at] == "ADJ" or seen.adjective > seen.noun:
        is_modifier = (
            role == "amod"
            and seen.predicative <= max(WELL_ATTESTED, seen.adjective / 2)
            and sentence.tag(at - 1) == "NOUN"
        )
        has_own_object = "را" in sentence.words[at + 2 : verb.positions[0]]
        return not is_modifier and (sentence.tag(at + 2) in ("ADP", "NUM", "ADV") or has_own_object)
    is_bare = role != "amod" and "ADP" not in (sentence.tag(at - 1), sentence.tag(at - 2))
    return (
        is_bare and sentence.tag(at + 2) == "ADP" and is_action(word) and pair_count(word, verb.name) >= WELL_ATTESTED
    )


def gather_elements(sentence: Sentence, verb: Verb, start: int, claimed: set[int]) -> None:
    """Fills in the verb's elements from the words between `start` and itself that no other verb has claimed."""
    if verb.fused_element:
        return
    elements = _idiom(sentence, verb, start)
    if not elements and (at := choose_element(sentence, verb, start, claimed)) is not None:
        elements = [at]
    if elements and claimed.isdisjoint(elements):
        verb.elements = [at for at in _widened(sentence, verb, elements, start) if at not in claimed]
        verb.sharers = [extent for extent in _sharers(sentence, verb, start) if claimed.isdisjoint(extent)]
