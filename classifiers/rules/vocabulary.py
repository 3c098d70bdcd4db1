"""The word lists in `words`. Entries are parted by white space, and "_" joins the words of a phrase."""

import tomllib
from functools import cache
from pathlib import Path

from corpus.spelling import fold


@cache
def lists(name: str) -> dict[str, frozenset[str]]:
    """The lists of one file by their folded names, each a set of folded entries."""
    with (Path(__file__).with_name("words") / f"{name}.toml").open("rb") as file:
        written = tomllib.load(file)
    return {key: frozenset(map(fold, entries.replace("_", "").split())) for key, entries in written.items()}
