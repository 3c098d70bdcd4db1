"""Where a document's time expressions are: the grammar's phrases that their context allows."""

import re
from collections.abc import Callable, Iterator

from classifiers.rules.times.grammar import Phrase, grammar_of
from classifiers.rules.vocabulary import lists
from corpus.analysis import Token
from corpus.document import Document
from corpus.spelling import fold

_KNOWN = re.compile(b"\x01+")  # a run of true flags
_NOBODY = Token(0, 0, "", "", "PUNCT", "", "", -1, "")


def _is_year(before: Token, words: list[Token], after: Token) -> bool:
    """«مسابقات ۱۹۹۷», but not «۱۴۰۰ نفر»."""
    counts = not words[0].text.isascii() or not after.text.isascii()
    counts = counts and words[0].deprel == "nummod" and after.upos == "NOUN" and before.upos not in {"NOUN", "PROPN"}
    return after.norm not in lists("times")["counted"] and before.norm not in lists("times")["numbered"] and not counts


def _is_part_of_day(before: Token, words: list[Token], after: Token) -> bool:
    """«صبح» and «در شب», but not «عصر ارتباطات» or «صبح بخیر»."""
    whole = "".join(word.norm for word in words)
    if after.norm in {"بخیر", "به"} and before.upos != "ADP":
        return False
    is_bare = after.upos not in {"NOUN", "PROPN", "ADJ"}
    return whole in lists("times")["day_parts_only"] or (is_bare and before.upos in {"ADP", "PUNCT", "SCONJ"})


_CONDITIONS: dict[str, Callable[[Token, list[Token], Token], bool]] = {
    "year": _is_year,
    "part_of_day": _is_part_of_day,
    "one_word": lambda before, words, after: len(words) == 1,
    "opening": lambda before, words, after: before.norm in {"", "."} and after.upos in {"ADP", "SCONJ", "PUNCT"},
    "not_preposition": lambda before, words, after: after.norm != "از" or words[-1].upos != "ADP",
    "after_preposition": lambda before, words, after: before.upos == "ADP" and before.norm != "با",
    "capital": lambda before, words, after: any(word.text[0].isupper() or "-" in word.text for word in words),
    "lower": lambda before, words, after: words[0].text.islower() or before is _NOBODY,
    "not_prayers": lambda before, words, after: before.norm not in {"نماز", "امام", "ائمه", "امامان"},
    "not_age": lambda before, words, after: (
        not words[-1].norm.endswith("ساله") or before.base in lists("times")["lasting"]
    ),
    "clock": lambda before, words, after: words[-1].norm not in {"شب", "عصر"} or before.norm in {"تا", "از", "راس"},
}


def _allowed(phrase: Phrase, sentence: list[Token]) -> bool:
    before = sentence[phrase.first - 1] if phrase.first else _NOBODY
    after = sentence[phrase.stop] if phrase.stop < len(sentence) else _NOBODY
    words = sentence[phrase.first : phrase.stop]
    return all(_CONDITIONS[value](before, words, after) for name, value in phrase.features if name == "if")


def find_phrases(document: Document) -> Iterator[Phrase]:
    """The expressions in text order, by token indexes. None overlaps another or crosses a sentence's end."""
    grammar, analysis = grammar_of(document.lang), document.parse
    for offset, end in analysis.sentences:
        sentence = analysis.tokens[offset:end]
        words, free = [fold(token.text) for token in sentence], 0
        if not any(map(grammar.has_key, words)):
            continue
        for run in _KNOWN.finditer(bytes(map(grammar.knows, words))):
            at = run.start()
            for first, stop, features in grammar.phrases(tuple(words[at : run.end()])):
                if at + first >= free and _allowed(Phrase(at + first, at + stop, features), sentence):
                    free = at + stop
                    if ("skip", 1) not in features:
                        yield Phrase(offset + at + first, offset + free, features)
