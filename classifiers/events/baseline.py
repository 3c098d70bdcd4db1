"""The learning system of Yaghoobzadeh et al. (COLING 2012), and the paper's four tables for any corpus.

Universal Dependencies stand in for the Dadegan scheme, and one WordNet for the paper's two.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from classifiers import lexicon
from classifiers.events import naive_bayes
from classifiers.rules import describe_event, event_lemma, propose_events
from classifiers.rules.vocabulary import lists
from corpus.analysis import ROOT, Token
from corpus.comparison.counts import percent
from corpus.document import Document
from corpus.errors import Refusal
from corpus.schema import CLASSES
from corpus.translation import gettext as _

FOLDS = 5
CATEGORIES = {"VERB": "Verb", "AUX": "Verb", "NOUN": "Noun", "PROPN": "Noun", "ADJ": "Adjective"}
ROWS = ("All", "Verb", "Noun", "Adjective")
MODALS = {"توانست", "بایست", "باید", "بود", "است", "هست"}
NOBODY = Token(0, 0, "", "", "", "", "", ROOT, "")


class Case(NamedTuple):
    """A token that may be in an event, or an event whose class is wanted."""

    document: str
    category: str
    features: dict[str, object]
    gold: str
    ruled: str


def features(document: Document, index: int, phrase: str) -> dict[str, object]:
    """Section 4.1. `phrase` is the lemma of the whole compound that the token is in."""
    tokens = document.parse.tokens
    token = tokens[index]
    head, *higher = [tokens[above] for above in document.parse.path_to_root(index)[1:]] or [NOBODY]
    verb, noun = (next((t for t in (head, *higher) if t.upos == upos), NOBODY) for upos in ("VERB", "NOUN"))
    listed = lists("fa-classes" if document.lang == "fa" else "en")
    return {
        "text": token.norm,
        "coarsePOS": token.upos,
        "finePOS": token.xpos,
        "stem": token.base,
        "postfix": token.norm[-3:],
        "isModAux": token.upos == "AUX" or token.base in MODALS,
        "label": token.deprel,
        "headLemma": head.base,
        "headText": head.norm,
        "headPOS": head.upos,
        "headLabel": head.deprel,
        "verbText": verb.norm,
        "verbLemma": verb.base,
        "nounText": noun.norm,
        "nounLemma": noun.base,
        "isPartOfCompoundVerb": token.deprel.startswith("compound") and head.upos == "VERB",
        "isPartOfCompoundNoun": token.deprel.startswith("compound") and head.upos != "VERB",
        **lexicon.senses(token.lemma, document.lang)._asdict(),
        **{f"is{name.title()}": phrase in listed.get(name, ()) for name in CLASSES},
    }


def _token_cases(document: Document) -> Iterator[Case]:
    parse = document.parse
    gold = set(parse.indexes(span for mark in document.annotations.tagged("EVENT") for span in mark.spans))
    ruled = {
        i: event_lemma(document, mark.spans) for mark in propose_events(document) for i in parse.indexes(mark.spans)
    }
    for index, token in enumerate(parse.tokens):
        facts = features(document, index, ruled.get(index, token.base))
        answers = ("EVENT" if index in tokens else "" for tokens in (gold, ruled))
        yield Case(document.name, CATEGORIES.get(token.upos, ""), facts, *answers)


def _class_cases(document: Document) -> Iterator[Case]:
    for mark in document.annotations.tagged("EVENT"):
        head = document.parse.head_of(mark.spans)
        if head is not None and "class" in mark.attrs:
            category = CATEGORIES.get(document.parse.tokens[head].upos, "")
            facts = features(document, head, event_lemma(document, mark.spans))
            yield Case(
                document.name, category, facts, mark.attrs["class"], describe_event(document, mark.spans)["class"]
            )


def _learn(cases: list[Case], held_out: Collection[str] | None) -> tuple[list[tuple[Case, str]], list[str]]:
    """The scored cases, each with the answer of a model that did not see it, and the features most often chosen."""
    if not cases:
        return [], []
    names = list(cases[0].features)
    table = np.column_stack(
        [np.unique([str(c.features[name]) for c in cases], return_inverse=True)[1] for name in names]
    )
    labels, gold = np.unique([case.gold for case in cases], return_inverse=True)
    if held_out is None:
        folds = naive_bayes.stratified_folds(gold, FOLDS)
        tests = [folds == fold for fold in range(FOLDS)]
    else:
        tests = [np.array([case.document in held_out for case in cases])]
    answers, chosen = [], Counter[str]()
    for test in tests:
        predicted, columns = naive_bayes.predict(table, gold, ~test)
        answers += [(cases[row], str(labels[predicted[row]])) for row in np.flatnonzero(test)]
        chosen.update(names[column] for column in columns)
    return answers, [name for name, count in chosen.most_common() if 2 * count > len(tests)]


def _found(pairs: Iterable[tuple[str, str]], label: str) -> dict[str, float | None]:
    cells = Counter((gold == label, answer == label) for gold, answer in pairs)
    hits, gold, given = (
        cells[True, True],
        cells[True, True] + cells[True, False],
        cells[True, True] + cells[False, True],
    )
    return {"precision": percent(hits, given), "recall": percent(hits, gold), "f": percent(2 * hits, gold + given)}


def tables(documents: list[Document], held_out: Collection[str] | None = None) -> dict[str, Any]:
    """Tables 1 to 4 for parsed documents: over five stratified folds, or on the documents named `held_out`."""
    events = [mark for document in documents for mark in document.annotations.tagged("EVENT")]
    if len(events) < FOLDS:
        message = _("Five folds need at least five marked events, and there are {found}.")
        raise Refusal(message.format(found=len(events)))
    token_cases = [case for document in documents for case in _token_cases(document)]
    class_cases = [case for document in documents for case in _class_cases(document)]
    result: dict[str, Any] = {
        "documents": len(documents),
        "tokens": len(token_cases),
        "events": len(events),
        "table1": {
            name: dict(Counter(e.attrs.get(name, "NONE") for e in events).most_common()) for name in ("pos", "class")
        },
        "table2": {},
        "table3": {},
    }
    for row in ROWS:
        answers, chosen = _learn([case for case in token_cases if row in ("All", case.category)], held_out)
        result["table2"][row] = {
            "rules": _found(((case.gold, case.ruled) for case, _answer in answers), "EVENT"),
            "learning": _found(((case.gold, answer) for case, answer in answers), "EVENT"),
            "features": chosen,
        }
        answers, chosen = _learn([case for case in class_cases if row in ("All", case.category)], held_out)
        correct = sum(case.gold == case.ruled for case, _answer in answers)
        result["table3"][row] = {
            "rules": {
                "correct": correct,
                "incorrect": len(answers) - correct,
                "accuracy": percent(correct, len(answers)),
            },
            "learning": {"accuracy": percent(sum(case.gold == answer for case, answer in answers), len(answers))},
            "features": chosen,
        }
        if row == "All":
            pairs = [(case.gold, answer) for case, answer in answers]
            result["table4"] = {name: _found(pairs, name) for name in sorted({gold for gold, _answer in pairs})}
    return result
