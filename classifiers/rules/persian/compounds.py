"""Gathers the non-verbal elements of a compound verb, however far from the verb they stand."""

from functools import lru_cache

from classifiers.lexicon.treebank import compound_count, usage
from classifiers.rules.persian.nouns import is_action, noun_start
from classifiers.rules.persian.verbs import BECOME, Verb
from classifiers.rules.persian.words import stems
from classifiers.rules.sentence import Sentence
from classifiers.rules.vocabulary import lists

MAKE = ("کردن", "نمودن", "ساختن", "گرداندن", "گردانیدن", "فرمودن")
PREPOSITIONS = frozenset({"به", "از", "در", "بر", "زیر", "پشت", "پیش", "سر", "با"})
NOMINAL = ("NOUN", "ADJ", "PROPN", "ADV", "X")
WELL_ATTESTED = 3  # times in the treebank
REACH = 12  # how far back an element that the parser missed is looked for


@lru_cache(maxsize=1 << 16)
def _pair_count(word: str, verb: str) -> int:
    """A listed pair counts as well attested."""
    listed = lists("fa-idioms").get(verb, ())
    return max(compound_count(stem, verb) + WELL_ATTESTED * (stem in listed) for stem in stems(word))


def _idiom(sentence: Sentence, verb: Verb, start: int) -> list[int]:
    """«به کار برد», «از دست داد», «به تعویق انداخت»."""
    end, idioms = verb.positions[0], lists("fa-idioms").get(verb.name, ())
    for first in range(max(start, end - 3), end):
        phrase = "".join(sentence.words[first:end])
        is_listed = phrase in idioms or (phrase[0] == "ب" and "به" + phrase[1:] in idioms)  # «بدست آورد»
        if is_listed or (sentence.words[first] in PREPOSITIONS and compound_count(phrase, verb.name) > 1):
            return list(range(first, end))
    takes_action = verb.name in lists("fa-verbs")["with_preposition"]
    first = noun_start(sentence, end - 1) - 1 if takes_action and end > start else -1
    if first >= start and sentence.words[first] == "به" and is_action("".join(sentence.words[first + 1 : end])):
        return list(range(first, end))
    for first in range(end - 3, max(start, end - 6) - 1, -1):  # «در اختیار او گذاشت»
        if sentence.words[first] in PREPOSITIONS and sentence.words[first] + sentence.words[first + 1] in idioms:
            is_modified = all(first < sentence.heads[at] < end for at in range(first + 2, end))
            return [first, first + 1] if is_modified else []
    return []


def _parsed_element(sentence: Sentence, verb: Verb, start: int) -> int | None:
    """«صدمهٔ زیادی خواهد زد», «موجب سیل شد»."""
    changes_state = verb.name in MAKE or verb.name in BECOME
    end = verb.positions[0]
    children = [child for at in verb.positions for child in sentence.children[at] if start <= child < end]
    for child in sorted(children, reverse=True):
        word, role = sentence.words[child], sentence.roles[child]
        if sentence.word(child + 1) == "را" and verb.name not in MAKE:
            continue
        is_light = changes_state or (child == end - 1 and verb.name in lists("fa-verbs")["light"])
        if role == "compound:lvc" and (is_light or _pair_count(word, verb.name)):
            return child
        if role == "xcomp" and sentence.tags[child] in NOMINAL and (changes_state or _pair_count(word, verb.name)):
            return child
    return None


def _before_its_complement(sentence: Sentence, verb: Verb, start: int) -> int | None:
    """«موجب سیل شد», «دست از کار کشید»: an element that its own complement parts from the verb."""
    verbs, end = lists("fa-verbs"), verb.positions[0]
    if verb.name in ("برداشتن", "کشیدن"):
        return next((at for at in range(start, end) if sentence.words[at : at + 2] == ["دست", "از"]), None)
    if verb.name not in MAKE and verb.name not in BECOME:
        return None
    for at in range(end - 2, start - 1, -1):
        word, following = sentence.words[at], sentence.words[at + 1]
        if following == "را" and verb.name in BECOME:
            break
        if sentence.word(at - 1) in (*PREPOSITIONS, "جمهوری") or following in ("را", "و", "که"):
            continue
        if (word in verbs["before_complement"] and verb.name in BECOME) or (
            word in verbs["before_to"] and following == "به"
        ):
            return at
    return None


def _neighbour(sentence: Sentence, verb: Verb, start: int) -> int | None:
    """«صحبت کرد», where the word before the verb is known to pair with it, or the verb can't stand alone."""
    at = verb.positions[0] - 1
    if at < start or sentence.tags[at] in ("PUNCT", "CCONJ", "SCONJ", "PRON") or sentence.words[at] == "را":
        return None
    word = "".join(sentence.words[noun_start(sentence, at) : at + 1])
    count = _pair_count(word, verb.name)
    if sentence.word(at - 1) in PREPOSITIONS and sentence.word(at - 1) != "سر" and verb.name not in MAKE + BECOME:
        return None
    if count > 1 or (count and sentence.heads[at] in verb.positions):
        return at
    if verb.name in MAKE or verb.name in BECOME:
        return at if verb.name != "ساختن" and (is_action(word) or usage(word).predicative) else None
    is_light = verb.name in lists("fa-verbs")["light"]
    return at if is_light and is_action(word) and sentence.heads[at] in verb.positions else None


def _missed_element(sentence: Sentence, verb: Verb, start: int) -> int | None:
    """«تلاش‌های فراوانی کرد»: the best-attested partner in the clause that no preposition or را governs."""
    end, needs_one = verb.positions[0], verb.name in ("کردن", "نمودن", *BECOME)
    if not needs_one and verb.name not in lists("fa-verbs")["light"] and verb.name not in lists("fa-idioms"):
        return None
    modified = end - 1  # the noun that only adjectives part from the verb
    while modified > start and sentence.tags[modified] in ("ADJ", "ADV"):
        modified -= 1
    counts = {
        at: _pair_count(sentence.words[at], verb.name) + is_action(sentence.words[at])
        for at in range(max(start, end - REACH), end)
        if sentence.tags[at] in NOMINAL
        and (sentence.heads[at] in verb.positions or at == modified)
        and not sentence.dependents(at, "case")
        and (needs_one or sentence.roles[at] in ("obj", "compound:lvc"))
    }
    best = max(counts, key=counts.__getitem__, default=None)
    if best is not None and counts[best] >= (1 if needs_one else WELL_ATTESTED):
        return best
    return end - 1 if needs_one and end > start and sentence.tags[end - 1] in ("NOUN", "ADJ") else None


def _undergone(sentence: Sentence, first: int, start: int) -> list[int]:
    """The «مورد بررسی» of «مورد بررسی قرار گرفت»."""
    for at in range(first - 2, max(start, first - REACH) - 1, -1):
        if sentence.words[at] in lists("fa-verbs")["undergoing"] and sentence.word(at - 1) not in ("در", "این"):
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
        is_at_disposal = sentence.words[max(first - 2, start) : first] == ["در", "اختیار"]
        return ([first - 2, first - 1] if is_at_disposal else _undergone(sentence, first, start)) + elements
    before = sentence.word(first - 1)
    if first > start and phrase + verb.name in lists("fa-verbs")["compound_light"]:
        is_bare = sentence.tag(first - 2) != "ADP" or sentence.words[first - 2] == "را"
        if is_bare and sentence.roles[first - 1] != "nsubj" and (is_action(before) or _pair_count(before, "داشتن")):
            first -= 1
        else:
            return sorted({*_bare_action_object(sentence, verb, start), *elements})
    elif first > start and (before in ("بی", "غیر") or compound_count(before + phrase, verb.name)):
        first -= 1
    return [*range(max(noun_start(sentence, first), start), elements[0]), *elements]


def _sharers(sentence: Sentence, verb: Verb, start: int) -> list[tuple[int, ...]]:
    """«بررسی و تصویب کرد»: the earlier elements that share the light verb."""
    found = []
    at = verb.elements[0] - 2
    while at >= start and sentence.words[at + 1] in ("و", "یا", "،") and sentence.tags[at] in NOMINAL:
        word = sentence.words[at]
        pairs = compound_count(word, verb.name) or (verb.name in MAKE + BECOME and usage(word).predicative)
        is_conjunct = sentence.heads[at + 2] == at or (sentence.words[at + 1] != "،" and sentence.tag(at - 1) != "ADP")
        if not pairs or not is_conjunct or not (is_action(word) or sentence.tags[at] == "ADJ"):
            break
        first = max(noun_start(sentence, at), start)
        found.append(tuple(range(first, at + 1)))
        at = first - 2
    return found + [
        (child,)
        for child in sentence.children[verb.positions[0]]
        if start <= child <= at
        and sentence.roles[child] in ("xcomp", "compound:lvc")
        and sentence.words[child + 1] in ("و", "ولی", "اما", "،")
        and usage(sentence.words[child]).predicative
    ]


def _element(sentence: Sentence, verb: Verb, start: int) -> int | None:
    near, parsed = _neighbour(sentence, verb, start), _parsed_element(sentence, verb, start)
    far = None if verb.is_infinitive and near is not None else _before_its_complement(sentence, verb, start)
    if far is not None and (near in (None, far + 1) or near != parsed or sentence.words[far + 1] in ("به", "از")):
        return far
    is_modifier = near is not None and sentence.heads[near] == parsed and sentence.roles[near] != "conj"
    is_modifier = is_modifier and near is not None and noun_start(sentence, near) == near
    if parsed is not None and (near is None or (is_modifier and _pair_count(sentence.words[parsed], verb.name))):
        return parsed
    if near is not None and sentence.roles[near] not in ("amod", "nmod"):
        return near
    found = [at for at in (near, _missed_element(sentence, verb, start)) if at is not None]
    return max(found, key=lambda at: _pair_count(sentence.words[at], verb.name), default=None)


def gather_elements(sentence: Sentence, verb: Verb, start: int, claimed: set[int]) -> None:
    """Fills in the verb's elements from the words between `start` and itself that no other verb has claimed."""
    if verb.fused_element:
        return
    elements = _idiom(sentence, verb, start)
    if not elements and (at := _element(sentence, verb, start)) is not None:
        elements = [at] if sentence.words[at].isalnum() else []
    if elements and claimed.isdisjoint(elements):
        verb.elements = [at for at in _widened(sentence, verb, elements, start) if at not in claimed]
        verb.sharers = [extent for extent in _sharers(sentence, verb, start) if claimed.isdisjoint(extent)]
