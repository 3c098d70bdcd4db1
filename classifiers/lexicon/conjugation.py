"""Persian verb forms taken apart: «برنمی‌گشتند» is بر + ن + می + گشت + ند."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import Literal, NamedTuple

from classifiers.lexicon.tables import rows

Stem = Literal["past", "present", "participle", "infinitive"]

PREVERBS = ("بر", "در", "باز", "فرا", "فرو", "وا", "ور", "سر")
_PERSONS = ("م", "ی", "یم", "ید", "ند")
_OBJECTS = ("ش", "ت", "شان", "تان", "مان")
_PREFIXES = ("", "ب", "ن", "م", "می", "نمی")
_ENDINGS: dict[Stem, tuple[str, ...]] = {
    "past": ("", *_PERSONS),
    "present": ("", "د", *_PERSONS),
    "participle": ("ه", "هام", "های", "هایم", "هاید", "هاند", "هاست", "هست"),
    "infinitive": ("ن", "نم", "نش", "نت", "نمان", "نتان", "نشان", "نها", "نهای"),
}
_STEMS_WITH = {
    ending: [stem for stem in _ENDINGS if ending in _ENDINGS[stem]]
    for endings in _ENDINGS.values()
    for ending in endings
}
_SPOKEN_PREFIX = re.compile(r"(?!باش)(?:بر|در)?(?:ن?می|ن|ب)|بر|در|")
_SPOKEN_VOWEL = re.compile(r"ون(?=(?:د|ست|)$)")
# Stems as they are said and as they are written, beyond the regular «ون» for «ان».
_SAID = """ر:رو گ:گوی ش:شو د:ده خوا:خواه ذار:گذار شین:نشین تون:توان خون:خوان ا:آی یا:یای ار:آور یار:یاور وایس:ایست
نداز:انداز اومد:آمد ومد:آمد یومد:یامد تونست:توانست خوند:خواند ذاشت:گذاشت وایساد:ایستاد وایستاد:ایستاد"""
_SPOKEN_STEMS = dict(pair.split(":") for pair in _SAID.split())
_SPOKEN_ENDINGS: dict[str, tuple[str, ...]] = {
    same: (same,) for same in (*_ENDINGS["present"], *_ENDINGS["participle"])
}
_SPOKEN_ENDINGS |= {"ه": ("د", "ه"), "ن": ("ند",), "ین": ("ید",), "هان": ("هاند",)}
_UNLISTED = re.compile(r"(ن?می|ب|ن|)(.{2,}?(?:ید|[^ی][دت]))(ه(?:ا(?:م|ی|یم|ید|ند|ست))?|م|ی|یم|ید|ند|)")


class VerbForm(NamedTuple):
    verb: str  # the infinitive, without the preverb
    stem: Stem
    prefix: str  # "", ب, ن, م (prohibitive), می or نمی
    ending: str
    preverb: str = ""
    frequency: int = 0  # of the verb in the treebank

    @property
    def infinitive(self) -> str:
        return self.preverb + self.verb

    @property
    def negative(self) -> bool:
        return self.prefix in ("ن", "م", "نمی")

    @property
    def durative(self) -> bool:
        return self.prefix.endswith("می")


@cache
def _beginnings() -> dict[str, list[tuple[str, bool, str, int]]]:
    """Each stem with each prefix, as spelt together: its verb, whether it is the past stem, the prefix, a count."""
    found: dict[str, list[tuple[str, bool, str, int]]] = {}
    for past, presents, count in rows("stems-fa"):
        for stem, is_past in [(past, True), *((present, False) for present in presents.split())]:
            for prefix in _PREFIXES:
                for spelling in _joined(prefix, stem):
                    found.setdefault(spelling, []).append((past + "ن", is_past, prefix, int(count)))
    return found


def _joined(prefix: str, stem: str) -> set[str]:
    """ب and افتاد give بیفتاد or بیافتاد; آمد is also typed without its madda."""
    if stem[0] not in "آا" or stem.startswith("ای"):
        return {prefix + stem}
    if len(prefix) != 1:
        return {prefix + stem, prefix + "ا" + stem[1:]}
    return {f"{prefix}یا{stem[1:]}", prefix + "ی" + (stem[1:] if stem[0] == "ا" else stem)}


def _is_possible(form: VerbForm, beginning: str) -> bool:
    if form.stem != "present":
        return form.prefix not in ("ب", "م") and not (form.stem == "infinitive" and form.durative)
    if not form.ending:
        return not form.durative and len(beginning) > 1
    needs_glide = beginning[-1] in "آا" or beginning.endswith(("گو", "جو"))
    return not needs_glide and (form.prefix != "م" or form.ending == "ید")


def _forms(word: str, preverb: str) -> Iterator[VerbForm]:
    beginnings = _beginnings()
    for cut in range(max(1, len(word) - 4), len(word) + 1):
        if (beginning := word[:cut]) in beginnings:
            ending = word[cut:]
            for (verb, is_past, prefix, count), stem in product(beginnings[beginning], _STEMS_WITH.get(ending, ())):
                form = VerbForm(verb, stem, prefix, ending, preverb, count)
                if (stem != "present") == is_past and _is_possible(form, beginning):
                    yield form


def _readings(word: str) -> list[VerbForm]:
    cuts = ["", *filter(word.startswith, PREVERBS)] if word.startswith(PREVERBS) else [""]
    return [form for preverb in cuts for form in _forms(word[len(preverb) :], preverb)]


def _spoken(word: str) -> Iterator[VerbForm]:
    """The readings of a common verb that is spelt as it is said: «نمی‌دونه» is «نمی‌داند», «اومدن» is «آمدند»."""
    rest = _SPOKEN_PREFIX.sub("", word, count=1)
    for ending in [rest[cut:] for cut in range(max(len(rest) - 4, 1), len(rest) + 1) if rest[cut:] in _SPOKEN_ENDINGS]:
        said = rest.removesuffix(ending)
        stem = _SPOKEN_STEMS.get(said) or (_SPOKEN_VOWEL.sub("ان", said) if "ون" in said else said)
        if (stem == said and ending not in ("ه", "ن", "ین", "هان")) or (not ending and len(said) < 3):
            continue
        for written in _SPOKEN_ENDINGS[ending]:
            for form in _readings(word.removesuffix(rest) + stem + written):
                is_bare_present = form.stem == "present" and not form.prefix and said not in ("کن", "دار", "باش")
                if form.frequency > 10 and form.ending == written and not is_bare_present:
                    yield form


@lru_cache(maxsize=1 << 16)
def readings(word: str) -> tuple[VerbForm, ...]:
    """Every way to read a folded word as a verb, the commonest verb first. An object clitic is passed over."""
    word = word.replace("ئ", "ی")
    found = _readings(word) or [
        form
        for clitic in _OBJECTS
        if word.endswith(clitic)
        for form in _readings(word.removesuffix(clitic))
        if form.stem != "infinitive" and (form.ending or form.prefix or form.stem == "past")
    ]
    if not any(form.frequency for form in found):
        found = list(_spoken(word)) or found
    if len(found) < 2:
        return tuple(found)
    return tuple(sorted(found, key=lambda form: (not form.frequency, bool(form.preverb), -form.frequency)))


def guess(word: str) -> VerbForm | None:
    """The reading of a verb whose stem is not listed, from its affixes alone."""
    if word.startswith(("می", "نمی")) and not word.endswith(("ید", "ت", "ه")):
        prefix = word[: word.index("ی") + 1]
        return VerbForm(word.removeprefix(prefix), "present", prefix, word[-1])
    if not (match := _UNLISTED.fullmatch(word)):
        return None
    prefix, stem, ending = match.groups()
    if prefix == "ب":
        return VerbForm(stem + "ن", "present", prefix, ending or "د")
    return VerbForm(stem + "ن", "participle" if ending.startswith("ه") else "past", prefix, ending)
