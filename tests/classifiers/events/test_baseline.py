import numpy as np
import pytest

from classifiers.events import naive_bayes
from classifiers.events.baseline import tables
from corpus.errors import Refusal
from tests.classifiers.events.corpora import stories


def test_selection_keeps_the_telling_feature_and_not_one_that_only_names_rows():
    random = np.random.default_rng(0)
    labels = random.integers(0, 3, 300)
    table = np.column_stack([np.arange(300), random.integers(0, 4, 300), labels])
    predicted, chosen = naive_bayes.predict(table, labels, np.arange(300) < 200)
    assert chosen == [2]
    assert (predicted == labels).all()


def test_the_labels_of_scored_rows_are_not_looked_at():
    random = np.random.default_rng(0)
    labels, table, training = random.integers(0, 2, 200), random.integers(0, 30, (200, 4)), np.arange(200) < 150
    flipped = np.where(training, labels, 1 - labels)
    assert (naive_bayes.predict(table, labels, training)[0] == naive_bayes.predict(table, flipped, training)[0]).all()


def test_folds_share_each_label_evenly():
    labels = np.repeat([0, 1, 2], [50, 10, 2])
    folds = naive_bayes.stratified_folds(labels, 5)
    assert np.bincount(folds[labels == 1]).tolist() == [2] * 5
    assert len(set(folds[labels == 2])) == 2


def test_the_tables_of_a_corpus():
    result = tables(stories())
    assert result["table1"]["pos"] == {"VERB": 36, "NOUN": 24}
    assert result["table2"]["Noun"]["learning"]["f"] == 100 > result["table2"]["Noun"]["rules"]["f"]
    assert result["table3"]["Verb"]["rules"] == {"correct": 24, "incorrect": 12, "accuracy": 66.7}
    assert result["table3"]["Adjective"]["learning"]["accuracy"] is None
    assert result["table4"]["STATE"]["recall"] == 100


def test_a_corpus_without_events_is_refused():
    with pytest.raises(Refusal, match="at least five marked events"):
        tables([])
