"""Reads a language's grammar file and finds its phrases in a run of folded words.

A file has a `[Symbol]` line, then that symbol's rules, parted by new lines or ` ; `. A rule is a row of items:

    word  Symbol  a|b  a?    a word, a symbol, a choice, something optional
    a_b                      words in a row within a choice; any two may be typed with or without a space
    day:Number(1-31)         a number in a range, kept as the feature `day`
    unit=Y                   a feature that the rule gives
    <  >                     where the extent starts and ends, if the rule also looks at words around it

`Time` is a whole expression, and `Marked` is one that a person has already marked as such.
 No symbol may contain itself, which keeps the work linear in the text's length.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate, islice
from typing import Any, NamedTuple

from classifiers.rules.times import numbers
from classifiers.rules.vocabulary import lists
from corpus.calendars import MONTHS
from corpus.document import Language
from corpus.spelling import ZWNJ, fold

Features = tuple[tuple[str, Any], ...]
Match = tuple[int, Features]  # where it ends, and what it says

_NUMBERS: dict[str, Callable[[str, int], Iterator[numbers.Reading]]] = {
    "Digits": numbers.digits,
    "Number": numbers.number,
    "Ordinal": numbers.ordinal,
    "SpokenYear": numbers.spoken_year,
}
_ITEM = re.compile(r"(?:([a-z]+):)?(.+?)(?:\((\d+)-(\d+)\))?(\?)?")
_LATIN_PAIR = re.compile("[a-z]{2}")
_EDGES = frozenset("<>")
_DIGIT = "#"  # stands for any digit
_LONGEST_WORD = 40
# Month names that are also ordinary words or people's names: the grammars ask for more context around them.
_DOUBTFUL_MONTHS = frozenset({"تیر", "مهر", "آذر", "اذر", "دی", "بهمن", "مه", "اوت", "محرم", "رجب", "شعبان"})
_DOUBTFUL_MONTHS |= {"ثور", "جوزا", "سنبله", "عقرب", "قوس", "دلو", "حوت", "اسد", "march", "may"}
_UNLIKELY_MONTHS = frozenset({"حمل", "سرطان", "میزان", "جدی", "صفر", "می", "جون", "mar", "jan", "dey", "tir", "mehr"})


@dataclass(frozen=True, eq=False, slots=True)
class _Item:
    choices: tuple[tuple[str, ...], ...]  # rows of words and symbols
    feature: str | None
    low: float
    high: float
    optional: bool


@dataclass(frozen=True, eq=False, slots=True)
class _Rule:
    items: list[_Item]
    features: Features


class Phrase(NamedTuple):
    first: int  # word numbers, half-open
    stop: int
    features: Features


def _value(text: str) -> Any:
    return float(text) if text == "0.5" else int(text) if text.lstrip("-").isdecimal() else text


def _is_symbol(part: str) -> bool:
    return "A" <= part[0] <= "Z"


def _read_rule(line: str) -> _Rule:
    items, features = [], []
    for written in line.split():
        name, is_feature, value = written.partition("=")
        if is_feature:
            features.append((name, _value(value)))
        elif item := _ITEM.fullmatch(written):
            rows = [choice.replace(ZWNJ, "_").split("_") for choice in item[2].split("|")]
            choices = tuple(tuple(part if _is_symbol(part) else fold(part) for part in row) for row in rows)
            items.append(_Item(choices, item[1], float(item[3] or 0), float(item[4] or "inf"), bool(item[5])))
    return _Rule(items, tuple(features))


def _month_rules(lang: Language) -> Iterator[str]:
    for name, (calendar, month) in MONTHS.items():
        if name.isascii() == (lang == "en"):
            kind = "Unlikely" if name in _UNLIKELY_MONTHS else "Doubtful" if name in _DOUBTFUL_MONTHS else "Plain"
            yield f"[{kind}Month]"
            yield f"{name} calendar={calendar} month={month}"


def _rarest(choices: Iterable[frozenset[str]]) -> frozenset[str]:
    return min(choices, key=lambda words: (len(words & lists("times")["commonest"]), _DIGIT in words, len(words)))


class Grammar:
    def __init__(self, lines: list[str]) -> None:
        self._rules: dict[str, list[_Rule]] = {}
        for line in filter(None, (line.partition("#")[0].strip() for line in lines)):
            if line.startswith("["):
                rules = self._rules.setdefault(line.strip("[]"), [])
            else:
                rules += map(_read_rule, line.split(" ; "))
        rows = (row for rules in self._rules.values() for rule in rules for item in rule.items for row in item.choices)
        self._vocabulary = {part for row in rows for part in row if not _is_symbol(part)} | numbers.VOCABULARY
        self._keys = cache(self._find_keys)
        self._rule_keys = cache(self._find_rule_keys)
        self._openers = cache(self._find_openers)
        self._rule_openers = cache(self._find_rule_openers)
        self.rules_for = cache(self._rules_for)
        self.rows_for = cache(self._rows_for)
        self.heads = lru_cache(1 << 14)(self._heads)
        self.knows = lru_cache(1 << 16)(self._knows)
        self._pieces = lru_cache(1 << 16)(self._find_pieces)
        self.has_key = lru_cache(1 << 16)(self._has_key)
        self.phrases = lru_cache(1 << 12)(self._phrases)

    def _heads(self, word: str) -> frozenset[str]:
        """The grammar's words that a word starts with. Only Persian words are run together."""
        heads = {
            head
            for head in self._vocabulary.intersection(accumulate(word))
            if not _LATIN_PAIR.match(word, len(head) - 1)
        }
        return frozenset(heads | {_DIGIT} if word[:1].isdecimal() else heads)

    def _knows(self, word: str) -> bool:
        """Whether a word is made of the grammar's words and digits alone, as «مهرماه» and «۱۲ساله» are."""
        return len(word) <= _LONGEST_WORD and bool(self._pieces(word))

    def _find_keys(self, part: str) -> frozenset[str]:
        """Rare words, of which every match of a word or symbol has one. Most runs have none, and aren't parsed."""
        if part in _NUMBERS or not _is_symbol(part):
            return self._openers(part)
        return frozenset().union(*map(self._rule_keys, self._rules[part]))

    def _find_rule_keys(self, rule: _Rule) -> frozenset[str]:
        needed = (item for item in rule.items if not item.optional and item.choices[0][0] not in _EDGES)
        return _rarest(frozenset().union(*(_rarest(map(self._keys, row)) for row in item.choices)) for item in needed)

    def _find_pieces(self, word: str) -> frozenset[str]:
        """The grammar's words in all the ways to make this word of them."""
        pieces: frozenset[str] = frozenset()
        for head in self.heads(word):
            if len(head) == len(word):
                pieces |= {head}
            elif rest := self._pieces(word[len(head) :]):
                pieces |= rest | {head}
        return pieces

    def _has_key(self, word: str, symbol: str = "Time") -> bool:
        return self.knows(word) and not self._keys(symbol).isdisjoint(self._pieces(word))

    def _find_openers(self, part: str) -> frozenset[str]:
        """The words that a word or symbol can start with."""
        if part in _NUMBERS:
            return frozenset({_DIGIT} if part == "Digits" else {_DIGIT, *numbers.WORDS})
        if not _is_symbol(part):
            return frozenset({part})
        return frozenset().union(*map(self._rule_openers, self._rules[part]))

    def _find_rule_openers(self, rule: _Rule) -> frozenset[str]:
        needed = next(number for number, item in enumerate(rule.items) if not item.optional)
        return frozenset().union(*(self._openers(row[0]) for item in rule.items[: needed + 1] for row in item.choices))

    def _rules_for(self, symbol: str, heads: frozenset[str]) -> list[tuple[_Rule, frozenset[str]]]:
        """The rules that can start here, each with its keys."""
        rules = (rule for rule in self._rules[symbol] if not heads.isdisjoint(self._rule_openers(rule)))
        return [(rule, self._rule_keys(rule)) for rule in rules]

    def _rows_for(self, item: _Item, heads: frozenset[str]) -> list[tuple[str, ...]]:
        return [row for row in item.choices if row[0] in _EDGES or not heads.isdisjoint(self._openers(row[0]))]

    def _phrases(self, words: tuple[str, ...], symbol: str = "Time") -> list[Phrase]:
        """Every reading of every time expression, from the left; then the longest, and the one with most context."""
        keyed = [number for number, word in enumerate(words) if self._has_key(word, symbol)]
        if not keyed:
            return []
        text = "".join(f"{word} " for word in words)
        word_at = {start: number for number, start in enumerate(accumulate((len(w) + 1 for w in words), initial=0))}
        found = []
        parser = _Parser(text, frozenset().union(*map(self._pieces, words)), self)
        for start in islice(word_at, keyed[-1] + 1):
            for end, features in parser.part(symbol, start):
                edges = dict(features)
                first, stop = edges.get("<", start), edges.get(">", end)
                if end in word_at and first in word_at and stop in word_at:
                    found.append(((first, -stop, start - end), Phrase(word_at[first], word_at[stop], features)))
        return [phrase for _, phrase in sorted(found, key=lambda ranked: ranked[0])]


class _Parser(dict[int, frozenset[str]]):
    """Recursive descent over one text. As a dict, it gives the grammar's words that start at each position."""

    def __init__(self, text: str, pieces: frozenset[str], grammar: Grammar) -> None:
        self.text, self.pieces, self.grammar = text, pieces, grammar
        self.known: dict[tuple[str, int], list[Match]] = {}

    def __missing__(self, at: int) -> frozenset[str]:
        heads = self[at] = self.grammar.heads(self.text[at : self.text.find(" ", at)][:_LONGEST_WORD])
        return heads

    def part(self, part: str, at: int) -> list[Match]:
        if part in self[at]:
            end = at + len(part)
            return [(end + (self.text[end] == " "), ())]
        if not _is_symbol(part):
            return [(at, ((part, at),))] if part in _EDGES else []
        if (matches := self.known.get((part, at))) is None:
            if part in _NUMBERS:
                matches = [(end, (("", value),)) for end, value in _NUMBERS[part](self.text, at)]
            else:
                rules = self.grammar.rules_for(part, self[at])
                matches = [m for rule, keys in rules if not keys.isdisjoint(self.pieces) for m in self.rule(rule, at)]
            self.known[part, at] = matches
        return matches

    def item(self, item: _Item, at: int) -> list[Match]:
        matches: list[Match] = []
        for row in self.grammar.rows_for(item, self[at]):
            found = self.part(row[0], at)
            for part in row[1:]:
                found = [(end, said + more) for middle, said in found for end, more in self.part(part, middle)]
            matches += found
        if matches and item.choices[0][0] in _NUMBERS:
            fitting = [(end, said[0][1]) for end, said in matches if item.low <= said[0][1] <= item.high]
            matches = [(end, ((item.feature, value),) if item.feature else ()) for end, value in fitting]
        if item.optional:
            matches.append((at, ()))
        return matches

    def rule(self, rule: _Rule, at: int) -> list[Match]:
        matches: list[Match] = [(at, rule.features)]
        for item in rule.items:
            before, matches = matches, []
            for middle, said in before:
                for end, more in self.item(item, middle):
                    matches.append((end, said + more))
            if not matches:
                break
        return matches


@cache
def grammar_of(lang: Language) -> Grammar:
    written = files("classifiers.rules.times").joinpath(f"{lang}.grammar").read_text("utf-8")
    return Grammar([*written.splitlines(), *_month_rules(lang)])
