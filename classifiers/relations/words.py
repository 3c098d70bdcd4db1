"""The word lists of `data/words.toml`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from classifiers.relations.layout import Layout
from corpus.document import Language, Mark
from corpus.spelling import fold

ASPECTUAL_CUES = {"starts", "continues", "ends"}
CONNECTING_CUES = {"cause", "purpose"}


class Words(NamedTuple):
    """All by folded lemma."""

    numerical: frozenset[str]
    topics: dict[str, str]
    event_cues: dict[str, str]
    connecting_cues: dict[str, str]


@cache
def words(lang: Language) -> Words:
    lists = tomllib.loads((Path(__file__).parent / "data/words.toml").read_text(encoding="utf-8"))[lang]

    def by_lemma(table: str, names: set[str]) -> dict[str, str]:
        return {fold(word): name for name, line in lists[table].items() if name in names for word in line.split()}

    return Words(
        frozenset(map(fold, lists["numerical"].split())),
        by_lemma("topics", set(lists["topics"])),
        by_lemma("cues", set(lists["cues"]) - CONNECTING_CUES),
        by_lemma("cues", CONNECTING_CUES),
    )


def cue_of(layout: Layout, event: Mark) -> str | None:
    """What an event's own words suggest. In «درخواست کرد» that comes from the noun, so light verbs are passed over."""
    tokens = [layout.tokens[index] for index in layout.parse.indexes(event.spans)]
    content = [token for token in tokens if token.upos not in {"VERB", "AUX", "ADP"}] or tokens
    spellings = ["".join(token.norm for token in content), *(token.base for token in content)]  # «گفت و گو» is one word
    return next(filter(None, map(words(layout.document.lang).event_cues.get, spellings)), None)


def connecting_cue(layout: Layout, governor: Mark, event: Mark) -> str | None:
    """Cause or purpose, if a word between the two in the tree says so: «به دلیل», «برای»."""
    rising = layout.path(event, governor).rising
    below = [child for word in rising for child in layout.children[word] if child < word]
    function_words = [word for word in below if layout.tokens[word].upos in {"ADP", "SCONJ", "CCONJ", "PART"}]
    cues = words(layout.document.lang).connecting_cues
    return next(filter(None, (cues.get(layout.tokens[word].base) for word in rising[1:] + function_words)), None)
