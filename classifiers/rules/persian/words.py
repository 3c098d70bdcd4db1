"""What a Persian word's form says of it, whatever the parser thinks. All words are folded."""

import re
from functools import lru_cache
from typing import NamedTuple

from classifiers.lexicon.conjugation import VerbForm, guess, readings
from classifiers.lexicon.treebank import compound_count, usage
from classifiers.rules.vocabulary import lists

BE = "بودن"
_PRESENT_OF_BE = re.compile(r"(?:(هست|نیست)(م|ی|یم|ید|ند|)|ا?ست|اند|ایم)")
_MODAL = re.compile(r"(ن?)(?:می)?(?:(با[ی](?:د|ست|ستی))|ب?توان)")
_FUTURE = re.compile(r"(بر|در|باز|فرا|فرو|وا|)(ن?)خواه(?:یم|ید|ند|م|ی|د)")
_LIGHT_TAIL = re.compile(r"(?:ن?خواه|ن?می|ن?کرد|ن?شد|ن?داد|ن?داشت|ن?کن|ن?شو|یافت|گرفت|گردید|نمود|ن?بود|ن?باش|است)")
_COPULA_CLITICS = ("است", "اند", "ایم", "ست", "ند", "یم", "ید", "ام", "م", "ه")
_AFTER_A_PARTICIPLE = re.compile(r"(?<=ه)(?:ا?ست|ام|ایم|اید|اند)$")
_NOUN_ENDINGS = re.compile(r"(?:ها)?(?:ی?(?:مان|تان|شان)|ی?[شمت]|(?<=ه)ا[شمت]|ای|یی|ی)?")


class Verbal(NamedTuple):
    """A word as a verb. One typed without its spaces («برگزارخواهدشد») has several parts."""

    parts: tuple[tuple[VerbForm, ...], ...]  # the readings of each
    element: str = ""  # a non-verbal element typed in front of them
    certain: bool = False  # the word is nothing but a verb


def is_future_auxiliary(word: str) -> bool:
    return _FUTURE.fullmatch(word) is not None


def is_bare_past(form: VerbForm) -> bool:
    """The «رفت» of «خواهد رفت»."""
    return form.stem == "past" and not form.ending and not form.prefix


def _forms(word: str) -> tuple[VerbForm, ...]:
    if match := _PRESENT_OF_BE.fullmatch(word):
        return (VerbForm(BE, "present", "ن" if match[1] == "نیست" else "", "است"),)
    if match := _MODAL.fullmatch(word):
        return (VerbForm("بایستن" if match[2] else "توانستن", "present", match[1], ""),)
    return readings(word)


def _fused(word: str) -> Verbal | None:
    """«خواهدرفت», «کرده‌بود», «داشت‌می‌رفت», «اعلام‌کرد»."""
    if (future := _FUTURE.match(word)) and any(map(is_bare_past, stem := readings(word[future.end() :]))):
        return Verbal((readings(future[0]), stem), certain=True)
    for match in _LIGHT_TAIL.finditer(word, 2):
        front, rest = word[: match.start()], word[match.start() :]
        tail = Verbal((_forms(rest),)) if _forms(rest) else _fused(rest)
        if not tail or tail.element:
            continue
        main = next((part[0] for part in tail.parts if part[0].verb != "خواستن"), tail.parts[0][0])
        for form in _forms(front)[:1]:
            is_participle = form.ending == "ه" and main.verb in (BE, "شدن")
            if is_participle or (form.verb == "داشتن" and main.durative):
                return Verbal(((form,), *tail.parts), certain=True)
        if main.verb != BE and (compound_count(front, main.verb) or (main.verb == "شدن" and usage(front).predicative)):
            return Verbal(tail.parts, front, certain=True)
    return None


def _is_lookalike(word: str) -> bool:
    return _AFTER_A_PARTICIPLE.sub("", word) in lists("fa-verbs")["lookalikes"]


def _unless_a_word_itself(word: str, fused: Verbal | None) -> Verbal | None:
    """«اعلام‌کرد» is a verb, but «رویکرد» and «اعلام‌شده‌ای» are not."""
    if not fused or word.endswith("های") or _is_lookalike(word):
        return None
    seen = usage(word)
    is_finite = fused.parts[-1][0].stem not in ("infinitive", "participle")
    return None if is_finite and seen.noun + seen.adjective + seen.other > seen.verb else fused


@lru_cache(maxsize=1 << 17)
def as_verb(word: str) -> Verbal | None:
    """None for a word that is never a verb or an infinitive."""
    forms = _forms(word)
    if not forms:
        return _unless_a_word_itself(word, _fused(word)) if _LIGHT_TAIL.search(word) else None
    if _is_lookalike(word):
        return None
    if _MODAL.fullmatch(word) and word != "توان":
        return Verbal((forms,), certain=True)
    seen = usage(word)
    otherwise = seen.noun + seen.adjective + seen.other
    if forms[0].stem == "infinitive":
        return Verbal((forms[:1],), certain=True) if forms[0].frequency > 1 or word.endswith("یدن") else None
    if otherwise > 8 and 30 * seen.verb < otherwise:
        return None
    best = forms[0]
    is_telling = (
        best.durative or best.ending == "است" or (best.frequency > 3 and len(best.ending) > 1 and len(word) > 4)
    )
    certain = seen.verb > 9 * otherwise if seen.verb + otherwise > 2 else is_telling
    certain = (
        certain and (best.ending != "های" or seen.verb > 0) and bool(best.prefix or best.ending or best.stem == "past")
    )
    return Verbal((tuple(form for form in forms if form.stem != "infinitive"),), certain=certain)


@lru_cache(maxsize=1 << 14)
def as_unlisted_verb(word: str) -> Verbal | None:
    """For a word that the parser takes for a verb, though no listed stem fits it."""
    seen = usage(word)
    form = None if readings(word) or seen.noun + seen.adjective + seen.other > seen.verb else guess(word)
    return Verbal(((form,),)) if form and not without_copula(word) else None


@lru_cache(maxsize=1 << 16)
def without_copula(word: str) -> str | None:
    """The predicate in «معتقدند» or «امیدوارم», if the word can be read so."""
    for clitic in filter(word.endswith, _COPULA_CLITICS):
        if len(base := word.removesuffix(clitic)) > 1:
            seen = usage(base)
            is_nominal = clitic != "ه" and seen.adjective + seen.noun + seen.other > 3 + seen.verb
            if is_nominal or (
                base in lists("fa-adjectives")["states"] and word not in lists("fa-adjectives")["states"]
            ):
                return base
    return None


@lru_cache(maxsize=1 << 17)
def stems(word: str) -> tuple[str, ...]:
    """The word, then what is left without a plural ending, a clitic or an indefinite ی: the longest first."""
    if not word.endswith(("ا", "ن", "ش", "م", "ت", "ی")):
        return (word,)
    cuts = range(len(word) - 1, max(len(word) - 8, 1), -1)
    found = [word, *[word[:cut] for cut in cuts if _NOUN_ENDINGS.fullmatch(word, cut)]]
    if word.endswith(("ای", "وی")) and usage(word[:-1]).noun > 2:  # the ezafe of «ادعای او»
        del found[0]
    plurals = [stem[:-2] for stem in found if stem.endswith("ات") and len(stem) > 4]
    return (*found, *[plural + ending for plural in plurals for ending in ("ه", "ت", "")])


def is_compound_noun(word: str) -> bool:
    return not lists("fa-nouns")["compounds"].isdisjoint(stems(word))
