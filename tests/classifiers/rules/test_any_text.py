"""Whatever the words and however wrong the parse, proposals are well formed."""

import random

import pytest

from classifiers.rules import describe_event, event_lemma, rule_events, voice
from corpus.analysis import ROOT, Analysis, Token
from corpus.document import Document
from corpus.schema import ATTRIBUTES

WORDS = {
    "fa": """و ، . که را به در از بر باز مورد قرار دست کار پیدا بررسی تصمیم گیری گفت گو موجب نگران معتقدند ممکن نه
    باید شاید می‌تواند خواهد دارد داشت می‌رود می‌خورد رفته شده است بود کرد شد می‌شود گرفت کردن بودن کن خواهدشد
    اعلام‌کرد داشت‌می‌رفت ۱۲ 😀 این هدف اختیار داد زد دارن یه رفتن نمی‌تواند کنندگان دنبال کمکی ـ""",
    "en": "the war to not have been will going said sell ready and during , . 12",
}
TAGS = ["NOUN", "VERB", "AUX", "ADJ", "ADP", "PROPN", "ADV", "PUNCT"]
ROLES = ["compound:lvc", "xcomp", "obj", "nsubj", "case", "cop", "aux", "conj", "amod", "ccomp", "mark", "obl:arg"]


def nonsense(rng, lang):
    words = rng.choices(WORDS[lang].split(), k=rng.randint(1, 12))
    order = rng.sample(range(len(words)), len(words))
    heads = {at: rng.choice(order[:rank]) if rank else ROOT for rank, at in enumerate(order)}
    tokens, start = [], 0
    for at, word in enumerate(words):
        tags = rng.choice(TAGS), rng.choice(["VB", "VBN", "MD"])
        tokens.append(Token(start, start + len(word), word, word, *tags, "", heads[at], rng.choice(ROLES)))
        start += len(word) + 1
    return Document("test", " ".join(words), lang, analysis=Analysis("random", tokens, [(0, len(tokens))]))


@pytest.mark.parametrize(("lang", "texts"), [("fa", 5000), ("en", 1000)])
def test_events_never_overlap_and_any_extent_gets_valid_attributes(lang, texts):
    rng, schema = random.Random(1), ATTRIBUTES[lang]["EVENT"]
    for _ in range(texts):
        document = nonsense(rng, lang)
        analysis, marks = document.parse, rule_events(document)
        used = [index for mark in marks for index in analysis.indexes(mark.spans)]
        assert len(used) == len(set(used)), document.text
        assert all(describe_event(document, mark.spans) == mark.attrs for mark in marks), document.text
        spans = analysis.spans(rng.choices(range(len(analysis.tokens)), k=rng.randint(1, 3)))
        assert event_lemma(document, spans) or any(document.text[start] == "ـ" for start, _ in spans), document.text
        assert voice(document, spans) in ("passive", "transitive", "intransitive", "none")
        for attrs in (describe_event(document, spans), *(mark.attrs for mark in marks)):
            assert all(attrs[name] in spec.values for name, spec in schema.items() if spec.required), document.text
