import pytest

from classifiers.lexicon import Senses, hypernyms, is_transitive, senses, synset
from classifiers.lexicon.conjugation import guess, readings
from classifiers.lexicon.treebank import compound_count, usage
from corpus.spelling import fold


def test_sense_features():
    assert senses("earthquake", "en").main_event
    assert senses("invasion", "en").all_event
    assert senses("poverty", "en").all_state
    assert senses("زلزله", "fa").one_event
    assert senses("spoon", "en") == senses("no such word", "en") == Senses()


def test_hypernyms_go_from_broad_to_narrow():
    assert hypernyms("invasion", "en")[:3] == ("noun.act", "event", "act")


def test_a_synset_is_shared_through_derivations_and_across_languages():
    assert synset("arrival", "en", "NOUN") == synset("arrive", "en") == "arrive.v.1"
    assert synset("خريدن", "fa") == synset("خرید", "fa") == synset("buy", "en") == "buy.v.1"


def test_treebank_counts():
    assert compound_count("صحبت", "کردن") > compound_count("صحبت", "خوردن") == 0
    assert usage("بررسی").predicative > usage("کتاب").predicative
    assert [is_transitive(verb, "fa") for verb in ("نوشتن", "رفتن", "نیست‌فعل")] == [True, False, None]


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("برنمی‌گشتند", ("برگشتن", "past", "نمی", "ند")),
        ("بیفتد", ("افتادن", "present", "ب", "د")),
        ("بیافتد", ("افتادن", "present", "ب", "د")),
        ("نیامده‌اند", ("آمدن", "participle", "ن", "هاند")),
        ("می‌گوئید", ("گفتن", "present", "می", "ید")),
        ("دیدمش", ("دیدن", "past", "", "م")),
        ("برمی‌گردن", ("برگشتن", "present", "می", "ند")),
        ("نتونستم", ("توانستن", "past", "ن", "م")),
        ("نیومده", ("آمدن", "participle", "ن", "ه")),
        ("گفتین", ("گفتن", "past", "", "ید")),
        ("رفتنشان", ("رفتن", "infinitive", "", "نشان")),
    ],
)
def test_conjugation(word, expected):
    form = readings(fold(word))[0]
    assert (form.infinitive, form.stem, form.prefix, form.ending) == expected


def test_an_ambiguous_form_has_both_readings():
    assert {form.stem for form in readings("میخورد")} == {"past", "present"}


def test_an_unlisted_verb_is_read_by_its_affixes():
    assert not readings("نچلاندهاند")
    form = guess("نچلاندهاند")
    assert (form.verb, form.stem, form.negative) == ("چلاندن", "participle", True)
