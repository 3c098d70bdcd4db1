"""Gathers the non-verbal elements of a compound verb, however far from the verb they stand."""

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
    """«به کار برد», «از دست داد», «به تعویق انداخت»."""
    end, idioms = verb.positions[0], lists("fa-idioms").get(verb.name, ())
    if verb.is_infinitive and sentence.word(end - 1) in ("در", "بر"):
        return []
    for first in range(max(start, end - 3), end):
        phrase = "".join(sentence.words[first:end])
        is_listed = phrase in idioms or (phrase[0] == "ب" and "به" + phrase[1:] in idioms)  # «بدست آورد»
        if is_listed or (sentence.words[first] in PREPOSITIONS and compound_count(phrase, verb.name) > 1):
            return list(range(first, end))
    if (
        sentence.word(end - 2) in ("این", "آن", "یک")
        and end - 3 >= start
        and sentence.words[end - 3] + sentence.words[end - 1] in idioms
    ):
        return [end - 3, end - 1]  # «به این نتیجه رسید»
    takes_action = verb.name in lists("fa-verbs")["with_preposition"]
    first = noun_start(sentence, end - 1) - 1 if takes_action and end > start else -1
    if first >= start and sentence.words[first] == "به" and is_action("".join(sentence.words[first + 1 : end])):
        return list(range(first, end))
    for first in range(end - 3, max(start, end - 6) - 1, -1):  # «در اختیار او گذاشت»
        if sentence.words[first] in PREPOSITIONS and sentence.words[first] + sentence.words[first + 1] in idioms:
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


def _widened(sentence: Sentence, verb: Verb, elements: list[int], start: int) -> list[int]:
    """Adds what belongs with the element: «برنامه ریزی کرد», «مورد بررسی قرار گرفت», «ادامه پیدا کرد»."""
    first, phrase = elements[0], "".join(sentence.words[at] for at in elements)
    if phrase in ("قرار", "واقع"):
        return _undergone(sentence, first, start) + elements
    before = sentence.word(first - 1)
    if first > start and phrase + verb.name in lists("fa-verbs")["compound_light"]:
        is_bare = sentence.tag(first - 2) not in ("ADP", "DET") or sentence.words[first - 2] == "را"
        is_bare = (
            is_bare
            and sentence.roles[first - 1] != "nsubj"
            and (sentence.roles[first - 1] != "nmod" or sentence.tag(first - 3) != "ADP")
        )
        if is_bare and (is_action(before) or pair_count(before, "داشتن")):
            first -= 1
        else:
            return sorted({*_bare_action_object(sentence, verb, start), *elements})
    elif first > start and (
        before in ("بی", "غیر") or (before != "برای" and compound_count(before + phrase, verb.name))
    ):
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
    return found + [(other,) for other in range(start, at + 1) if _ends_its_own_clause(sentence, verb, other)]


def _ends_its_own_clause(sentence: Sentence, verb: Verb, at: int) -> bool:
    """The «زخمی» of «پنج تن زخمی و به بیمارستان منتقل شدند»."""
    word, role = sentence.words[at], sentence.roles[at]
    if sentence.words[at + 1] not in ("و", "ولی", "اما", "،") or not (seen := usage(word)).predicative:
        return False
    if role in ("xcomp", "compound:lvc") and (sentence.heads[at] in verb.positions or verb.name in CHANGE):
        return True
    if verb.name not in CHANGE or sentence.words[at + 1] == "،" or not pair_count(word, verb.name):
        return False
    opens_another = sentence.tag(at + 2) in ("ADP", "NUM", "ADV") or "را" in sentence.words[at + 2 : verb.positions[0]]
    is_adjective = seen.adjective > seen.noun and (
        role != "amod" or seen.predicative > max(WELL_ATTESTED, seen.adjective / 2)
    )
    return sentence.word(at - 1) == "را" or (opens_another and is_adjective)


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
