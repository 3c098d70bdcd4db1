import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from classifiers.parsing import parsed
from classifiers.rules.signals import propose_signals, signal_class
from classifiers.rules.times import describe_time, propose_times
from corpus.calendars import read_date_attrs
from corpus.document import Annotations, Document, Mark, creation_time
from corpus.time_values import problem

WEDNESDAY = "2023-10-04"  # ۱۲ مهر ۱۴۰۲


def document_of(text, created=WEDNESDAY, lang="fa"):
    marks = []
    if created:
        mark = creation_time("")
        marks = [replace(mark, attrs=mark.attrs | read_date_attrs(created))]
    return Document("test", text, lang, Annotations.of(marks))


def described(words, created=WEDNESDAY, lang="fa"):
    attrs = describe_time(document_of(words, created, lang), [(0, len(words))])
    return " ".join(attrs[name] for name in ("type", "value", "calendarValue") if name in attrs)


def proposed(text, created=WEDNESDAY, lang="fa", tense=None):
    [document] = parsed([document_of(text, created, lang)])
    last_word = document.parse.spans([len(document.parse.tokens) - 2])
    events = [Mark("e1", "EVENT", last_word, attrs={"tense": tense})] if tense else []
    return [(document.words(mark), mark.attrs["value"]) for mark in propose_times(document, events)]


def rows(table):
    return [tuple(cell.strip() for cell in line.split("|")) for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("words", "expected"),
    rows("""
    ۱۲ مهر ۱۴۰۲ | DATE 2023-10-04 1402-07-12
    ١٤٠٢/٧/١٢ | DATE 2023-10-04 1402-07-12
    بیست و یکم مهرماه سال هزار و چهارصد و دو | DATE 2023-10-13 1402-07-21
    سی‌ام اردیبهشت ماه ۱۳۷۹ | DATE 2000-05-19 1379-02-30
    ۲۸ اسد ۱۲۹۸ | DATE 1919-08-20 1298-05-28
    ۱۷ ربیع الاول ۱۴۴۵ | DATE 2023-10-02 1445-03-17
    دهم محرم سال ۶۱ هجری | DATE 0680-10-13 0061-01-10
    ۷ اکتوبر ۲۰۰۱ | DATE 2001-10-07
    سال ۷۸ | DATE 1999 1378
    سال ۱۳۵۷ ه.ش | DATE 1978 1357
    اسفند ۱۴۰۰ | DATE 2022-03 1400-12
    زمستان ۱۳۹۰ | DATE 2012-WI 1390-WI
    دههٔ شصت | DATE 198X 136X
    قرن چهارم هجری | DATE 09XX 03XX
    قرن بیستم | DATE 19XX
    سال ۵۵۰ پیش از میلاد | DATE BC0550
    نوروز ۱۴۰۰ | DATE 2021-03-21 1400-01-01
    دیروز | DATE 2023-10-03
    پس‌فردا | DATE 2023-10-06
    سه سال پیش | DATE 2020
    دو هفته قبل | DATE 2023-W38
    شنبهٔ آینده | DATE 2023-10-07
    چهارشنبه گذشته | DATE 2023-09-27
    پنجم ماه آینده | DATE 2023-11-05
    چند سال پیش | DATE PAST_REF
    دیشب | TIME 2023-10-03TNI
    ساعت هفت و نیم عصر فردا | TIME 2023-10-05T19:30
    یک ربع به ده صبح | TIME 2023-10-04T09:45
    ساعت ۲۳:۱۵ روز ۲ آبان | TIME 2023-10-24T23:15 1402-08-02T23:15
    دو ساعت و نیم | DURATION PT2H30M
    یک سال و سه ماه | DURATION P1Y3M
    ۲٫۵ سال | DURATION P2Y6M
    پنج هزار سال | DURATION P5000Y
    ده‌ها سال | DURATION PXY
    هر دو هفته یک بار | SET P2W
    جمعه‌ها | SET XXXX-WXX-5
    در روز شنبه | DATE 2023-10-07
    چیزی دیگر | DATE XXXX-XX-XX
    """),
)
def test_persian_values(words, expected):
    assert described(words) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    rows("""
    Oct. 27, 1989 | DATE 1989-10-27
    the 3rd of March 2001 | DATE 2001-03-03
    nineteen ninety-four | DATE 1994
    last February | DATE 2023-02
    this September | DATE 2023-09
    the third quarter of 1984 | DATE 1984-Q3
    the late 1970s | DATE 197
    two days ago | DATE 2023-10-02
    9:30 p.m. yesterday | TIME 2023-10-03T21:30
    the past twenty-five years | DURATION P25Y
    a minute and a half | DURATION PT1M30S
    every Tuesday | SET XXXX-WXX-2
    """),
)
def test_english_values(words, expected):
    assert described(words, lang="en") == expected


@pytest.mark.parametrize(
    ("created", "words", "expected"),
    [
        (None, "دیروز", "DATE XXXX-XX-XX"),
        (None, "سال گذشته", "DATE XXXX"),
        (None, "۲۵ اسفند", "DATE XXXX-03-15 XXXX-12-25"),
        ("2000", "یکشنبه شب", "TIME XXXX-WXX-7TNI"),
        ("2000", "هفته گذشته", "DATE 2000-WXX"),
        ("2000", "۲۹ بهمن", "DATE 2000-02-18 1378-11-29"),
        ("2000-01", "ماه گذشته", "DATE 1999-12"),
        ("2024-02-01", "سال گذشته", "DATE 2023"),
        ("۱۴۰۲/۱۱/۱۲", "سال گذشته", "DATE 2022 1401"),
        ("۱۴۰۲/۷/۱۵", "این هفته", "DATE 2023-W41"),  # a Saturday, which starts the week
    ],
)
def test_values_say_only_what_the_creation_date_allows(created, words, expected):
    assert described(words, created) == expected


@pytest.mark.parametrize(
    "spellings",
    [
        ["سه‌شنبه", "سه شنبه", "سهشنبه", "۳شنبه", "سـه‌شنبه"],
        ["یک سال پیش", "يك سال پيش", "یکسال پیش", "۱ سال پیش", "یِک‌سال  پیش"],
        ["هفتهٔ آینده", "هفته‌ی آینده", "هفته ی آینده", "هفتۀ آینده"],
        ["بعد از ظهر امروز", "بعدازظهر امروز", "بعد‌از‌ظهر امروز"],
    ],
)
def test_spelling_and_spacing_change_nothing(spellings):
    found = [proposed(f"او {words} به خانه رفت.") for words in spellings]
    assert [[words for words, _ in times] for times in found] == [[words] for words in spellings]
    assert len({times[0][1] for times in found}) == 1


def test_the_verb_says_which_monday():
    assert proposed("او دوشنبه آمد.", tense="PAST") == [("دوشنبه", "2023-10-02")]
    assert proposed("او دوشنبه خواهد آمد.", tense="FUTURE") == [("دوشنبه", "2023-10-09")]


def test_a_relative_year_is_in_the_calendar_that_the_text_uses():
    assert proposed("سال گذشته بهتر از سال ۱۳۹۹ بود.", "2024-02-01")[0] == ("سال گذشته", "2022")
    assert proposed("سال گذشته بهتر از سال ۲۰۲۰ بود.", "2024-02-01")[0] == ("سال گذشته", "2023")


def test_the_next_day_follows_the_last_date_in_the_text():
    assert proposed("او ۲۲ بهمن ۱۳۵۷ آمد و روز بعد رفت.")[1] == ("روز بعد", "1979-02-12")


def test_the_days_of_a_range_share_its_month():
    assert proposed("نمایشگاه از ۵ تا ۱۰ آبان برپاست.") == [("۵", "2023-10-27"), ("۱۰ آبان", "2023-11-01")]


def test_a_length_before_an_event_is_not_counted_from_now():
    assert proposed("او سه سال پیش از انقلاب به دنیا آمد.") == [("سه سال", "P3Y")]


@pytest.mark.parametrize(
    "text",
    [
        "این مرد ۴۵ ساله است.",
        "او بیست سال دارد.",
        "۱۴۰۰ نفر آمدند.",
        "او سه تیر شلیک کرد.",
        "یک کتاب به من داد.",
        "میزان حمل بار جدی است.",
        "در خیابان ۱۵ خرداد زندگی می‌کند.",
        "بازی را ۲ بر صفر بردند.",
    ],
)
def test_what_only_looks_like_a_time(text):
    assert proposed(text) == []


WORDS = "۰ ۱ ۳۱ ۹۹ ۱۴۰۲ 999999999 ۲٫۵ هزار میلیارد و نیم ساعت سال قرن دهه هزاره پیش بعد آینده اسفند محرم فوریه هجری"
WORDS += " میلادی شب هفته هر ماه اول : / بهار شنبه آن روز چند دقیقه به سه‌ماهه"


@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=7), st.sampled_from([None, "2000", WEDNESDAY]))
def test_any_words_get_a_well_formed_value(words, created):
    text = " ".join(words)
    assert problem(describe_time(document_of(text, created), [(0, len(text))])) is None


def signals_of(text, lang="fa"):
    [document] = parsed([document_of(text, lang=lang)])
    return [document.words(mark) for mark in propose_signals(document, propose_times(document))]


def test_a_preposition_is_a_signal_only_before_a_time():
    assert signals_of("او در تهران از شنبه تا دوشنبه ماند.") == ["از", "تا"]
    assert signals_of("He stayed in Paris on Monday before he left.", "en") == ["on", "before"]


@pytest.mark.parametrize("signal", ["پس از آن که", "پس از آنکه", "پس‌از آن‌كه"])
def test_the_longest_signal_is_found_however_it_is_spaced(signal):
    assert signals_of(f"{signal} باران بارید، رفتیم.") == [signal]
    assert signal_class(signal, "fa") == "after"


def test_signal_classes():
    assert [signal_class(words, "fa") for words in ("قبل از", "طی", "از", "تا", "کتاب")] == [
        *("before", "during", "start", "end"),
        None,
    ]
    assert signal_class("shortly after", "en") == "after"
