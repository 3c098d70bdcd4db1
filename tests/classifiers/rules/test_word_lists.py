from classifiers.parsing import parsed
from classifiers.rules import WordLists, propose_events
from corpus.document import Document


def classes(text, lang="fa", **lists):
    document = next(parsed([Document("test", text, lang)]))
    return {document.words(mark): mark.attrs["class"] for mark in propose_events(document, WordLists(**lists))}


def test_always_finds_inflected_words_and_phrases_in_any_spelling():
    text = "سیزده‌به‌درها و شب شعر خوب بود."
    assert classes(text) == {}
    assert list(classes(text, always=["سيزده به در", "شب‌شعر"])) == ["سیزده‌به‌درها", "شب شعر"]


def test_never_takes_a_dictionary_form_and_outweighs_always():
    text = "او دربارهٔ حملات صحبت خواهد کرد."
    assert list(classes(text, never=["صحبت کردن"])) == ["حملات"]
    assert list(classes(text, never=["حمله"], always=["حمله"])) == ["صحبت خواهد کرد"]


def test_a_class_is_set_by_the_whole_compound():
    assert classes("او صحبت کرد و کار کرد.", classes={"صحبت کردن": "REPORTING"}) == {
        "صحبت کرد": "REPORTING",
        "کار کرد": "OCCURRENCE",
    }


def test_a_listed_word_inside_another_event_stays_there():
    assert list(classes("او صحبت کرد.", always=["صحبت"])) == ["صحبت کرد"]


def test_english():
    found = classes(
        "The Picnics ended.", "en", always=["picnic", "picnics"], never=["end"], classes={"picnics": "STATE"}
    )
    assert found == {"Picnics": "STATE"}
