"""An event's class, from a list per class that WordNet's synonyms widen (Yaghoobzadeh et al. 2012, section 4.2.4)."""

from functools import cache, lru_cache
from typing import Literal

from classifiers.lexicon.tables import row
from classifiers.lexicon.treebank import compound_count
from classifiers.rules.vocabulary import lists
from corpus.schema import CLASSES

Clause = Literal["none", "complement", "purpose"]  # what follows the verb

# With these, a compound has the class of its non-verbal element.
NEUTRAL_VERBS = frozenset(
    {"کردن", "شدن", "دادن", "داشتن", "نمودن", "گردیدن", "گشتن", "یافتن", "فرمودن", "ورزیدن", "ساختن", "گرفتن", "زدن"}
    | {"پذیرفتن", "بردن", "کشیدن", "آوردن"}
)
VERBS_OF_OPINION = ("دانستن", "پنداشتن", "انگاشتن")  # they keep their class with any complement: «بهتر دانست»
STATIVE_VERBS = ("داشتن", "ماندن", "بودن")


@cache
def _listed() -> dict[str, str]:
    return {word: name for name in CLASSES for word in lists("fa-classes")[name]}


def listed_class(lemma: str) -> str | None:
    return _listed().get(lemma)


def _class_of_synonyms(lemma: str) -> str | None:
    """The class that two or more of its synonyms have, if they all agree."""
    synonyms = (row("synonyms-fa", lemma) or [""])[0].split()
    found = [name for word in synonyms if (name := listed_class(word) or listed_class(word.removesuffix("کردن")))]
    return found[0] if len(found) > 1 and len(set(found)) == 1 else None


@lru_cache(maxsize=1 << 16)
def verb_class(elements: tuple[str, ...], verb: str, clause: Clause) -> str:
    """By the whole compound, else by its element («اعلام» for «اعلام شد»), else by its light verb."""
    whole = "".join(elements) + verb
    names = [whole, "".join(elements), *elements] if verb in NEUTRAL_VERBS else [whole]
    if verb in VERBS_OF_OPINION:
        names.append(verb)
    for name in names:
        if clause != "none" and (found := _class_with_clause(name)) and (clause, found) != ("purpose", "REPORTING"):
            return found
        if found := listed_class(name):
            is_change = found == "STATE" and name != whole and verb != "داشتن"
            return "OCCURRENCE" if is_change else found
    if verb in STATIVE_VERBS and not (verb == "داشتن" and any(map(_makes_have_dynamic, elements))):
        return "STATE"
    return _class_of_synonyms(whole) or "OCCURRENCE"


def _makes_have_dynamic(element: str) -> bool:
    """«نگه داشت»; and «مذاکره داشت», where داشتن only stands in for کردن."""
    if element in lists("fa-verbs")["dynamic_with_have"]:
        return True
    stative = (lists("fa-idioms")["داشتن"], lists("fa-nouns")["states"], lists("fa-nouns")["things"])
    return compound_count(element, "کردن") > 2 and not any(element in words for words in stative)


def _class_with_clause(lemma: str) -> str | None:
    """«نوشت» reports, and «کمک کرد» is intensional, only where a clause follows."""
    classes = lists("fa-classes")
    return next(
        (name for name in ("REPORTING", "I_ACTION", "I_STATE") if lemma in classes[f"{name}_with_clause"]), None
    )


def noun_class(lemma: str) -> str:
    if lemma in lists("fa-classes")["plain_nouns"]:
        return "OCCURRENCE"
    return "STATE" if lemma in lists("fa-nouns")["states"] else listed_class(lemma) or "OCCURRENCE"


def predicate_class(lemma: str) -> str:
    if lemma in lists("fa-adjectives")["deverbal"]:
        return "OCCURRENCE"
    if lemma in lists("fa-classes")["mental_predicates"]:
        return "I_STATE"
    return next((name for name in ("REPORTING", "PERCEPTION") if name == listed_class(lemma)), "STATE")
