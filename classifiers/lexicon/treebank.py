"""What the treebanks' counts say about words. All arguments are folded; Persian verbs are infinitives."""

from functools import cache, lru_cache
from typing import NamedTuple

from classifiers.lexicon.tables import row, rows
from corpus.document import Language


class Usage(NamedTuple):
    """How often a Persian word form was seen in each role."""

    verb: int = 0
    noun: int = 0
    adjective: int = 0
    other: int = 0
    predicative: int = 0  # of its uses, those as the non-verbal element of a verb of doing


@lru_cache(maxsize=1 << 16)
def usage(word: str) -> Usage:
    return Usage(*map(int, row("usage-fa", word) or ()))


@cache
def _compounds() -> dict[tuple[str, str], int]:
    return {(element, verb): int(count) for element, verb, count in rows("compounds-fa")}


def compound_count(element: str, light_verb: str) -> int:
    """How often the two made a compound verb: «صحبت» or «بهکار», and «کردن» or «بردن»."""
    return _compounds().get((element, light_verb), 0)


def is_transitive(verb: str, lang: Language) -> bool | None:
    """Whether it usually takes an object. None for a verb that is too rare to tell."""
    fields = row(f"transitivity-{lang}", verb)
    return fields[0] == "1" if fields else None
