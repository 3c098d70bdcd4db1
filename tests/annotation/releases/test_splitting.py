from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from annotation.releases.splitting import split
from corpus.text import fingerprint

TEXTS = [fingerprint(f"text {number}") for number in range(300)]
percents = st.integers(0, 50)


@given(st.integers(1, 300), percents, percents)
def test_each_part_is_within_a_document_of_its_percentage(count, dev, test):
    placed = split(TEXTS[:count], {}, dev=dev, test=test)
    sizes = Counter(placed.values())
    for part, percent in {"train": 100 - dev - test, "dev": dev, "test": test}.items():
        assert abs(sizes[part] - count * percent / 100) < 1
    assert placed == split(reversed(TEXTS[:count]), {}, dev=dev, test=test)


@given(st.lists(st.tuples(st.lists(st.sampled_from(TEXTS[:30]), min_size=1), percents, percents), max_size=5))
def test_a_text_never_moves_even_if_it_misses_a_release(releases):
    placed = {}
    for texts, dev, test in releases:
        before, placed = placed, split(texts, placed, dev=dev, test=test)
        assert before.items() <= placed.items() and placed.keys() >= set(texts)


def test_a_corpus_that_grows_by_ones_keeps_its_proportions():
    placed = {}
    for count in range(1, 101):
        placed = split(TEXTS[:count], placed, dev=10, test=20)
    assert Counter(placed.values()) == {"train": 70, "dev": 10, "test": 20}
