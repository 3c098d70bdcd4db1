"""Which English words are events."""

from classifiers.lexicon import hypernyms, senses, synset
from classifiers.rules.sentence import Rules, Sentence
from classifiers.rules.vocabulary import lists
from corpus.analysis import ROOT
from corpus.translation import gettext_noop

rules: Rules[Sentence] = Rules()


@rules.because(gettext_noop("A verb"))
def is_a_verb(sentence: Sentence, at: int) -> bool:
    """As in "they left", but not "including", "is going to leave" or "the proposed law"."""
    if sentence.words[at] == "according":  # TimeML takes "according to" as a report
        return True
    if sentence.tags[at] != "VERB" or sentence.roles[at] in ("case", "mark", "amod", "compound", "fixed", "aux"):
        return False
    word, english = sentence.words[at], lists("en")
    if sentence.word(at + 1) == "to" and word in english["modal_with_to"] and sentence.tag(at + 2) in ("VERB", "AUX"):
        return False
    return sentence.tokens[at].base not in english["not_verbs"] and word not in english["not_verbs"]


def _is_head_noun(sentence: Sentence, at: int) -> bool:
    is_head = sentence.tags[at] == "NOUN" and sentence.roles[at] != "compound"
    return is_head and lists("en")["things"].isdisjoint((sentence.words[at], sentence.tokens[at].base))


@rules.because(gettext_noop("A noun that names a happening"))
def names_a_happening(sentence: Sentence, at: int) -> bool:
    """As in "the war"."""
    return _is_head_noun(sentence, at) and sentence.tokens[at].base in lists("en")["happenings"]


@rules.because(gettext_noop("All its senses in WordNet are events"))
def has_only_event_senses(sentence: Sentence, at: int) -> bool:
    """As in "the invasion"."""
    return _is_head_noun(sentence, at) and senses(sentence.tokens[at].base, "en").all_event


@rules.because(gettext_noop("Its main sense in WordNet is an event"))
def is_mainly_an_event(sentence: Sentence, at: int) -> bool:
    """As in "the collision"."""
    lemma = sentence.tokens[at].base
    return (
        _is_head_noun(sentence, at)
        and senses(lemma, "en").main_event
        and hypernyms(lemma, "en")[:1] == ("noun.event",)
        and ".v." in (synset(lemma, "en", "NOUN") or "")
    )


@rules.because(gettext_noop("It is said to start, go on, end or happen"))
def in_an_aspectual(sentence: Sentence, at: int) -> bool:
    """As in "the march began" and "during the march"."""
    head, english = sentence.heads[at], lists("en")
    if head == ROOT or not _is_head_noun(sentence, at):
        return False
    is_timed = any(
        sentence.words[case] in ("during", "after", "before", "following") for case in sentence.dependents(at, "case")
    )
    is_phased = sentence.roles[at] in ("nsubj", "obj") and sentence.tokens[head].base in english["ASPECTUAL"]
    return (is_timed or is_phased) and hypernyms(sentence.tokens[at].base, "en")[:1] in (("noun.act",), ("noun.event",))


@rules.because(gettext_noop('The predicate of "to be", for a state that can change'))
def is_a_changeable_state(sentence: Sentence, at: int) -> bool:
    """As in "she is ready"."""
    is_listed = sentence.words[at] in lists("en")["states"]
    return is_listed and sentence.tags[at] == "ADJ" and bool(sentence.dependents(at, "cop"))
