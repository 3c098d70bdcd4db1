import pytest

from classifiers.parsing import parsed
from corpus.analysis import ROOT
from corpus.document import Document


def parse(text, lang="fa"):
    return next(parsed([Document("text", text, lang)])).parse


def test_a_split_compound_verb_is_joined():
    tokens = parse("باران صدمه زیادی خواهد زد").tokens
    assert (tokens[4].head, tokens[1].head, tokens[3].deprel) == (ROOT, 4, "aux")


@pytest.mark.parametrize("verb", ["مي‌كند", "می کند", "میکند", "مـی‌کند", "می‌کُند"])
def test_spelling_changes_no_analysis(verb):
    def analysis(word):
        return [(t.lemma, t.upos, t.feats, t.head, t.deprel) for t in parse(f"او در شهر کار {word}.").tokens]

    assert analysis(verb) == analysis("می‌کند")


def test_each_sentence_is_one_tree_even_without_punctuation():
    analysis = parse("مردم به خیابان رفتند " * 150)
    assert len(analysis.tokens) == 600
    for first, stop in analysis.sentences:
        assert [token.head for token in analysis.tokens[first:stop]].count(ROOT) == 1
        assert all(first <= index < stop for index in analysis.path_to_root(stop - 1))


def test_documents_keep_their_order_across_languages_and_empty_texts():
    documents = [Document("a", "It rained.", "en"), Document("b", " "), Document("c", "باران بارید.")]
    lemmas = [[token.lemma for token in document.parse.tokens] for document in parsed(documents)]
    assert lemmas == [["it", "rain", "."], [], ["باران", "بارید", "."]]
