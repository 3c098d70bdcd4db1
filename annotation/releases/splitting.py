"""Train, dev and test, by text. Copies of a text have one fingerprint, so they never land on both sides."""

from collections import Counter
from collections.abc import Iterable, Mapping

PARTS = ("train", "dev", "test")


def split(fingerprints: Iterable[str], earlier: Mapping[str, str], *, dev: int, test: int) -> dict[str, str]:
    """A text stays where it was. Each new one goes to the part that is furthest short of its percentage.

    Fingerprints are hashes, so their order is a shuffle that owes nothing to names, dates or the order of upload.
    """
    documents = Counter(fingerprints)
    percents = {"train": 100 - dev - test, "test": test, "dev": dev}  # in the order that settles a tie
    short = {part: percent * documents.total() for part, percent in percents.items() if percent}
    placed = dict(earlier)
    for text in sorted(documents, key=lambda text: (text not in earlier, text)):
        part = placed.setdefault(text, max(short, key=short.__getitem__))
        if part in short:
            short[part] -= 100 * documents[text]
    return placed
