"""Adjectives and prepositional phrases as events (Yaghoobzadeh et al. 2012, sections 2.1.2 and 4.2.3)."""

from classifiers.lexicon.treebank import usage
from classifiers.rules.persian.classes import listed_class
from classifiers.rules.persian.elements import REACH
from classifiers.rules.persian.nouns import is_action
from classifiers.rules.persian.verbs import CLAUSE_ENDS, Verb
from classifiers.rules.persian.words import without_copula
from classifiers.rules.sentence import Extent, Sentence
from classifiers.rules.vocabulary import lists

NOUN_ROLES = ("amod", "nmod", "obj", "nsubj", "obl", "obl:arg")


def _before_their_complement(sentence: Sentence, start: int, copula: int) -> list[int]:
    """«خواهان ادامهٔ کار هستند», «به دنبال راه تازه‌ای است»: the parser often takes the last word for the predicate."""
    adjectives = lists("fa-adjectives")
    return [
        at
        for at in range(max(start, copula - REACH), copula - 1)
        if (
            sentence.words[at] in adjectives["before_complement"]
            and sentence.tag(at - 1) not in ("ADP", "NUM", "DET")
            and sentence.word(at - 1) + sentence.words[at] not in lists("fa-nouns")["set_phrases"]
        )
        or sentence.word(at - 1) + sentence.words[at] in adjectives["phrases"]
        if CLAUSE_ENDS.intersection(sentence.words[at + 1 : copula]) <= {"و"}
    ]


def predicate_of(sentence: Sentence, copula: Verb, start: int) -> int | None:
    """The head of what a form of "to be" says, among the words from `start`."""
    at, states = copula.positions[0], lists("fa-adjectives")["states"]
    if at <= start:
        return None
    head = sentence.heads[at]
    parsed = [head] if sentence.roles[at] in ("cop", "aux") else sentence.dependents(at, "xcomp", "compound:lvc")
    parsed = [other for other in parsed if start <= other < at]
    if not any(sentence.words[other] in states for other in (*parsed, at - 1)):
        parsed = _before_their_complement(sentence, start, at)[-1:] or parsed
    if sentence.words[at - 1] in states and not (parsed and sentence.words[parsed[-1]] in states):
        is_modifier = sentence.roles[at - 1] == "amod" and sentence.heads[at - 1] == at - 2
        return sentence.heads[at - 1] if is_modifier else at - 1
    return parsed[-1] if parsed else at - 1


def changeable_state(sentence: Sentence, at: int) -> Extent:
    """«او نگران است», «او در زندان است»; but not «او ایرانی است» or «مهم است». Empty if the predicate is no event."""
    adjectives, word = lists("fa-adjectives"), sentence.words[at]
    if sentence.word(at + 1) in lists("fa-nouns")["agent_suffixes"]:  # «نگران کننده»
        return ()
    if sentence.word(at - 1) + word in adjectives["phrases"] and at:
        return at - 1, at
    if word in adjectives["states"] or word.removesuffix("تر") in adjectives["states"]:
        return (at,)
    cases = [case for case in sentence.dependents(at, "case") if case < at]
    if cases and sentence.words[cases[0]] + word in adjectives["phrases"]:
        return cases[0], at
    if cases and sentence.words[cases[0]] in adjectives["prepositions"] and sentence.tags[at] in ("NOUN", "PROPN"):
        return () if word in adjectives["not_places"] else (cases[0], at)
    return (at,) if sentence.tags[at] == "ADJ" and listed_class(word) and not is_action(word) else ()


def has_enclitic_copula(sentence: Sentence, at: int) -> bool:
    """«معتقدند», «امیدوارم»; but not «دوست بیمارم»."""
    word = sentence.words[at]
    if without_copula(word) not in lists("fa-adjectives")["states"]:
        return False
    is_predicate = sentence.tags[at] in ("VERB", "AUX") or listed_class(without_copula(word) or "") == "I_STATE"
    if word.endswith("ه"):  # the spoken «نگرانه», but not «سواره» or «پره»
        return not sum(usage(word)) and sentence.word(at + 1) in CLAUSE_ENDS
    return is_predicate or (not word.endswith("م") and sentence.word(at + 1) in CLAUSE_ENDS)


def is_deverbal_adjective(sentence: Sentence, verb: Verb) -> bool:
    """«داستان نوشته شده را خواندم», «نتایج به دست آمده»: a bare participle that modifies a noun."""
    last = verb.positions[-1]
    if verb.chain[-1].ending != "ه" or verb.chain[-1].durative or verb.is_copula:
        return False
    following = sentence.word(last + 1)
    if following == "را":
        return True
    if not (verb.elements or verb.fused_element or verb.is_passive):
        return False
    if any(sentence.roles[at] == "amod" for at in verb.positions) or sentence.tags[last] == "ADJ":
        return True
    if (seen := usage(sentence.words[last])).adjective > seen.verb and verb.fused_element:  # «یادشده»
        return True
    before = verb.extent[0] - 1
    is_close = verb.extent == tuple(range(before + 1, last + 1))
    takes_noun = is_close and sentence.tag(before) in ("NOUN", "ADJ") and following not in CLAUSE_ENDS
    if not takes_noun or verb.chain[-1].verb not in ("شدن", "آمدن", "گرفتن", "رفتن", "یافتن"):
        return False
    return sentence.roles[last] in NOUN_ROLES or not _in_relative(sentence, before)


def _in_relative(sentence: Sentence, at: int) -> bool:
    """Whether a که after a noun still waits for its verb."""
    for earlier in range(at, 0, -1):
        if sentence.words[earlier] == "که":
            return sentence.tags[earlier - 1] not in ("VERB", "AUX")
        if sentence.tags[earlier] in ("VERB", "AUX"):
            break
    return False
