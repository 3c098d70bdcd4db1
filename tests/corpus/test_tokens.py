from itertools import pairwise
from textwrap import fill

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.document import Document
from corpus.spelling import fold
from corpus.text import fingerprint
from corpus.tokens import segment


def sentences(text, lang="fa", **fields):
    return [[text[start:end] for start, end in sentence] for sentence in segment(Document("", text, lang, **fields))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("آنها رفته اند و او می رود", [["آنها", "رفته اند", "و", "او", "می رود"]]),
        ("در ماه می سال بعد", [["در", "ماه", "می", "سال", "بعد"]]),
        ("سیل در شمال\nباران بارید.", [["سیل", "در", "شمال"], ["باران", "بارید", "."]]),
        ("گفت «رفتم.» او ماند؟ بله", [["گفت", "«", "رفتم", ".", "»"], ["او", "ماند", "؟"], ["بله"]]),
        ("\n\u200f۱۴۰۲/۷/۱۲ 😀\u200f", [["۱۴۰۲/۷/۱۲", "😀"]]),
    ],
)
def test_persian(text, expected):
    assert sentences(text) == expected


def test_english():
    assert sentences("Mr. Li didn't pay $1.5 in the U.S. today. It's over.", "en") == [
        ["Mr.", "Li", "did", "n't", "pay", "$", "1.5", "in", "the", "U.S.", "today", "."],
        ["It", "'s", "over", "."],
    ]


def test_lines_broken_to_fit_a_page_end_no_sentence():
    text = "باران از صبح تا شب در همه شهرهای شمال کشور بارید و مردم در خانه ماندند. " * 6
    assert sentences(fill(text, 62)) == sentences(text)


def test_a_files_own_sentences_are_kept():
    assert sentences("a b. c d", "en", segmentation=[[(0, 1)], [(2, 4), (5, 8)]]) == [["a"], ["b", ".", "c", "d"]]


@given(st.text("می رفته‌اندها ي\u200f\nـُ۱.«»؟aB'😀", max_size=40), st.sampled_from(["fa", "en"]))
def test_tokens_are_in_order_and_hold_every_letter(text, lang):
    spans = [span for sentence in segment(Document("", text, lang)) for span in sentence]
    assert all(left[1] <= right[0] for left, right in pairwise(spans))
    assert all(fold(text[start:end]) for start, end in spans)
    outside = (c for i, c in enumerate(text) if not any(start <= i < end for start, end in spans))
    assert not fold("".join(outside))


def test_a_fingerprint_is_blind_to_spelling():
    assert fingerprint("او كار مي كند\r\n") == fingerprint("او کار می‌کند") != fingerprint("او کار کرد")
