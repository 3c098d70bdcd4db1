"""Events by rule, in a parsed document of either language."""

from collections.abc import Iterable
from functools import lru_cache

from classifiers.rules.english import EnglishSentence
from classifiers.rules.persian import PersianSentence
from classifiers.rules.sentence import Extent, Sentence
from corpus.analysis import Span, Token
from corpus.document import Document, Language, Mark

SENTENCES: dict[Language, type[Sentence]] = {"fa": PersianSentence, "en": EnglishSentence}
_STAND_IN = Token(0, 0, "", "", "X", "", "", -1, "root")  # for an extent that holds no word


def rule_events(document: Document) -> list[Mark]:
    analysis, marks = document.parse, []
    for first, stop in analysis.sentences:
        sentence = SENTENCES[document.lang](analysis.tokens[first:stop], first)
        for extent, reason in sorted(sentence.events()):
            spans, attrs = analysis.spans([first + at for at in extent]), sentence.describe(extent)
            marks.append(Mark("", "EVENT", spans, attrs=attrs, origin="rule", confirmed=False, reason=reason))
    return marks


@lru_cache(maxsize=256)
def _sentence(lang: Language, tokens: tuple[Token, ...], first: int) -> Sentence:
    return SENTENCES[lang](tokens, first)


def _located(document: Document, spans: Iterable[Span]) -> tuple[Sentence, Extent]:
    """An extent that runs over several sentences is judged by its last word's, where a Persian verb would be."""
    analysis = document.parse
    indexes = analysis.indexes(spans)
    indexes = [index for index in indexes if analysis.tokens[index].norm[:1].isalnum()] or indexes
    if not indexes:
        return _sentence(document.lang, (_STAND_IN,), 0), (0,)
    first, stop = analysis.sentences[analysis.sentence_of[indexes[-1]]]
    sentence = _sentence(document.lang, tuple(analysis.tokens[first:stop]), first)
    return sentence, tuple(index - first for index in indexes if index >= first)


def describe_event(document: Document, spans: Iterable[Span]) -> dict[str, str]:
    """The class, part of speech and verb form of any extent, taken as an event."""
    sentence, extent = _located(document, spans)
    return sentence.describe(extent)


def event_lemma(document: Document, spans: Iterable[Span]) -> str:
    """Its folded dictionary form: «صدمه … خواهد زد» gives «صدمهزدن», «حملات» gives «حمله»."""
    sentence, extent = _located(document, spans)
    return sentence.lemma(extent)


def voice(document: Document, spans: Iterable[Span]) -> str:
    """One of passive, transitive and intransitive; none for what is not a verb."""
    sentence, extent = _located(document, spans)
    return sentence.voice(extent)
