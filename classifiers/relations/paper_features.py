"""The features of K_simple (Eshaghzadeh Torbati et al. 2013, section 4.1)."""

from collections import Counter
from dataclasses import dataclass

from classifiers.lexicon import synset
from classifiers.relations.examples import Context, Example
from classifiers.relations.guesses import class_of_signal
from classifiers.relations.words import ASPECTUAL_CUES, cue_of, words
from classifiers.rules import event_lemma, voice
from corpus.analysis import ROOT
from corpus.spelling import fold

OF_EVENTS = ("lemma", "class", "pos", "tense", "aspect", "mood", "modality", "polarity", "voice", "synset")
OF_PAIRS = ("order", "same sentence", "numerical", "aspectual", "topic", "distance", "signal lemma", "signal class")
FEATURES = OF_EVENTS + OF_PAIRS
TOPICAL_SHARE = 0.015  # of a document's tokens; with fewer of any topic's words, it is narrative


def topic(context: Context) -> str:
    """The one that someone set, else financial, biography, accident or narrative by the document's words."""
    topics = words(context.document.lang).topics
    counts = Counter(topics[token.base] for token in context.tokens if token.base in topics)
    likeliest, count = counts.most_common(1)[0] if counts else ("", 0)
    guessed = likeliest if count > max(1, TOPICAL_SHARE * len(context.tokens)) else "narrative"
    return context.document.meta.get("topic") or guessed


def of_event(context: Context, id: str, governing: bool = True) -> dict[str, str]:
    """With `governing`, an event that is no verb takes the tense, aspect, mood and voice of the verb above it."""
    document, event = context.document, context.marks[id]
    verb, word = context.governing_verb(event) if governing else event, context.word(event)
    if word == ROOT:
        return {name: event.attrs.get(name, "") for name in OF_EVENTS}
    lemma, upos, lists = event_lemma(document, event.spans), context.tokens[word].upos, words(document.lang)
    near = [context.tokens[index] for index in (word, *context.children[word])]
    counted = any(token.upos == "NUM" or token.base in lists.numerical for token in near)
    return {
        "lemma": fold(lemma),
        "pos": event.attrs.get("pos") or upos,
        "synset": synset(lemma, document.lang, upos) or "",
        "voice": voice(document, verb.spans),
        **{name: event.attrs.get(name, "") for name in ("class", "modality", "polarity")},
        **{name: verb.attrs.get(name, "") for name in ("tense", "aspect", "mood")},
        "numerical": str(counted and not context.is_verb(event)),
        "aspectual": str(event.attrs.get("class") == "ASPECTUAL" or cue_of(context, event) in ASPECTUAL_CUES),
    }


def of_pair(example: Example) -> dict[str, str]:
    context, a, b, signal = example.layout, example.a, example.b, example.signal
    apart = abs(context.rank.get(a.id, 0) - context.rank.get(b.id, 0))
    return {
        "order": str(a.spans <= b.spans),
        "same sentence": str(context.sentence(a) == context.sentence(b)),
        "topic": context.once(topic),
        "distance": "adjacent" if apart <= 1 else "near" if apart <= 4 else "far",
        "signal lemma": fold(context.document.words(signal)) if signal else "none",
        "signal class": (class_of_signal(context, signal) or "other") if signal else "none",
    }


@dataclass(frozen=True)
class PaperFeatures:
    """A view of a pair as its features, so that the overlap of two views is K_simple (equations 1 and 2)."""

    names: frozenset[str] = frozenset(FEATURES)
    governing: bool = True

    def __call__(self, example: Example) -> list[str]:
        first, second = (example.layout.once(of_event, end.id, self.governing) for end in (example.a, example.b))
        return [
            f"{side}{name}={value}"
            for side, values in (("1:", first), ("2:", second), ("", of_pair(example)))
            for name, value in values.items()
            if value and name in self.names
        ]
