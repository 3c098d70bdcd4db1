"""Which nouns are events (Yaghoobzadeh et al. 2012, sections 2.1.1 and 4.2.2)."""

import re
from functools import lru_cache
from typing import NamedTuple

from classifiers.lexicon import senses
from classifiers.lexicon.treebank import usage
from classifiers.rules.persian.classes import listed_class
from classifiers.rules.persian.words import is_compound_noun, stems
from classifiers.rules.sentence import Rules, Sentence
from classifiers.rules.vocabulary import lists
from corpus.analysis import ROOT
from corpus.translation import gettext_noop

# تفعیل, افتعال, استفعال, انفعال and مفاعله. The shorter patterns fit too many other words.
ARABIC_VERBAL_NOUN = re.compile(r"ت[^وی][^ای]ی[^هی]|ا[^اسی]ت[^ا]ا[^نه]|است[^ای].ا[^نه]|ان[^اد].ا[^نه]|م[^ا]ا[^ای][^ا]ه")
PREDICATIVE_SHARE = 0.04


class Noun(NamedTuple):
    lemma: str
    reason: str | None  # why it is an event wherever it stands


by_context: Rules[Sentence] = Rules()


def names_a_happening(word: str) -> bool:
    """جنگ, سیل, انتخابات."""
    return word in lists("fa-nouns")["happenings"] or word in lists("fa-nouns")["compounds"]


def names_a_passing_state(word: str) -> bool:
    """بحران, نگرانی."""
    return word in lists("fa-nouns")["states"]


def is_predicative(word: str) -> bool:
    """بررسی, which the treebank often has with a verb of doing."""
    seen = usage(word)
    as_a_noun = seen.predicative - seen.adjective // 2  # not the «بیمار» of «بیمار شد»
    return as_a_noun >= max(2, PREDICATIVE_SHARE * seen.noun) and seen.noun > seen.adjective + seen.other


def has_an_action_suffix(word: str) -> bool:
    """خصوصی‌سازی, رأی‌گیری; but not کمربندی, which is more often "a belt"."""
    suffixes = lists("fa-nouns")["action_suffixes"]
    has_one = word[-1:] == "ی" and any(word[cut:] in suffixes for cut in range(max(2, len(word) - 7), len(word) - 2))
    return has_one and usage(word[:-1]).noun <= 2 * usage(word).noun + 1


def has_a_verbal_pattern(word: str) -> bool:
    """تعویق, استخراج, مذاکره."""
    seen = usage(word)
    return ARABIC_VERBAL_NOUN.fullmatch(word) is not None and seen.noun >= seen.adjective + seen.other


def has_only_event_senses(word: str) -> bool:
    """زمین‌لرزه: the paper's isAllSensesEvent."""
    seen = usage(word)
    return len(word) > 3 and seen.noun >= seen.adjective + seen.other and senses(word, "fa").all_event


WORD_RULES = {
    names_a_happening: gettext_noop("A noun that names a happening"),
    names_a_passing_state: gettext_noop("A noun that names a passing state"),
    is_predicative: gettext_noop("A predicative noun: it makes compound verbs"),
    has_an_action_suffix: gettext_noop("A compound noun that names an action"),
    has_a_verbal_pattern: gettext_noop("It has the pattern of an Arabic verbal noun"),
    has_only_event_senses: gettext_noop("All its senses in WordNet are events"),
}


@lru_cache(maxsize=1 << 17)
def look_up(word: str) -> Noun:
    """A noun's lemma, and what makes it an event. «انتخاباتی» and «جنگی» are left to their tag."""
    candidates = stems(word)
    for stem in candidates:
        if stem in lists("fa-nouns")["things"]:
            return Noun(stem, None)
        for test, reason in WORD_RULES.items():
            if test(stem):
                return Noun(stem, reason)
        if not stem.endswith(("ها", "های", "هایی", "ات", "ی")) and usage(stem).noun > (20 if stem[-1:] == "ش" else 2):
            return Noun(stem, None)  # a word in its own right: مهارت is not مهار with a clitic
    return Noun(max(candidates, key=lambda stem: usage(stem).noun), None)


def is_action(word: str) -> bool:
    return look_up(word).reason is not None


def noun_start(sentence: Sentence, at: int) -> int:
    """Where the compound noun that ends here begins: «گفت و گو», «تصمیم گیری», «سوء استفاده»."""
    words = sentence.words
    if at > 1 and words[at - 1] == "و" and is_compound_noun(words[at - 2] + "و" + words[at]):
        return at - 2
    if at == 0 or not _join(words[at - 1], words[at]):
        return at
    is_nominal = sentence.tags[at - 1] in ("NOUN", "ADJ", "PROPN", "ADV")
    return at - 1 if is_nominal or usage(words[at - 1] + words[at]).noun else at


@lru_cache(maxsize=1 << 17)
def _bound_stems(word: str) -> tuple[bool, bool]:
    nouns, forms = lists("fa-nouns"), stems(word)
    return not nouns["action_suffixes"].isdisjoint(forms), not nouns["second_parts"].isdisjoint(forms)


def _join(left: str, right: str) -> bool:
    is_suffix, may_be_second = _bound_stems(right)
    if is_suffix or left in lists("fa-nouns")["first_parts"]:
        return is_action(left + right) or is_action(right)
    return may_be_second and is_compound_noun(left + right)


def names_no_action_here(sentence: Sentence, first: int, last: int) -> bool:
    """An event noun in a set phrase («با توجه به»), a longer word («رأی دهندگان») or a name («وزارت دفاع»)."""
    nouns, word = lists("fa-nouns"), sentence.words[last]
    before, after = sentence.word(first - 1), sentence.word(last + 1)
    if after in nouns["agent_suffixes"]:
        return True
    if not nouns["set_phrases"].isdisjoint((before + word, word + after, before + word + after)):
        return True
    return before in nouns["institutions"] or (before == "و" and sentence.word(first - 3) in nouns["institutions"])


@lru_cache(maxsize=1 << 17)
def _may_be_an_event(word: str) -> bool:
    lemma = look_up(word).lemma
    return lemma not in lists("fa-nouns")["things"] and senses(lemma, "fa").main_event


@lru_cache(maxsize=1 << 17)
def depends_on_context(word: str) -> bool:
    """Whether any rule of `by_context` could apply to it. For most nouns none can, and none is tried."""
    nouns = lists("fa-nouns")
    return word in nouns["in_sport"] or word in nouns["with_complement"] or _may_be_an_event(word)


def _complement_of(sentence: Sentence, at: int) -> str:
    """The word that a noun completes: its head, or that head's non-verbal element."""
    head = sentence.heads[at]
    if head == ROOT:
        return ""
    elements = sentence.dependents(head, "compound:lvc", "xcomp")
    return sentence.words[elements[0] if elements else head]


@by_context.because(gettext_noop("Its preposition shows that it names the action"))
def has_a_verbs_complement(sentence: Sentence, at: int) -> bool:
    """«برای شرکت در جلسه», but not «این شرکت در تهران است»."""
    is_listed = sentence.words[at] + sentence.word(at + 1) in lists("fa-nouns")["complements"]
    return is_listed and sentence.tag(at - 1) in ("ADP", "NOUN")


@by_context.because(gettext_noop("In sport, it names a happening"))
def in_sport(sentence: Sentence, at: int) -> bool:
    """«گل دوم تیم», but not «گل سرخ»."""
    nouns = lists("fa-nouns")
    return sentence.words[at] in nouns["in_sport"] and not nouns["of_sport"].isdisjoint(sentence.words)


@by_context.because(gettext_noop("The cause or the effect in a causative sentence"))
def in_a_causative(sentence: Sentence, at: int) -> bool:
    """«باران موجب سیل شد»."""
    if not _may_be_an_event(sentence.words[at]):
        return False
    causatives = lists("fa-nouns")["causatives"]
    is_cause = sentence.roles[at] == "nsubj" and _complement_of(sentence, at) in causatives
    return is_cause or sentence.word(at - 1) in causatives


@by_context.because(gettext_noop("It is said to start, go on, end or happen"))
def in_an_aspectual(sentence: Sentence, at: int) -> bool:
    """«مرگ خوک‌ها آغاز شد», «پایان نمایش»."""
    if sentence.roles[at] not in ("nsubj", "obj", "nmod") or not _may_be_an_event(sentence.words[at]):
        return False
    governor = _complement_of(sentence, at)
    return governor in lists("fa-nouns")["happening_to"] or listed_class(governor) == "ASPECTUAL"


def is_surely_a_noun(word: str) -> bool:
    """Whatever the parser tagged it as."""
    seen = usage(word)
    return seen.noun > 4 * (seen.adjective + seen.other + seen.verb)
