"""What a text and a layer can be found by.

A key is a term's kind and its folded value. A word's places are "number,start,end", counting words without
punctuation; a layer's are the ids of its marks and links, in text order. A link has the terms of both its ends.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from annotation.search.models import LONGEST_KEY
from classifiers.rules import event_lemma
from corpus.analysis import Span
from corpus.calendars import in_both
from corpus.document import Document, Language, Link, Mark
from corpus.schema import inverse
from corpus.spelling import fold
from corpus.tokens import tokenize

WORD, LEMMA, SIGNAL, RELATION, TAG, ATTRIBUTE = "w", "l", "s", "r", "t", "a"
LABELLED = "e"  # an event's whole lemma, once a person stands behind it
ANY_MARK = "MARK"
Postings = dict[str, list[str]]


def key(kind: str, value: str) -> str:
    return f"{kind}:{value}"[:LONGEST_KEY]


def attribute_key(name: str, value: str) -> str:
    return key(ATTRIBUTE, f"{name}={fold(value)}")


def words_of(text: str, lang: Language) -> Iterator[tuple[Span, str]]:
    """Folded, and without an abbreviation's last dot."""
    for start, end in tokenize(text, lang):
        if (word := fold(text[start:end]).rstrip(".")).isalnum() or any(map(str.isalnum, word)):
            yield (start, end), word


def text_postings(document: Document) -> Postings:
    """A word is listed under its lemma only if the two differ."""
    lemmas = {(token.start, token.end): token.base for token in document.analysis.tokens} if document.analysis else {}
    postings: Postings = defaultdict(list)
    for number, (span, word) in enumerate(words_of(document.text, document.lang)):
        place = f"{number},{span[0]},{span[1]}"
        postings[key(WORD, word)].append(place)
        if (lemma := lemmas.get(span) or word) != word:
            postings[key(LEMMA, lemma)].append(place)
    return postings


def _with_spaces(lemma: str, words: list[str]) -> str:
    """«صدمهزدن» as «صدمه زدن», by the words of one of its events."""
    parts = []
    for word in words:
        if fold(word) == lemma or (word != words[-1] and lemma.startswith(fold(word))):
            parts.append(word)
            lemma = lemma.removeprefix(fold(word))
    return " ".join([*parts, lemma]).strip()


class LayerTerms:
    def __init__(self, document: Document, *, is_finished: bool) -> None:
        self.postings: Postings = defaultdict(list)
        self.labellings: Counter[tuple[str, str]] = Counter()  # by lemma and class
        self.shown: dict[str, str] = {}
        self._document = document
        marks = document.annotations.marks
        self._keys = {id: self._mark_keys(mark) for id, mark in marks.items()}
        for mark in sorted((mark for mark in marks.values() if mark.spans), key=lambda mark: mark.spans):
            self._add(mark.id, self._keys[mark.id] | {key(TAG, mark.tag), key(TAG, ANY_MARK)})
            if mark.tag == "EVENT":
                self._add_event(mark, is_labelled=is_finished or mark.confirmed)
        links = document.annotations.tlinks
        for link in sorted(links, key=lambda link: max(marks[link.source].start, marks[link.target].start)):
            self._add(link.id, self._link_keys(link))

    def _add(self, id: str, keys: set[str]) -> None:
        for each in keys:
            self.postings[each].append(id)

    def _mark_keys(self, mark: Mark) -> set[str]:
        document, written = self._document, self._document.words(mark)
        words = [word for _, word in words_of(written, document.lang)]
        lemmas = (
            [document.parse.tokens[at].base for at in document.parse.indexes(mark.spans)] if document.analysis else []
        )
        return {
            *(key(WORD, word) for word in (*words, "".join(words)) if word),
            *(key(LEMMA, lemma) for lemma in lemmas or words),
            *(attribute_key(name, value) for name, value in mark.attrs.items()),
            *(
                attribute_key("value", shown)
                for shown in (in_both(mark.attrs).values() if mark.tag == "TIMEX3" else ())
            ),
        }

    def _add_event(self, mark: Mark, *, is_labelled: bool) -> None:
        words = self._document.words(mark)
        lemma = (event_lemma(self._document, mark.spans) if self._document.analysis else "") or fold(words)
        lemma = lemma[: LONGEST_KEY - 2]
        if key(LEMMA, lemma) not in self._keys[mark.id]:
            self._keys[mark.id].add(key(LEMMA, lemma))
            self._add(mark.id, {key(LEMMA, lemma)})
        if is_labelled and (label := mark.attrs.get("class")):
            self._add(mark.id, {key(LABELLED, lemma)})
            self.labellings[lemma, label[:LONGEST_KEY]] += 1
            self.shown.setdefault(lemma, _with_spaces(lemma, words.split())[:LONGEST_KEY])

    def _link_keys(self, link: Link) -> set[str]:
        keys = {key(TAG, "TLINK"), key(RELATION, link.relation), key(RELATION, inverse(link.relation))}
        if link.signal:
            keys.add(key(SIGNAL, fold(self._document.words(self._document.annotations.marks[link.signal]))))
        return keys | self._keys[link.source] | self._keys[link.target]
