"""Gathers the non-verbal elements of a compound verb, however far from the verb they stand."""

from classifiers.lexicon.treebank import compound_count, usage
from classifiers.rules.persian.nouns import is_action, noun_start
from classifiers.rules.persian.verbs import BECOME, Verb
from classifiers.rules.persian.words import stems
from classifiers.rules.sentence import Sentence
from classifiers.rules.vocabulary import lists

MAKE = ("کردن", "نمودن", "ساختن", "گرداندن", "گردانیدن", "فرمودن")
PREPOSITIONS = frozenset({"به", "از", "در", "بر", "زیر", "پشت", "پیش", "سر", "با"})
NOMINAL = ("NOUN", "ADJ", "PROPN", "ADV", "X")
REACH = 12  # how far back an element that the parser missed is looked for


def _pair_count(word: str, verb: str) -> int:
    return max(compound_count(stem, verb) for stem in stems(word))


def _idiom(sentence: Sentence, verb: Verb, start: int) -> list[int]:
    """«به کار برد», «از دست داد», «به تعویق انداخت»."""
    end, idioms = verb.positions[0], lists("fa-idioms").get(verb.name, ())
    for first in range(max(start, end - 3), end):
        phrase = "".join(sentence.words[first:end])
        if phrase in idioms or (sentence.words[first] in PREPOSITIONS and compound_count(phrase, verb.name) > 1):
            return list(range(first, end))
    takes_action = verb.name in lists("fa-verbs")["with_preposition"]
    if takes_action and end - 2 >= start and sentence.words[end - 2] == "به" and is_action(sentence.words[end - 1]):
        return [end - 2, end - 1]
    for first in range(end - 3, max(start, end - 6) - 1, -1):
        if sentence.words[first] + sentence.words[first + 1] in idioms and sentence.words[first] in PREPOSITIONS:
            return [first, first + 1] if sentence.heads[end - 1] == first + 1 else []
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
        if role == "compound:lvc" and (child == end - 1 or changes_state or _pair_count(word, verb.name)):
            return child
        if role == "xcomp" and sentence.tags[child] in NOMINAL and (changes_state or _pair_count(word, verb.name)):
            return child
    return None


def _neighbour(sentence: Sentence, verb: Verb, start: int) -> int | None:
    """«صحبت کرد», where the word before the verb is known to pair with it, or the verb can't stand alone."""
    at = verb.positions[0] - 1
    if at < start or sentence.tags[at] in ("PUNCT", "CCONJ", "SCONJ", "PRON") or sentence.words[at] == "را":
        return None
    word, count = sentence.words[at], _pair_count(sentence.words[at], verb.name)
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
    if not needs_one and verb.name not in lists("fa-verbs")["light"]:
        return None
    counts = {
        at: _pair_count(sentence.words[at], verb.name)
        for at in range(max(start, end - REACH), end)
        if sentence.tags[at] in NOMINAL
        and sentence.heads[at] in verb.positions
        and not sentence.dependents(at, "case")
        and (needs_one or sentence.roles[at] == "obj")
    }
    best = max(counts, key=counts.__getitem__, default=None)
    if best is not None and counts[best] > (0 if needs_one else 4):
        return best
    return end - 1 if needs_one and end > start and sentence.tags[end - 1] in NOMINAL else None


def _undergone(sentence: Sentence, first: int, start: int) -> list[int]:
    """The «مورد بررسی» of «مورد بررسی قرار گرفت»."""
    for at in range(first - 2, max(start, first - REACH) - 1, -1):
        if sentence.words[at] in lists("fa-verbs")["undergoing"] and sentence.word(at - 1) not in ("در", "این"):
            return [at, at + 1]
    return []


def _widened(sentence: Sentence, verb: Verb, elements: list[int], start: int) -> list[int]:
    """Adds what belongs with the element: «برنامه ریزی کرد», «مورد بررسی قرار گرفت», «ادامه پیدا کرد»."""
    first, phrase = elements[0], "".join(sentence.words[at] for at in elements)
    if phrase in ("قرار", "واقع"):
        return _undergone(sentence, first, start) + elements
    before = sentence.word(first - 1)
    if first > start and phrase + verb.name in lists("fa-verbs")["compound_light"] and is_action(before):
        if sentence.word(first - 2) not in PREPOSITIONS:
            first -= 1
    elif first > start and before in PREPOSITIONS and compound_count(before + phrase, verb.name):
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
        if not pairs or not is_conjunct:
            break
        first = max(noun_start(sentence, at), start)
        found.append(tuple(range(first, at + 1)))
        at = first - 2
    return found


def gather_elements(sentence: Sentence, verb: Verb, start: int) -> None:
    """Fills in the verb's elements from the words between `start` and itself."""
    if verb.fused_element:
        return
    if not (elements := _idiom(sentence, verb, start)):
        near, parsed = _neighbour(sentence, verb, start), _parsed_element(sentence, verb, start)
        if parsed is not None and near is not None and sentence.heads[near] == parsed != near:
            near = near if sentence.roles[near] == "conj" else None
        at = near if near is not None else parsed if parsed is not None else _missed_element(sentence, verb, start)
        elements = [] if at is None or at == verb.progressive else [at]
    if elements:
        verb.elements = [at for at in _widened(sentence, verb, elements, start) if at != verb.progressive]
        verb.sharers = _sharers(sentence, verb, start)
