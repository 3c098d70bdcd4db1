"""What the tagger sees of a document: columns of hashed facts about its tokens, and templates that combine them.

A template such as "lemma head.lemma" joins a token's lemma with its head's. All tokens are hashed at once, with
numpy, and a model holds the hashes alone.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from zlib import crc32

import numpy as np

from classifiers import lexicon
from classifiers.encoder import Encoder
from classifiers.lexicon.treebank import usage
from classifiers.rules import event_lemma, propose_marks
from corpus.analysis import ROOT
from corpus.document import Document, Language, Mark, MarkTag
from corpus.spelling import fold

OUTSIDE, FIRST, INSIDE = range(3)  # a token's place in a time or a signal
MIXER = np.uint64(0x9E3779B97F4A7C15)
WORD_FACTS = [
    *("word", "lemma", "upos", "xpos", "feats", "shape", "end2", "end3", "start2", "start3"),
    *("senses", "usage", "synset", "field", "kind1", "kind2", "kind3"),
]
STEPS = ["prev", "next", "head", "verb", "case", "object", "subject", "child"]  # "verb" is the next one in the sentence
EVENT_FACTS = ["ruled", "reason", "ruled_class", "compound"]


@lru_cache(maxsize=1 << 17)
def code(fact: object) -> int:
    return crc32(str(fact).encode("utf-8", "replace"))


def codes(facts: Iterable[object]) -> np.ndarray:
    return np.fromiter(map(code, facts), np.uint64)


def meaning(lemma: str, lang: Language, pos: str) -> list[str | None]:
    """Its synset, its semantic field, and three ever narrower kinds."""
    kinds = lexicon.hypernyms(lemma, lang, pos)
    return [
        lexicon.synset(lemma, lang, pos),
        *(kinds[min(depth, len(kinds) - 1)] if kinds else pos for depth in (0, 1, 2, 4)),
    ]


@lru_cache(maxsize=1 << 16)
def _word_codes(text: str, lemma: str, upos: str, xpos: str, feats: str, lang: Language) -> bytes:
    word, lemma = fold(text), fold(lemma)
    shape = (text[:1].isupper(), text.isupper(), word[:1].isdigit(), min(len(word), 8))
    seen = usage(word)
    roles = [round(3 * count / (sum(seen[:4]) or 1) + 0.3) for count in (seen.verb, seen.adjective, seen.predicative)]
    spelling = [word[-2:], word[-3:], word[:2], word[:3]]
    facts = [word, lemma, upos, xpos, feats, shape, *spelling, lexicon.senses(lemma, lang), (any(seen), *roles)]
    return codes([*facts, *meaning(lemma, lang, upos)]).tobytes()


@cache
def _terms(template: str) -> list[list[str]]:
    return [term.split(".") for term in template.split()]


class Clues:
    """Each column and each step has one more entry than there are tokens, for "no such token"."""

    def __init__(self, document: Document, encoder: Encoder | None = None) -> None:
        self.document = document
        self.size = len(document.parse.tokens)
        self.ruled = propose_marks(document)
        self.ruled_by_extent = {(mark.tag, mark.spans): mark for mark in self.ruled}
        self.vectors = encoder.vectors(document) if encoder else np.zeros((self.size, 0), np.float32)
        self.sentence = np.array(document.parse.sentence_of, int)
        self.ruled_event = np.full(self.size, -1)
        self.steps = self._steps()
        self.columns = {
            name: np.append(column, np.uint64(0))
            for name, column in (self._word_columns() | self._rule_columns()).items()
        }

    def keys(self, templates: Sequence[str], places: dict[str, np.ndarray], **own: np.ndarray) -> np.ndarray:
        """A row of feature hashes for each example.

        A term is a path from one of the `places` (by default the first) to a column, or one of the examples' `own`.
        """
        default = next(iter(places.values()))
        keys = np.empty((len(default), len(templates)), np.uint32)
        for number, template in enumerate(templates):
            mixed = np.full(len(default), code(template), np.uint64)
            for *path, name in _terms(template):
                at = default
                for step in path:
                    at = places[step] if step in places else self.steps[step][at]
                mixed = (mixed ^ (own[name].astype(np.uint64) if name in own else self.columns[name][at])) * MIXER
                mixed ^= mixed >> np.uint64(32)
            keys[:, number] = mixed
        return keys

    def tokens_of(self, marks: Iterable[Mark]) -> list[int]:
        return self.document.parse.indexes(span for mark in marks for span in mark.spans)

    def places_in(self, marks: Iterable[Mark], tag: MarkTag) -> np.ndarray:
        places = np.full(self.size, OUTSIDE)
        for mark in marks:
            if mark.tag == tag and (indexes := self.document.parse.indexes(mark.spans)):
                places[indexes] = INSIDE
                places[indexes[0]] = FIRST
        return places

    def _steps(self) -> dict[str, np.ndarray]:
        tokens, nobody = self.document.parse.tokens, self.size
        steps = {name: np.full(self.size + 1, nobody) for name in STEPS}
        joined = np.flatnonzero(self.sentence[1:] == self.sentence[:-1])
        steps["next"][joined], steps["prev"][joined + 1] = joined + 1, joined
        roles = {"case": "case", "mark": "case", "cop": "case", "obj": "object", "nsubj": "subject"}
        for index in reversed(range(self.size)):
            token, following = tokens[index], steps["next"][index]
            if following != nobody:
                steps["verb"][index] = (
                    following if tokens[following].upos in {"VERB", "AUX"} else steps["verb"][following]
                )
            if token.head != ROOT:
                steps["head"][index] = token.head
                if token.deprel != "punct":
                    steps[roles.get(token.deprel, "child")][token.head] = index
        return steps

    def _word_columns(self) -> dict[str, np.ndarray]:
        parse, lang = self.document.parse, self.document.lang
        rows = b"".join(_word_codes(t.text, t.lemma, t.upos, t.xpos, t.feats, lang) for t in parse.tokens)
        table = np.frombuffer(rows, np.uint64).reshape(self.size, len(WORD_FACTS))
        below = [{parse.tokens[child].deprel for child in children} - {"punct"} for children in parse.children]
        return dict(zip(WORD_FACTS, table.T, strict=True)) | {
            "deprel": codes(token.deprel for token in parse.tokens),
            "dependents": codes(" ".join(sorted(deprels)) for deprels in below),
            "clauses": codes(
                " ".join(sorted(deprels & {"ccomp", "xcomp", "csubj", "acl", "obj"})) for deprels in below
            ),
        }

    def _rule_columns(self) -> dict[str, np.ndarray]:
        table = np.zeros((self.size, len(EVENT_FACTS)), np.uint64)
        for number, mark in enumerate(self.ruled):
            if mark.tag == "EVENT":
                indexes, lemma = self.document.parse.indexes(mark.spans), event_lemma(self.document, mark.spans)
                self.ruled_event[indexes] = number
                for index in indexes:
                    role = (mark.attrs.get("pos"), index == indexes[0], index == indexes[-1])
                    table[index] = [code(fact) for fact in (role, mark.reason, mark.attrs.get("class"), lemma)]
        places = {tag: self.places_in(self.ruled, tag).astype(np.uint64) for tag in ("TIMEX3", "SIGNAL")}
        return dict(zip(EVENT_FACTS, table.T, strict=True)) | places
