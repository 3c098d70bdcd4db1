"""Reads a language's grammar file and finds its phrases in a run of folded words.

A file has a `[Symbol]` line, then that symbol's rules, parted by new lines or ` ; `. A rule is a row of items:

    word  Symbol  a|b  a?    a word, a symbol, a choice, something optional
    a_b                      words in a row within a choice; any two may be typed with or without a space
    day:Number(1-31)         a number in a range, kept as the feature `day`
    unit=Y                   a feature that the rule gives
    <  >                     where the extent starts and ends, if the rule also looks at words around it

`Time` is the whole expression. No symbol may contain itself, which keeps the work linear in the text's length.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from classifiers.rules.times import numbers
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
_LONGEST_WORD = 40
# Month names that are also ordinary words or people's names: the grammars ask for more context around them.
_DOUBTFUL_MONTHS = frozenset({"تیر", "مهر", "آذر", "اذر", "دی", "بهمن", "مه", "اوت", "محرم", "رجب", "شعبان"})
_DOUBTFUL_MONTHS |= {"ثور", "جوزا", "سنبله", "عقرب", "قوس", "دلو", "حوت", "اسد", "march", "may"}
_UNLIKELY_MONTHS = frozenset({"حمل", "سرطان", "میزان", "جدی", "صفر", "می", "جون", "mar", "jan", "dey", "tir", "mehr"})


class _Item(NamedTuple):
    choices: tuple[tuple[str, ...], ...]  # rows of words and symbols
    feature: str | None
    low: float
    high: float
    optional: bool


class _Rule(NamedTuple):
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
        self._initials = cache(self._find_initials)
        self._rules_for = cache(self._find_rules)
        self.knows = lru_cache(1 << 16)(self._knows)
        self.phrases = lru_cache(1 << 12)(self._phrases)

    def _knows(self, word: str) -> bool:
        """Whether a word is made of the grammar's words and digits alone, as «مهرماه» and «۱۲ساله» are."""
        if len(word) > _LONGEST_WORD:
            return False
        ends = [0]
        for end in range(1, len(word) + 1):
            if any(word[start:end] in self._vocabulary or word[start:end].isdecimal() for start in ends):
                ends.append(end)
        return ends[-1] == len(word) > 0

    def _find_initials(self, part: str) -> frozenset[str]:
        """The characters that a word or symbol can start with."""
        if part in _NUMBERS:
            return frozenset("0123456789") | {word[0] for word in numbers.VOCABULARY}
        if not _is_symbol(part):
            return frozenset(part[0])
        return frozenset().union(*map(self._rule_initials, self._rules[part]))

    def _rule_initials(self, rule: _Rule) -> set[str]:
        initials: set[str] = set()
        for item in rule.items:
            initials.update(*(self._initials(row[0]) for row in item.choices))
            if not item.optional:
                break
        return initials

    def _find_rules(self, symbol: str, initial: str) -> list[_Rule]:
        return [rule for rule in self._rules[symbol] if initial in self._rule_initials(rule)]

    def _phrases(self, words: tuple[str, ...]) -> list[Phrase]:
        """Every reading of every time expression, from the left; then the longest, and the one with most context."""
        text = "".join(f"{word} " for word in words)
        word_at = {0: 0} | {space.end(): number for number, space in enumerate(re.finditer(" ", text), 1)}
        found = []
        parser = _Parser(text, self._rules_for)
        for start in word_at:
            for end, features in parser.part("Time", start):
                edges = dict(features)
                first, stop = edges.get("<", start), edges.get(">", end)
                if end in word_at and first in word_at and stop in word_at:
                    found.append(((first, -stop, start - end), Phrase(word_at[first], word_at[stop], features)))
        return [phrase for _, phrase in sorted(found, key=lambda ranked: ranked[0])]


class _Parser:
    """Recursive descent over one text, remembering what each symbol matches at each position."""

    def __init__(self, text: str, rules_for: Callable[[str, str], list[_Rule]]) -> None:
        self.text, self.rules_for = text, rules_for
        self.known: dict[tuple[str, int], list[Match]] = {}

    def part(self, part: str, at: int) -> list[Match]:
        text = self.text
        if not "A" <= part[0] <= "Z":
            if not text.startswith(part, at):
                return [(at, ((part, at),))] if part in "<>" else []
            end = at + len(part)
            if "a" <= part[-1] <= "z" and "a" <= text[end] <= "z":  # only Persian words are run together
                return []
            return [(end + (text[end] == " "), ())]
        if (matches := self.known.get((part, at))) is None:
            if part in _NUMBERS:
                matches = [(end, (("", value),)) for end, value in _NUMBERS[part](text, at)]
            else:
                matches = [match for rule in self.rules_for(part, text[at : at + 1]) for match in self.rule(rule, at)]
            self.known[part, at] = matches
        return matches

    def item(self, item: _Item, at: int) -> list[Match]:
        matches: list[Match] = []
        for row in item.choices:
            if found := self.part(row[0], at):
                for part in row[1:]:
                    found = [(end, said + more) for middle, said in found for end, more in self.part(part, middle)]
                matches += found
        if matches and item.choices[0][0] in _NUMBERS:
            fitting = [(end, said[0][1]) for end, said in matches if item.low <= said[0][1] <= item.high]
            matches = [(end, ((item.feature, value),) if item.feature else ()) for end, value in fitting]
        return [*matches, (at, ())] if item.optional else matches

    def rule(self, rule: _Rule, at: int) -> list[Match]:
        matches: list[Match] = [(at, rule.features)]
        for item in rule.items:
            matches = [(end, said + more) for middle, said in matches for end, more in self.item(item, middle)]
            if not matches:
                break
        return matches


@cache
def grammar_of(lang: Language) -> Grammar:
    written = files("classifiers.rules.times").joinpath(f"{lang}.grammar").read_text("utf-8")
    return Grammar([*written.splitlines(), *_month_rules(lang)])
