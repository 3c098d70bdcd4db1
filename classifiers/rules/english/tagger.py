"""The attributes of an English event, from its auxiliaries and its lemma."""

from collections.abc import Iterator, Sequence

from classifiers.lexicon import is_transitive
from classifiers.rules.english.events import rules
from classifiers.rules.sentence import Extent, Found, Sentence
from classifiers.rules.vocabulary import lists
from corpus.analysis import ROOT, Token

TENSES = {"VBD": "PAST", "VBZ": "PRESENT", "VBP": "PRESENT", "NNS": "PRESENT", "VBG": "PRESPART", "VBN": "PASTPART"}
FINITE = ("VBD", "VBZ", "VBP", "MD")
PARTS_OF_SPEECH = {
    "VERB": "VERB",
    "AUX": "VERB",
    "NOUN": "NOUN",
    "PROPN": "NOUN",
    "ADJ": "ADJECTIVE",
    "ADP": "PREPOSITION",
}
MODALS = {"ca": "can", "'d": "would", "wo": "will", "'ll": "will", "shall": "will"}
NEGATIONS = ("not", "n't", "never", "no", "neither", "nor")
LISTED_CLASSES = ("REPORTING", "ASPECTUAL", "PERCEPTION", "I_STATE", "I_ACTION", "STATE")


class EnglishSentence(Sentence):
    def __init__(self, tokens: Sequence[Token], first: int) -> None:
        super().__init__(tokens, first)
        for at in filter(self._is_mistagged_verb, range(len(tokens))):
            self.tags[at] = "VERB"
            self.roles[at] = "dep" if self.roles[at] in ("amod", "compound") else self.roles[at]
        for at, head in enumerate(self.heads):
            if self.roles[at] == "compound" and head == at + 1 and self.tags[head] == "VERB" != self.tags[at]:
                self.roles[at] = "nsubj"  # "the ceremony began"

    def _is_mistagged_verb(self, at: int) -> bool:
        """A "noun" with a past tense's tag, the "plans" of "the council plans to", the "forced" of "it forced us"."""
        token, follows_subject = self.tokens[at], self.tag(at - 1) in ("NOUN", "PROPN", "PRON")
        if self.tags[at] == "VERB":
            return (
                self.roles[at] == "amod"
                and token.xpos in ("VBD", "VBN")
                and follows_subject
                and self.roles[at - 1] == "nsubj"
            )
        leads_infinitive = follows_subject and self.word(at + 1) == "to" and not self.dependents(at, "cop", "case")
        return self.tags[at] == "NOUN" and (
            token.xpos == "VBD" or (token.xpos == "NNS" and leads_infinitive and token.base in lists("en")["I_STATE"])
        )

    def _is_misread_past(self, at: int) -> bool:
        """A "participle" with a subject or an object, or in a sentence with no finite verb: "protesters marched"."""
        if self.dependents(at, "nsubj", "obj", "ccomp") or self.roles[at] == "dep":
            return True
        return self.word(at + 1) != "by" and not any(
            token.xpos in FINITE and self.roles[other] != "conj" for other, token in enumerate(self.tokens)
        )

    def events(self) -> Iterator[Found]:
        for at, tag in enumerate(self.tags):
            if tag in ("VERB", "NOUN", "ADJ") and (reason := rules.reason(self, at)):
                yield Found((at,), reason)

    def _head(self, extent: Extent) -> int:
        return next((at for at in extent if self.heads[at] not in extent), extent[0])

    def _auxiliaries(self, at: int) -> list[int]:
        """Its own, or those that it shares with an earlier conjunct: "has bought and sold"."""
        own, head = self.dependents(at, "aux", "aux:pass", "cop"), self.heads[at]
        if own or self.roles[at] != "conj" or head == ROOT or self.dependents(at, "nsubj", "nsubj:pass"):
            return own
        return self._auxiliaries(head) if self.tokens[head].xpos == self.tokens[at].xpos else []

    def _is_infinitive(self, at: int) -> bool:
        if any(self.words[mark] == "to" for mark in self.dependents(at, "mark")):
            return True
        is_conjunct = self.roles[at] == "conj" and self.heads[at] != ROOT
        return is_conjunct and self.tokens[at].xpos == "VB" and self._is_infinitive(self.heads[at])

    def _verb_form(self, at: int) -> dict[str, str]:
        auxiliaries = self._auxiliaries(at)
        chain = [self.tokens[other] for other in auxiliaries]
        if self.tags[at] in ("VERB", "AUX"):
            chain.append(self.tokens[at])
        if not chain:
            return {"tense": "NONE", "aspect": "NONE"}
        if chain[0].norm == "'d" and chain[1:2] and chain[1].xpos in ("VBN", "VBD"):
            return {"tense": "PAST", "aspect": "PERFECTIVE"}
        perfect = any(token.base == "have" or token.norm == "'ve" for token in chain[:-1])
        progressive = any(token.xpos == "VBG" for token in chain[1:]) and any(t.base == "be" for t in chain[:-1])
        aspect = "_".join(["PERFECTIVE"] * perfect + ["PROGRESSIVE"] * progressive) or "NONE"
        if chain[0].xpos == "MD":
            modal = MODALS.get(chain[0].norm, chain[0].norm)
            if modal == "will":
                return {"tense": "FUTURE", "aspect": aspect}
            return {"tense": "NONE", "aspect": aspect, "modality": modal}
        if self._is_infinitive(at):
            is_future = self.word(at - 2) == "going" and self.word(at - 1) == "to"
            return {"tense": "FUTURE" if is_future else "INFINITIVE", "aspect": aspect}
        is_finite = chain[0].xpos == "VBN" and self._is_misread_past(at)
        return {"tense": "PAST" if is_finite else TENSES.get(chain[0].xpos, "NONE"), "aspect": aspect}

    def _class(self, at: int, pos: str) -> str:
        lemma, english = self.tokens[at].base, lists("en")
        if pos == "NOUN" and lemma in english["intensional_nouns"]:
            return "I_ACTION"
        if pos == "NOUN":
            return "STATE" if lemma in english["states"] else "OCCURRENCE"
        if pos != "VERB":
            return "I_STATE" if lemma in english["I_STATE"] else "STATE"
        if lemma in english["REPORTING_with_clause"] and self.dependents(at, "ccomp"):
            return "REPORTING"
        if lemma in english["I_ACTION_with_clause"] and self.dependents(at, "xcomp", "ccomp"):
            return "I_ACTION"
        return next((name for name in LISTED_CLASSES if lemma in english[name]), "OCCURRENCE")

    def describe(self, extent: Extent) -> dict[str, str]:
        at = self._head(extent)
        pos = PARTS_OF_SPEECH.get(self.tags[at], "OTHER")
        modifiers = self.dependents(at, "advmod", "det", "cc")
        modifiers += [child for part in self.dependents(at, "obj", "nsubj") for child in self.dependents(part, "det")]
        negative = any(self.words[child] in NEGATIONS for child in modifiers)
        return {
            "class": self._class(at, pos),
            "pos": pos,
            **self._verb_form(at),
            "polarity": "NEG" if negative else "POS",
        }

    def lemma(self, extent: Extent) -> str:
        return self.tokens[self._head(extent)].base

    def voice(self, extent: Extent) -> str:
        at = self._head(extent)
        if self.tags[at] != "VERB":
            return "none"
        if self.dependents(at, "aux:pass", "nsubj:pass") or "Voice=Pass" in self.tokens[at].feats:
            return "passive"
        return "transitive" if self.dependents(at, "obj") or is_transitive(self.lemma(extent), "en") else "intransitive"
