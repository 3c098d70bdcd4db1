import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from classifiers.events import questions
from classifiers.events.clues import Clues
from classifiers.events.tagger import Tagger
from classifiers.model import Model
from classifiers.parsing import parsed
from classifiers.rules import WordLists, propose_marks
from corpus.document import Annotations, Document
from corpus.errors import Refusal
from corpus.schema import ATTRIBUTES
from corpus.text import fingerprint
from tests.classifiers.events.corpora import found, stories, unseen


def parse(text, lang="fa"):
    return next(parsed([Document("doc", text, lang)]))


def starter(lang="fa"):
    return Model.starter(lang).tagger


def test_the_starter_gives_a_split_verb_whole():
    document = parse("باران به منطقه صدمه زیادی خواهد زد.")
    event = found(document, starter().tag(document))["صدمه خواهد زد"]
    assert (len(event.spans), event.attrs["class"], event.attrs["tense"]) == (2, "OCCURRENCE", "FUTURE")
    assert (event.origin, event.confirmed) == ("model", False)
    assert event.reason
    assert 0.5 < event.confidence <= 1


def test_the_english_starter_marks_heads_times_and_signals():
    document = parse("The minister said that the talks ended on Friday after the attack.", "en")
    marks = starter("en").tag(document)
    classes = {words: mark.attrs["class"] for words, mark in found(document, marks).items()}
    assert classes == {"said": "REPORTING", "talks": "OCCURRENCE", "ended": "ASPECTUAL", "attack": "OCCURRENCE"}
    assert set(found(document, marks, "TIMEX3")) == {"Friday"}
    assert set(found(document, marks, "SIGNAL")) == {"on", "after"}


def test_spellings_give_the_same_event():
    def event(verb):
        document = parse(f"او با مردم صحبت {verb}.")
        mark = found(document, starter().tag(document))[f"صحبت {verb}"]
        return mark.attrs, mark.confidence

    assert all(event(verb) == event("می‌کند") for verb in ("مي‌كند", "می کند", "میکند", "مـی‌کند", "می‌کُند"))


@pytest.mark.parametrize("from_starter", [False, True])
def test_it_learns_a_projects_habits(from_starter):
    def habits(tagger):
        marks = tagger.tag(unseen())
        events, time = found(unseen(), marks), found(unseen(), marks, "TIMEX3").get("در روز یکشنبه")
        return [
            "میز" in events,
            events["رفت"].attrs["class"] == "STATE",
            bool(time and time.attrs["value"].startswith("2018-")),
            "ولی" in found(unseen(), marks, "SIGNAL"),
        ]

    assert not any(habits(starter()))
    assert all(habits(Tagger.train(stories(), starter=starter() if from_starter else None)))


def test_a_small_corpus_does_not_wipe_out_what_it_never_shows():
    document = parse("دولت سه سال پیش اعلام کرد که پس از انتخابات مذاکرات را آغاز خواهد کرد.")
    marks = Tagger.train(stories(), starter=starter()).tag(document)
    assert found(document, marks)["اعلام کرد"].attrs["class"] == "REPORTING"
    assert "سه سال پیش" in found(document, marks, "TIMEX3")
    assert "پس از" in found(document, marks, "SIGNAL")


def test_the_starters_own_texts_teach_words_but_no_trust_in_the_rules():
    keys = questions.tokens(Clues(unseen())).keys
    of_rules = keys[:, ~questions.own_opinion("token")]
    blank, known = Tagger.blank("fa"), {fingerprint(story.text) for story in stories()}
    again = Tagger.train(stories(), starter=blank, known=known)
    assert "میز" in found(unseen(), again.tag(unseen()))
    assert not np.isin(of_rules, again.models["token"].keys).any()
    assert np.isin(of_rules, Tagger.train(stories(), starter=blank).models["token"].keys).any()


def test_an_untrained_tagger_repeats_the_rules():
    def summary(marks):
        return sorted((mark.spans, mark.tag, mark.attrs) for mark in marks)

    assert summary(Tagger.blank("fa").tag(unseen())) == summary(propose_marks(unseen()))


def test_word_lists_have_the_last_word():
    lists = WordLists(always=["بازار"], never=["دیدن"], classes={"رفتن": "ASPECTUAL"})
    events = found(unseen(), starter().tag(unseen(), lists))
    assert "بازار" in events
    assert "دید" not in events
    assert events["رفت"].attrs["class"] == "ASPECTUAL"


def test_rare_unknown_and_missing_labels_are_handled():
    first, *others = stories()
    marks = first.annotations.marks
    odd = {
        "e1": replace(marks["e1"], attrs={}),
        "e2": replace(marks["e2"], attrs={"class": "OURS"}),
        "e3": replace(marks["e3"], attrs={"class": "I_STATE"}),
        "e4": replace(marks["e4"], spans=()),
    }
    tagger = Tagger.train([first.with_annotations(Annotations(marks | odd)), *others])
    assert found(unseen(), tagger.tag(unseen()))["دید"].attrs["class"] == "PERCEPTION"


def test_too_few_events_are_refused():
    with pytest.raises(Refusal, match="at least 20 marked events to learn from, and there are 10"):
        Tagger.train(stories()[:2])


def test_it_is_less_sure_of_text_unlike_its_corpus():
    tagger = Tagger.train(stories())
    strange = parse("گسترش نفوذ و کاهش اعتماد، نگرانی درباره آینده همکاری را برانگیخته است.")
    assert 0 < tagger.uncertainty(unseen()) < tagger.uncertainty(strange) <= 1
    assert tagger.uncertainty(parse("")) == 0


WORDS = "صدمه زد خواهد باران را در روز شنبه پس از ۱۴۰۲ . ، « 😀 \n said has been attack on Friday , not".split(" ")  # noqa: SIM905


@given(st.lists(st.sampled_from(WORDS), max_size=25), st.sampled_from(["fa", "en"]))
def test_any_text_gives_whole_marks_that_do_not_overlap(words, lang):
    document = parse(" ".join(words), lang)
    marks = starter(lang).tag(document)
    tokens = [index for mark in marks for index in document.parse.indexes(mark.spans)]
    assert len(tokens) == len(set(tokens))
    for event in (mark for mark in marks if mark.tag == "EVENT"):
        assert all(
            event.attrs[name] in kind.values for name, kind in ATTRIBUTES[lang]["EVENT"].items() if kind.required
        )
