import pytest

from classifiers.parsing import parsed
from classifiers.rules import rule_events, voice
from corpus.document import Document


def events(text):
    document = next(parsed([Document("test", text, "en")]))
    return document, {document.words(mark): mark for mark in rule_events(document)}


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("They sold the house.", "sold", "PAST NONE POS"),
        ("They have not sold the house.", "sold", "PRESENT PERFECTIVE NEG"),
        ("They had been selling the house.", "selling", "PAST PERFECTIVE_PROGRESSIVE POS"),
        ("They won't sell the house.", "sell", "FUTURE NONE NEG"),
        ("They are going to sell the house.", "sell", "FUTURE NONE POS"),
        ("They want to sell the house.", "sell", "INFINITIVE NONE POS"),
        ("They could sell the house.", "sell", "NONE NONE could POS"),
        ("They were ready.", "ready", "PAST NONE POS"),
    ],
)
def test_verb_form(text, word, expected):
    attrs = events(text)[1][word].attrs
    assert " ".join(value for name, value in attrs.items() if name not in ("class", "pos")) == expected


def test_events_are_head_words_with_classes():
    _, found = events("The minister said that the invasion began after they tried to close the border.")
    assert {word: mark.attrs["class"] for word, mark in found.items()} == {
        "said": "REPORTING",
        "invasion": "OCCURRENCE",
        "began": "ASPECTUAL",
        "tried": "I_ACTION",
        "close": "OCCURRENCE",
    }


def test_voice():
    document, found = events("The house was sold, and she bought a car before he arrived.")
    assert [voice(document, mark.spans) for mark in found.values()] == ["passive", "transitive", "intransitive"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The ceremony began at noon and repairs will take two weeks.", ["ceremony", "began", "repairs", "take"]),
        ("The outbreak forced schools to close during the festival.", ["outbreak", "forced", "close", "festival"]),
    ],
)
def test_a_clause_that_parses_as_a_noun_phrase_keeps_its_events(text, expected):
    assert list(events(text)[1]) == expected
