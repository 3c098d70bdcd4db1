"""Text into sentences of tokens, as the treebanks cut them. Offsets are those of the text as typed."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import regex

from corpus.analysis import Span
from corpus.document import Document, Language, Segmentation
from corpus.spelling import INVISIBLE, unify

LONGEST_SENTENCE = 250  # tokens; unpunctuated text is cut here, which keeps all work on a sentence bounded

_LETTER = rf"[\p{{L}}\p{{M}}\p{{N}}_{INVISIBLE}]"
_ENGLISH_ABBREVIATIONS = (
    "Mr|Mrs|Ms|Messrs|Dr|Prof|Sen|Rep|Gov|Gen|Lt|Col|Sgt|Capt|Adm|Rev|St|Mt|Jr|Sr|Inc|Corp|Co|Cos|Ltd|Bros|vs|etc"
    "|Jan|Feb|Aug|Sept|Sep|Oct|Nov|Dec|Calif|Conn|Fla|Mass|Mich|Minn|Pa|Va|Ga|Md|Ill|Ariz|Colo|Tenn|Wis"
)
_TOKEN = regex.compile(
    rf"""
      (?:https?://|www\.)[^\s<>"«»]*[^\s<>"«».,،؛;:!?؟)]
    | [A-Za-z0-9][\w.+-]{{0,63}}@\w+(?:[.-]\w+)+
    | \d+(?:[{INVISIBLE}]*[.,:/٫٬][{INVISIBLE}]*\d+)+(?![\d]) | \d{{4}}-\d\d-\d\d\b
    | (?:[A-Za-z]\.){{2,}} | (?:{_ENGLISH_ABBREVIATIONS}|[A-HJ-Z])\. | No\.(?=\ \d)
    | [A-Za-z]+?(?=(?i:n['’]t)\b) | (?i:n['’]t|(?<=[A-Za-z.])['’](?:s|re|ve|ll|d|m))\b | (?i:can(?=not\b))
    | (?i:anti|co|de|e|ex|mid|multi|non|post|pre|pro|re|semi|sub|vice)-[A-Za-z]+
    | [\p{{L}}\p{{N}}](?:{_LETTER}|(?<=[A-Z])[&'’](?=[A-Z]))*
    | \.{{2,}} | -{{2,}} | `` | '' | [!?؟]{{2,}}
    | [^\s\p{{M}}\p{{C}}{INVISIBLE}][\p{{M}}\U0001F3FB-\U0001F3FF]*
    """,
    regex.VERBOSE,
)
# Persian affixes that typists set off with a space.
_PREFIXES = frozenset({"می", "نمی", "برمی", "برنمی", "درمی", "درنمی", "بازمی", "بازنمی", "فرامی", "وامی"})
_SUFFIXES = frozenset({"ها", "های", "هایی", "هایم", "هایت", "هایش", "هایمان", "هایتان", "هایشان", "هاست", "ترین", "تر"})
_SUFFIXES_AFTER_HEH = frozenset({"ام", "ای", "ایم", "اید", "اند", "اش", "ات", "ی"})
_VERB_ENDINGS = ("د", "ت", "م", "ی", "ده", "ته", "مش", "دش", "شان", "توان", "ره", "شه", "کنه")
_AFTER_MAY = frozenset({"است", "میلادی", "جاری", "آینده", "گذشته", "بعد", "گفت", "نخست", "اعلام"})
_ARABIC_LETTERS = regex.compile(r"\p{Arabic}+")

_FULL_STOPS = regex.compile(r"[.!?؟…]+")
_CLOSERS = frozenset({"»", "”", "’", ")", "]", '"', "'", "''"})
_GO_ON = frozenset({",", "،", "؛", ";", ":"})
_WRAP_WIDTHS = range(50, 101)


def _words(text: str) -> Iterator[Span]:
    for match in _TOKEN.finditer(text):
        start, word = match.start(), match.group().rstrip(INVISIBLE)
        if unify(word):
            yield start, start + len(word)


@lru_cache(maxsize=1 << 16)
def _is_persian(word: str) -> bool:
    return word.isalpha() and _ARABIC_LETTERS.fullmatch(word) is not None


def _belong_together(left: str, right: str) -> bool:
    """«می رود», «کتاب ها», «رفته اند»; but not the month in «ماه می سال بعد»."""
    if left in _PREFIXES:
        return _is_persian(right) and right.endswith(_VERB_ENDINGS) and right not in _AFTER_MAY
    return (right in _SUFFIXES or (right in _SUFFIXES_AFTER_HEH and left.endswith("ه"))) and _is_persian(left)


def tokenize(text: str, lang: Language) -> list[Span]:
    if lang != "fa":
        return list(_words(text))
    tokens: list[Span] = []
    previous = ""
    for start, end in _words(text):
        word = unify(text[start:end])
        if _belong_together(previous, word) and "\n" not in text[tokens[-1][1] : start]:
            start, word = tokens.pop()[0], previous + word
        tokens.append((start, end))
        previous = word
    return tokens


def _wrap_width(text: str) -> int | None:
    """The width of a text whose lines were broken to fit a page, in which a line's end is no sentence's end."""
    lines = [line.strip() for line in text.split("\n")]
    broken = sorted(len(line) for line, following in pairwise(lines) if line[-1:].isalnum() and following)
    if len(broken) < 3 or 3 * len(broken) < sum(map(bool, lines)):
        return None
    width = broken[len(broken) * 9 // 10]
    is_even = broken[len(broken) // 3] >= 0.8 * width
    return width if width in _WRAP_WIDTHS and is_even else None


def _ends_line(text: str, end: int, following: Span, wrap_width: int | None) -> bool:
    newlines = text.count("\n", end, following[0])
    if newlines != 1:
        return newlines > 1
    if "a" <= text[following[0]] <= "z":
        return False
    line_length = end - text.rfind("\n", 0, end) + following[1] - following[0]
    return wrap_width is None or line_length < 0.8 * wrap_width


def _ends_sentence(text: str, sentence: list[Span], following: Span) -> bool:
    start, end = sentence[-1]
    if text[start:end] in _CLOSERS and len(sentence) > 1 and sentence[-2][1] == start:
        start = sentence[-2][0]
    if not _FULL_STOPS.match(text, start):
        return False
    word = text[following[0] : following[1]]
    if word in _GO_ON or word[0].islower() or (following[0] == end and unicodedata.category(word[0])[0] == "P"):
        return False
    # An initial («ه. ش.») or a dot inside a name (example.com).
    before = text[slice(*sentence[-2])] if len(sentence) > 1 else ""
    is_initial = len(before) == 1 and before.isalpha() and before != "I"
    return word not in {"»", "”", ")"} and not is_initial and not (following[0] == end and word.isascii())


def split_sentences(text: str, tokens: list[Span]) -> Segmentation:
    wrap_width = _wrap_width(text)
    sentences: Segmentation = []
    for token in tokens:
        last = sentences[-1] if sentences else None
        if last is None or _ends_line(text, last[-1][1], token, wrap_width) or _ends_sentence(text, last, token):
            sentences.append([])
        sentences[-1].append(token)
    return sentences


def _within(given: Segmentation, tokens: list[Span]) -> Segmentation:
    """Our tokens in the sentences that a file came with. Text between those is a sentence too."""
    breaks = iter(sorted(offset for sentence in given if sentence for offset in (sentence[0][0], sentence[-1][1])))
    sentences: Segmentation = []
    next_break: float = 0
    for token in tokens:
        if token[0] >= next_break:
            sentences.append([])
            next_break = next((offset for offset in breaks if offset > token[0]), float("inf"))
        sentences[-1].append(token)
    return sentences


def segment(document: Document) -> Segmentation:
    """The sentences that a parser gets."""
    tokens = tokenize(document.text, document.lang)
    given = document.segmentation
    return [
        sentence[first : first + LONGEST_SENTENCE]
        for sentence in (_within(given, tokens) if given else split_sentences(document.text, tokens))
        for first in range(0, len(sentence), LONGEST_SENTENCE)
    ]


def segmentation_of(document: Document) -> Segmentation:
    """The tokens to export and to score by: those that the document came with, else its parse's, else ours."""
    if document.segmentation:
        return document.segmentation
    if analysis := document.analysis:
        return [[(t.start, t.end) for t in analysis.tokens[first:stop]] for first, stop in analysis.sentences]
    return segment(document)
