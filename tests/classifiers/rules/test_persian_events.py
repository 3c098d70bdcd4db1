import pytest

from classifiers.parsing import parsed
from classifiers.rules import describe_event, event_lemma, propose_marks, rule_events, voice
from corpus.document import Document
from corpus.spelling import fold


def parse(text):
    return next(parsed([Document("test", text)]))


def events(text):
    """Each event by its words, as typed."""
    document = parse(text)
    return {document.words(mark): mark for mark in rule_events(document)}


def spans(text, *pieces):
    return tuple((text.index(piece), text.index(piece) + len(piece)) for piece in pieces)


def form(attrs):
    return " ".join(attrs[name] for name in ("tense", "aspect", "mood"))


FORMS = [
    ("او به خانه {}.", "رفت", "PAST NONE INDICATIVE"),
    ("او به خانه {}.", "می‌رفت", "PAST IMPERFECTIVE INDICATIVE"),
    ("او {}.", "داشت می‌رفت", "PAST PROGRESSIVE INDICATIVE"),
    ("او به خانه {}.", "رفته بود", "PAST PERFECTIVE INDICATIVE"),
    ("او به خانه {}.", "رفته است", "PRESENT PERFECTIVE INDICATIVE"),
    ("آن‌ها به خانه {}.", "رفته‌اند", "PRESENT PERFECTIVE INDICATIVE"),
    ("او به خانه {}.", "رفته", "PRESENT PERFECTIVE INDICATIVE"),
    ("او به خانه {}.", "می‌رفته است", "PRESENT IMPERFECTIVE_PERFECTIVE INDICATIVE"),
    ("او به خانه {}.", "می‌رود", "PRESENT IMPERFECTIVE INDICATIVE"),
    ("او دو برادر {}.", "دارد", "PRESENT NONE INDICATIVE"),
    ("او {}.", "دارد می‌رود", "PRESENT PROGRESSIVE INDICATIVE"),
    ("او به خانه {}.", "خواهد رفت", "FUTURE NONE INDICATIVE"),
    ("او می‌خواهد به خانه {}.", "برود", "PRESENT NONE SUBJUNCTIVE"),
    ("او باید {}.", "کار کند", "PRESENT NONE SUBJUNCTIVE"),
    ("او باید دو برادر {}.", "داشته باشد", "PRESENT NONE SUBJUNCTIVE"),
    ("شاید او به خانه {}.", "رفته باشد", "PAST PERFECTIVE SUBJUNCTIVE"),
    ("به خانه {}!", "برو", "PRESENT NONE IMPERATIVE"),
    ("لطفاً در را {}.", "باز کنید", "PRESENT NONE IMPERATIVE"),
    ("باید به خانه {}.", "رفت", "NONE NONE NONE"),
    ("می‌شود آن را {}.", "دید", "NONE NONE NONE"),
    ("خانه {}.", "ساخته شد", "PAST NONE INDICATIVE"),
    ("خانه {}.", "ساخته خواهد شد", "FUTURE NONE INDICATIVE"),
    ("خانه {}.", "ساخته شده بود", "PAST PERFECTIVE INDICATIVE"),
    ("او به خانه {}.", "باز‌گشت", "PAST NONE INDICATIVE"),
    ("او به خانه {}.", "بر‌می‌گردد", "PRESENT IMPERFECTIVE INDICATIVE"),
    ("او به خانه {}.", "بر‌خواهد گشت", "FUTURE NONE INDICATIVE"),
    ("جشن {}.", "برگزار شده است", "PRESENT PERFECTIVE INDICATIVE"),
]
SPACINGS = {
    "standard": str,
    "spaced": lambda verb: verb.replace("\u200c", " "),
    "joined": lambda verb: verb.replace("\u200c", ""),
    "half-spaced": lambda verb: verb.replace(" ", "\u200c"),
    "arabic": lambda verb: verb.replace("ی", "ي").replace("ک", "ك"),
}


@pytest.mark.parametrize("respell", SPACINGS.values(), ids=SPACINGS)
@pytest.mark.parametrize(("frame", "verb", "expected"), FORMS)
def test_every_row_of_the_table_however_it_is_typed(frame, verb, expected, respell):
    attrs = events(frame.format(respell(verb)))[respell(verb)].attrs
    assert (attrs["pos"], form(attrs)) == ("VERB", expected)


@pytest.mark.parametrize("verb", ["مي‌كند", "می کند", "میکند", "مـی‌کند", "می‌کُند"])
def test_spelling_changes_nothing(verb):
    frame = "او با ما صحبت {}."
    assert events(frame.format(verb))[f"صحبت {verb}"].attrs == events(frame.format("می‌کند"))["صحبت می‌کند"].attrs


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("باران به منطقه صدمهٔ زیادی خواهد زد.", ["باران", "صدمهٔ خواهد زد"]),
        ("او این روش را به کار برد.", ["به کار برد"]),
        ("باران زیاد موجب سیل شد.", ["باران", "موجب شد", "سیل"]),
        ("این طرح مورد بررسی قرار گرفت.", ["مورد بررسی قرار گرفت"]),
        ("مجلس لایحه را بررسی و تصویب کرد.", ["بررسی", "تصویب کرد"]),
        ("زلزله در شب رخ داد.", ["زلزله", "رخ داد"]),
        ("دولت در حال بررسی است.", ["بررسی"]),
        ("مرگ خوک‌ها آغاز شد.", ["مرگ", "آغاز شد"]),
        ("او داشت نامه را می‌نوشت.", ["داشت می‌نوشت"]),
        ("برگزار کردن آن سخت است.", ["برگزار کردن"]),
        ("استاد با تعویق آن مخالفت کرد.", ["تعویق", "مخالفت کرد"]),
        ("گفت و گو و تصمیم گیری ادامه یافت.", ["گفت و گو", "تصمیم گیری", "ادامه یافت"]),
        ("به گفتهٔ او، قیمت‌ها افزایش پیدا کرد.", ["گفتهٔ", "افزایش پیدا کرد"]),
        ("او داستان نوشته شده در آن روزنامه را باور نکرد.", ["نوشته شده", "باور نکرد"]),
        ("او نگران است.", ["نگران"]),
        ("جاده بسته بود.", ["بسته"]),
        ("او در زندان است.", ["در زندان"]),
        ("آن‌ها معتقدند که او ایرانی است.", ["معتقدند"]),
        ("این ساختمان مهم است.", []),
        ("وزارت آموزش و پرورش در تهران نیست و سازمان بزرگی است.", ["در تهران"]),
    ],
)
def test_extents(text, expected):
    assert list(events(text)) == expected


@pytest.mark.parametrize(
    ("text", "words", "polarity", "modality"),
    [
        ("او نرفت.", "نرفت", "NEG", None),
        ("او نخواهد رفت.", "نخواهد رفت", "NEG", None),
        ("او نباید برود.", "برود", "NEG", "باید"),
        ("او نمی‌تواند برود.", "برود", "NEG", "توانستن"),
        ("ممکن است او برود.", "برود", "POS", "ممکن"),
        ("شاید او برود.", "برود", "POS", "شاید"),
        ("باید کتابی را که خریدی بخوانی.", "خریدی", "POS", None),
        ("باید کتابی را که خریدی بخوانی.", "بخوانی", "POS", "باید"),
        ("او نه خندید و نه گریست.", "خندید", "NEG", None),
        ("او نگران نبود.", "نگران", "NEG", None),
    ],
)
def test_polarity_and_modality(text, words, polarity, modality):
    attrs = events(text)[words].attrs
    assert (attrs["polarity"], attrs.get("modality")) == (polarity, modality)


@pytest.mark.parametrize(
    ("verb", "expected"),
    [
        ("اعلام کرد", "REPORTING"),
        ("بازگو کرد", "REPORTING"),
        ("مشاهده کرد", "PERCEPTION"),
        ("متوقف کرد", "ASPECTUAL"),
        ("درخواست کرد", "I_ACTION"),
        ("می‌داند", "I_STATE"),
        ("در اختیار دارد", "STATE"),
        ("تعمیر کرد", "OCCURRENCE"),
    ],
)
def test_the_class_is_the_whole_compounds(verb, expected):
    assert events(f"او آن را {verb}.")[verb].attrs["class"] == expected


def test_any_extent_can_be_described():
    text = "دیروز میز سبز بود و او سخت فریاد کشیده بود."
    document = parse(text)
    assert describe_event(document, spans(text, "میز"))["pos"] == "NOUN"
    green = describe_event(document, spans(text, "سبز"))
    assert (green["pos"], green["class"], green["tense"]) == ("ADJECTIVE", "STATE", "PAST")
    for pieces in (["کشیده"], ["سخت", "کشیده بود."], [text]):
        assert form(describe_event(document, spans(text, *pieces))) == "PAST PERFECTIVE INDICATIVE"
    assert describe_event(document, [(5, 6)])["pos"] == "OTHER"


def test_lemma_and_voice():
    text = "او نامه را نوشت و خانه ساخته شد و آن‌ها رفتند و حملات صدمهٔ زیادی خواهد زد."
    document = parse(text)
    found = [voice(document, spans(text, words)) for words in ("نوشت", "ساخته شد", "رفتند", "حملات")]
    assert found == ["transitive", "passive", "intransitive", "none"]
    assert event_lemma(document, spans(text, "حملات")) == "حمله"
    assert event_lemma(document, spans(text, "صدمهٔ", "خواهد زد")) == fold("صدمه زدن")


def test_proposals_say_why_and_wait_for_a_person():
    marks = propose_marks(parse("او پس از جنگ، در سال ۱۳۶۸ به خانه بازگشت."))
    assert [mark.tag for mark in marks] == ["SIGNAL", "EVENT", "SIGNAL", "TIMEX3", "EVENT"]
    assert all(mark.reason and mark.origin == "rule" and not mark.confirmed for mark in marks)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("این جشنواره کمک بزرگی به فیلم‌سازان جوان خواهد کرد.", "کمک خواهد کرد"),
        ("آن‌ها توجه چندانی به هشدارهای پزشکان متخصص نمی‌کنند.", "توجه نمی‌کنند"),
        ("کسی آسیب جدی ندید.", "آسیب ندید"),
        ("گردشگران از موزه دیدن کردند.", "دیدن کردند"),
        ("وزیر با آن‌ها گفت و گو می‌کند.", "گفت و گو می‌کند"),
        ("بانک باید به کشاورزان وام بدهد.", "وام بدهد"),
        ("مسافران سوار قطار تندرو شدند.", "سوار شدند"),
        ("من احساس خستگی شدید می‌کنم.", "احساس می‌کنم"),
        ("آن‌ها به این نتیجه رسیدند.", "به نتیجه رسیدند"),
        ("او نقشه را در اختیار پلیس شهر قرار داد.", "در اختیار قرار داد"),
        ("او داد زد.", "داد زد"),
        ("وی در پاسخ گفت که نمی‌آید.", "گفت"),
        ("مادر به کودک یک سیب داد.", "داد"),
        ("او برای خوردن ناهار آمد.", "خوردن"),
        ("پنج تن دیگر زخمی و به بیمارستان منتقل شدند.", "زخمی"),
        ("مردم نگران آیندهٔ فرزندان خود هستند.", "نگران"),
    ],
)
def test_the_right_words_join_a_verb(text, expected):
    assert expected in events(text)


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        ("بچه‌ها دارن تو حیاط بازی می‌کنن.", "دارن بازی می‌کنن", "PRESENT PROGRESSIVE INDICATIVE POS"),
        ("صبح زود اومدن و همه چیزو بردن.", "بردن", "PAST NONE INDICATIVE POS"),
        ("نمی‌دونم چرا هنوز نیومده.", "نیومده", "PRESENT PERFECTIVE INDICATIVE NEG"),
        ("بهش گفتم که نمی‌تونم بیام.", "بیام", "PRESENT NONE SUBJUNCTIVE NEG"),
        ("اون کتابو خوندی؟", "خوندی", "PAST NONE INDICATIVE POS"),
        ("ما به خانه برگشته نمی‌توانیم.", "برگشته", "NONE NONE NONE NEG"),
    ],
)
def test_spoken_and_dari_verbs(text, words, expected):
    attrs = events(text)[words].attrs
    assert f"{form(attrs)} {attrs['polarity']}" == expected


def test_half_of_a_spaced_word_is_no_event():
    assert list(events("تولید کنندگان و مصرف کنندگان آمدند.")) == ["آمدند"]


def test_a_clause_of_purpose_reports_nothing():
    assert events("او آمد تا ببیند.")["آمد"].attrs["class"] == "OCCURRENCE"
    assert events("در نامه آمده است که او می‌رود.")["آمده است"].attrs["class"] == "REPORTING"
