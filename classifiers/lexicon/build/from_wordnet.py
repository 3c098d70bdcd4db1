"""The WordNet tables, from Princeton's database files and the Persian words listed by synset."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from classifiers.lexicon import tables
from corpus.spelling import fold

FILES = {"n": "noun", "v": "verb", "a": "adj"}
# The paper's eventive synsets, as (word, sense number): human_action and human_activity are names of act 2.
EVENTIVE = [("event", 1), ("act", 2), ("action", 1), ("phenomenon", 1)]
STATIVE = [("state", 2)]
HYPERNYM_LEVELS = 5
TOO_BROAD = {"entity", "abstraction", "physical_entity", "psychological_feature", "object", "whole"}
# The lexicographer files, in the order of their numbers.
FIELDS = """all pertainym all tops act animal artifact attribute body cognition communication event feeling food group
location motive object person phenomenon plant possession process quantity relation shape state substance time body
change cognition communication competition consumption contact creation emotion motion perception possession social
stative weather participle"""

Key = tuple[str, int]  # part of speech and byte offset


class Synset(NamedTuple):
    field: str
    words: list[str]
    parents: list[Key]
    verbs: list[tuple[int, Key]]  # derivations: the number of the word that each belongs to, and the verb's synset


def _records(path: Path) -> Iterator[list[str]]:
    return (line.split(" | ")[0].split() for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[Key, Synset] = {}
        self.index: dict[tuple[str, str], list[Key]] = {}
        fields = FIELDS.split()
        for pos, name in FILES.items():
            for record in _records(folder / f"data.{name}"):
                end = 4 + 2 * int(record[3], 16)
                pointers = [record[at : at + 4] for at in range(end + 1, end + 1 + 4 * int(record[end]), 4)]
                self.synsets[pos, int(record[0])] = Synset(
                    f"{name}.{fields[int(record[1])]}",
                    [word.split("(")[0] for word in record[4:end:2]],
                    [(to, int(offset)) for kind, offset, to, _ in pointers if kind in ("@", "@i")],
                    [(int(p[3][:2], 16), ("v", int(p[1]))) for p in pointers if p[0] in "+<" and p[2] == "v"],
                )
            for record in _records(folder / f"index.{name}"):
                self.index[record[0], pos] = [(pos, int(offset)) for offset in record[-int(record[2]) :]]
        self.keys = sorted(self.synsets)

    def nearest(self, key: Key) -> Key:
        """Debian's corrections move verb and adjective offsets, by less than half the length of any record."""
        at = bisect_left(self.keys, key)
        return min(self.keys[max(at - 1, 0) : at + 1], key=lambda other: abs(other[1] - key[1]))

    def is_kind_of(self, key: Key, kinds: list[tuple[str, int]]) -> bool:
        if any(self.index[word, "n"][number - 1] == key for word, number in kinds):
            return True
        return key[0] == "n" and any(self.is_kind_of(parent, kinds) for parent in self.synsets[key].parents)

    def hypernyms(self, key: Key) -> list[str]:
        chain = [key]
        while (parents := self.synsets[chain[-1]].parents) and parents[0] not in chain:
            chain.append(parents[0])
        names = [self.synsets[link].words[0].lower() for link in reversed(chain)]
        return [self.synsets[key].field, *[name for name in names if name not in TOO_BROAD][:HYPERNYM_LEVELS]]

    def shared_name(self, lemma: str, keys: list[Key]) -> str:
        """The main synset, or that of the verb from which the word is derived."""
        key = keys[0]
        for sense in (self.synsets[other] for other in keys[:2] if other[0] != "v"):
            own = [verb for number, verb in sense.verbs if lemma not in sense.words or sense.words[number - 1] == lemma]
            if own:
                cognates = [word for word in self.synsets[own[0]].words if word[:3] == lemma[:3]]
                key = self.index[cognates[0].lower(), "v"][0] if cognates else own[0]
                break
        word = self.synsets[key].words[0].lower()
        return f"{word}.{key[0]}.{self.index[word, key[0]].index(key) + 1}"

    def record(self, lemma: str, pos: str, keys: list[Key]) -> tuple[object, ...]:
        events, states = (sum(self.is_kind_of(key, kinds) for key in keys) for kinds in (EVENTIVE, STATIVE))
        return lemma, pos, len(keys), events, states, self.shared_name(lemma, keys), " ".join(self.hypernyms(keys[0]))


def _persian_senses(data: Path, wordnet: WordNet) -> dict[tuple[str, str], list[Key]]:
    """Neither source ranks senses: those in both come first, then those that are an English word's main sense."""
    votes: dict[tuple[str, str], Counter[Key]] = defaultdict(Counter)
    for path in sorted((data / "wordnet").glob("*.tab")):
        for name, kind, word, *_ in (line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]):
            if kind.endswith("lemma") and name[-1] in FILES:
                votes[fold(word), name[-1]][wordnet.nearest((name[-1], int(name[:8])))] += 1

    def rank(key: Key) -> int:
        return wordnet.index[wordnet.synsets[key].words[0].lower(), key[0]].index(key)

    return {word: sorted(keys, key=lambda key: (-keys[key], rank(key), key)) for word, keys in votes.items()}


def _synonyms(senses: dict[tuple[str, str], list[Key]]) -> Iterator[tuple[str, str]]:
    """Words with the same main sense, among verbs and nouns that have few others."""
    groups = defaultdict(list)
    for (word, pos), keys in senses.items():
        if pos != "a" and len(keys) <= 3:
            groups[keys[0]].append(word)
    for words in groups.values():
        for word in words if len(words) > 1 else ():
            yield word, " ".join(sorted(set(words) - {word}))


def build(data: Path, folder: Path) -> None:
    wordnet = WordNet(folder)
    english = {
        (word, pos): common
        for (word, pos), keys in wordnet.index.items()
        if word.isalpha() and (common := [key for key in keys if word in wordnet.synsets[key].words])
    }
    persian = _persian_senses(data, wordnet)
    for lang, senses in (("en", english), ("fa", persian)):
        tables.write(f"wordnet-{lang}", (wordnet.record(word, pos, keys) for (word, pos), keys in senses.items()))
    tables.write("synonyms-fa", _synonyms(persian))
