"""Numbers in digits and in Persian and English words.

Each reader takes folded words that all end in a space, and yields every number that starts at a position.
"""

import re
from collections.abc import Iterator

Reading = tuple[int, float]  # where the number ends, and its value


def _counted(words: str, first: int, step: int = 1) -> dict[str, int]:
    return {word: first + step * n for n, spellings in enumerate(words.split()) for word in spellings.split("|")}


_CARDINALS = {
    **_counted("یک|یه دو سه چهار پنج شش|شیش هفت هشت نه ده یازده دوازده سیزده چهارده پانزده|پونزده", 1),
    **_counted("شانزده|شونزده هفده|هیفده هجده|هیجده|هژده نوزده|نزده", 16),
    **_counted("بیست سی چهل پنجاه شصت هفتاد هشتاد نود", 20, 10),
    **_counted("صد دویست سیصد", 100, 100),
    "پانصد": 500,
    **_counted("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen", 1),
    **_counted("sixteen seventeen eighteen nineteen", 16),
    **_counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
}
_ORDINALS = {
    **{word + ending: value for word, value in _CARDINALS.items() if not word.isascii() for ending in ("م", "مین")},
    **_counted("اول|اولین|نخست|نخستین دوم سوم|سومین", 1),
    **_counted("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth", 1),
    **_counted("fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth", 14),
    "thirtieth": 30,
}
for _word in ("سهم", "سهمین", "یهم", "یهمین", "سیم", "سیمین"):  # other words, or none
    del _ORDINALS[_word]
_SCALES = {"صد": 100, "هزار": 1000, "میلیون": 10**6, "میلیارد": 10**9}
_SCALES |= {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_ENDINGS = ("ام", "امین", "م", "مین", "st", "nd", "rd", "th")

WORDS = frozenset({*_CARDINALS, *_ORDINALS, *_SCALES})
VOCABULARY = frozenset({*WORDS, *_ENDINGS, "و", "and", "-", ",", ".", "/", "٫", "٬"})
_WORD = re.compile(f"({'|'.join(sorted({*_CARDINALS, *_SCALES}, key=len, reverse=True))})(?![a-z]) ?")
_ORDINAL = re.compile(f"({'|'.join(sorted(_ORDINALS, key=len, reverse=True))})(?![a-z]) ?")
_ENDING = re.compile(f"(?:{'|'.join(sorted(_ENDINGS, key=len, reverse=True))})(?![a-z]) ?")
_JOINT = re.compile("(?:و|and |-)? ?")
_DIGITS = re.compile(r"([0-9]{1,9})(?![0-9]) ?")
_WRITTEN_OUT = re.compile(r"(?:([0-9]{1,3}(?:[,٬][0-9]{3}){1,3})|([0-9]{1,4}[.٫/][0-9]{1,2}))(?![0-9.,/]) ?")


def digits(text: str, at: int) -> Iterator[Reading]:
    if match := _DIGITS.match(text, at):
        yield match.end(), int(match[1])


def _room(total: float) -> int:
    """What may still be added to a number: under 10 to twenty, under 100 to 1300, nothing to twelve."""
    return next((size for size in (10**9, 10**6, 1000, 100, 10) if total % size == 0 and total % 100 != 10), 0)


def _words(text: str, at: int, total: float = 0) -> Iterator[Reading]:
    """«هزار و سیصد و هفتاد و نه», twenty-one, and the rest of «۵ هزار»."""
    while True:
        joint = _JOINT.match(text, at) if total else None
        if not (word := _WORD.match(text, joint.end() if joint else at)):
            return
        is_joined = joint is not None and joint[0].startswith(("و", "and"))
        scale, value = _SCALES.get(word[1], 0), _CARDINALS.get(word[1]) or _SCALES[word[1]]
        if scale and not is_joined and total % scale:
            total += total % scale * (scale - 1)
        elif not total or (value < _room(total) and (is_joined or word[1].isascii())):
            total += value
        else:
            return
        yield (at := word.end()), total


def number(text: str, at: int) -> Iterator[Reading]:
    if match := _WRITTEN_OUT.match(text, at):
        yield match.end(), int(re.sub(r"\D", "", match[1])) if match[1] else float(re.sub(r"\D", ".", match[2]))
    for end, value in digits(text, at):
        yield end, value
        yield from _words(text, end, value) if value else ()
    yield from _words(text, at)


def ordinal(text: str, at: int) -> Iterator[Reading]:
    """«سوم», «بیست و یکمین», «سی‌ام», 21st, twenty-first."""
    if match := _ORDINAL.match(text, at):
        yield match.end(), _ORDINALS[match[1]]
    for end, value in number(text, at):
        if (ending := _ENDING.match(text, end)) and text[at : ending.end()].strip() not in {"سهم", "سیم"}:
            yield ending.end(), value
        joint = _JOINT.match(text, end)
        if joint and (last := _ORDINAL.match(text, joint.end())) and _ORDINALS[last[1]] < _room(value):
            yield last.end(), value + _ORDINALS[last[1]]


def spoken_year(text: str, at: int) -> Iterator[Reading]:
    """nineteen ninety-four."""
    for middle, century in _words(text, at):
        if century in {18, 19, 20}:
            yield from ((end, 100 * century + year) for end, year in _words(text, middle) if 10 <= year < 100)
