"""One spelling for all the ways that a word gets typed.

Only parsers, word lists and search see folded text. Documents keep theirs as typed.
"""

import re
import unicodedata
from functools import lru_cache

ZWNJ = "\u200c"
DIACRITICS = "".join(map(chr, [*range(0x064B, 0x0660), 0x0670]))
TATWEEL = "\u0640"
# Joiners, direction marks, the soft hyphen and the byte order mark.
INVISIBLE = "".join(
    map(chr, [0x00AD, 0x061C, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF])
)

_DIGITS = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩", "0123456789" * 2)
_LETTERS = str.maketrans("يىكةۀہھأإٱؤ’‘“”", "ییکههههاااو''\"\"", DIACRITICS + TATWEEL + INVISIBLE) | _DIGITS
_WRITTEN_EZAFE = re.compile(f"(?<=ه)[{INVISIBLE} ]+[یي]$")


def ascii_digits(text: str) -> str:
    """۱۴۰۲ and ١٤٠٢ as 1402."""
    return text.translate(_DIGITS)


@lru_cache(maxsize=1 << 17)
def unify(word: str) -> str:
    """«مي‌كند», «می کند», «مـی‌کند» and «می‌کُند» are all «میکند». Keeps upper case."""
    composed = unicodedata.normalize("NFKC", word)
    return "".join(_WRITTEN_EZAFE.sub("", composed).translate(_LETTERS).split())


@lru_cache(maxsize=1 << 17)
def fold(word: str) -> str:
    """The key under which a word or phrase is looked up: `unify`, in lower case."""
    return unify(word).lower()
