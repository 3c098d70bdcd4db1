"""The tables of verb stems, compound verbs, word usage and transitivity, counted in the treebanks' training parts."""

import gzip
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from classifiers.lexicon import tables
from classifiers.lexicon.conjugation import readings
from corpus.spelling import fold

VERBS_OF_DOING = {"کردن", "شدن", "دادن", "یافتن", "نمودن", "ورزیدن", "گردیدن", "فرمودن"}
ROLES = {"VERB": 0, "AUX": 0, "NOUN": 1, "ADJ": 2}
# Where the stem list is wrong or silent. An empty present stem drops the entry.
CORRECTED_STEMS = {
    **dict.fromkeys(["آرد", "آوردید", "باشید", "برگشت", "بازگشت", "بازآمد", "فراگرفت", "فرورفت", "ستاد", "گند"], ""),
    **dict.fromkeys(["تولید", "کافت", "مانید", "مانست", "یابید", "رید", "گوشید", "برنمود"], ""),
    "بود": "باش",
    "رفت": "رو",
    "نوشت": "نویس",
    "گردید": "گرد",
    "کشت": "کش",
    "کشید": "کش",
    "نامید": "نام",
    "تابید": "تاب",
    "نمایاند": "نمایان",
    "لرزاند": "لرزان",
    "رهاند": "رهان",
    "پروراند": "پروران",
    "شمرد": "شمار شمر",
    "گنجاند": "گنجان",
    "ستیزید": "ستیز",
    "غلتید": "غلت",
    "چکید": "چک",
    "دمید": "دم",
    "مکید": "مک",
    "غرید": "غر",
    "گرایید": "گرای",
    "رنجید": "رنج",
    "رنجاند": "رنجان",
    "پوسید": "پوس",
    "چرید": "چر",
    "شورید": "شور",
}


class Word(NamedTuple):
    form: str
    lemma: str
    upos: str
    head: int
    deprel: str


def _sentences(*paths: Path) -> Iterator[list[Word]]:
    for path in paths:
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        for block in content.decode().split("\n\n"):
            lines = [line.split("\t") for line in block.splitlines()]
            yield [Word(fold(f[1]), fold(f[2]), f[3], int(f[6]) - 1, f[7]) for f in lines if f[0].isdigit()]


def _stems(path: Path, treebank: list[list[Word]]) -> Iterator[tuple[str, str, int]]:
    presents: dict[str, set[str]] = defaultdict(set)
    for line in path.read_text("utf-8").splitlines():
        past, present = line.split("#")
        if past.endswith(("د", "ت")) and present.isalpha():
            presents[fold(past)].add(present)
    for past in [past for past in presents if past.endswith("اند") and len(past) > 4]:
        presents[past[:-1] + "ید"] = presents[past]  # رساند is also رسانید
    presents |= {past: set(stems.split()) for past, stems in CORRECTED_STEMS.items()}
    forms = Counter(word.form for words in treebank for word in words if word.upos in ("VERB", "AUX"))
    for past, stems in presents.items():
        glides = {stem + "ی" for stem in stems if stem[-1] in "اآ"} | {
            s[:-1] for s in stems if s.endswith(("ای", "وی"))
        }
        # Only the forms that can't be another verb's present are counted.
        count = sum(forms[past + ending] for ending in ("ه", "هاند", "ند", "م", "یم", "ی"))
        if stems:
            yield past, " ".join(sorted(stems | glides)), count


def _is_element(word: Word, verb: str) -> bool:
    """PerDT has the adjective of «دستگیر شد» as a complement."""
    return word.deprel == "compound:lvc" or ((word.deprel, word.upos) == ("xcomp", "ADJ") and verb in ("کردن", "شدن"))


def _verbs(words: list[Word]) -> Iterator[tuple[str, list[str], bool]]:
    """Each Persian verb's infinitive, its non-verbal elements, and whether it has an object."""
    for index, word in enumerate(words):
        if word.upos == "VERB" and (forms := readings(word.form)):
            elements = [
                "".join(w.form for w in words[max(at - 1, 0) : at] if w.head == at and w.deprel == "case") + other.form
                for at, other in enumerate(words)
                if other.head == index and _is_element(other, forms[0].infinitive)
            ]
            yield forms[0].infinitive, elements, any(w.head == index and w.deprel == "obj" for w in words)


def _transitivity(uses: list[tuple[str, bool]]) -> Iterator[tuple[str, int]]:
    seen, with_object = Counter(verb for verb, _ in uses), Counter(verb for verb, has in uses if has)
    return ((verb, int(4 * with_object[verb] > count)) for verb, count in seen.items() if count > 1)


def build(data: Path) -> None:
    persian = list(_sentences(data / "ud/fa-silver.conllu.gz", data / "ud/fa-gold-train.conllu"))
    tables.write("stems-fa", _stems(data / "lexicons/verbs.dat", persian))

    verbs = [verb for words in persian for verb in _verbs(words)]
    pairs = Counter((element, verb) for verb, elements, _ in verbs for element in elements)
    tables.write("compounds-fa", ((*pair, count) for pair, count in pairs.items()))
    tables.write("transitivity-fa", _transitivity([("".join(parts) + verb, has) for verb, parts, has in verbs]))

    usage: dict[str, list[int]] = defaultdict(lambda: [0] * 5)
    for word in (word for words in persian for word in words if word.form.isalpha()):
        usage[word.form][ROLES.get(word.upos, 3)] += 1
    for (element, verb), count in pairs.items():
        if verb in VERBS_OF_DOING and element in usage:
            usage[element][4] += count
    tables.write("usage-fa", ((word, *counts) for word, counts in usage.items()))

    english = [
        (word.lemma, any(w.head == index and w.deprel in ("obj", "nsubj:pass") for w in words))
        for words in _sentences(data / "ud/en-ewt-train.conllu.gz")
        for index, word in enumerate(words)
        if word.upos == "VERB"
    ]
    tables.write("transitivity-en", _transitivity(english))
