from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.calendars import date_attrs, from_gregorian, in_both, read_date, read_date_attrs, to_gregorian
from corpus.errors import Refusal
from corpus.time_values import DAY, bounds, problem


@pytest.mark.parametrize(
    "typed",
    [
        *("۱۴۰۲/۷/۱۲", "١٤٠٢-٠٧-١٢", "۱۲/۷/۱۴۰۲", "\u200f1402.07.12 ", "۱۲ مهر ۱۴۰۲", "۱۲ ميزان ۱۴۰۲ هـ.ش"),
        *("چهارشنبه، ۱۲ مهرماه ۱۴۰۲", "۱۹ ربیع الاول ۱۴۴۵", "۴ اکتبر ۲۰۲۳", "2023-10-04", "20231004"),
        *("October 4th, 2023", "Wed, 4 Oct 2023"),
    ],
)
def test_one_day_as_people_type_it(typed):
    assert read_date(typed) == "2023-10-04"


def test_partial_dates_and_times_of_day():
    assert [read_date(typed) for typed in ("2000", "2000-05", "2000-05-XX")] == ["2000-XX-XX", *["2000-05-XX"] * 2]
    assert read_date_attrs("مهر ۱۴۰۲") == {"value": "2023-10-XX", "calendar": "JALALI", "calendarValue": "1402-07-XX"}
    assert read_date("۱۲ مهر ۱۴۰۲ ساعت ۱۴:۳۰") == read_date("2023-10-04 2:30 pm") == "2023-10-04T14:30"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("1/2/2023", "day first or month first"),
        ("78/2/3", "four digits"),
        ("1402/12/30", "no such date"),
        ("2023-13", "no such date"),
        ("2023-10-04 25:00", "no such time"),
        ("12 مهر 2023", "different calendars"),
        ("soon", "can't be read"),
        ("", "can't be read"),
    ],
)
def test_a_bad_or_ambiguous_date_is_refused_with_its_cause(typed, why):
    with pytest.raises(Refusal, match=why):
        read_date(typed)


@given(st.dates(date(623, 1, 1), date(2500, 1, 1)), st.sampled_from(["JALALI", "HIJRI"]))
def test_conversion_goes_both_ways(day, calendar):
    assert to_gregorian(calendar, *from_gregorian(calendar, day)) == day


def test_a_hijri_month_or_year_is_the_gregorian_one_that_holds_its_middle():
    assert date_attrs("JALALI", 1378)["value"] == "1999"
    assert date_attrs("JALALI", 1402, 10)["value"] == "2024-01"


def test_values_are_shown_in_both_calendars():
    assert in_both({"value": "2023-10-04TEV"}) == {"GREGORIAN": "2023-10-04TEV", "JALALI": "1402-07-12TEV"}
    assert in_both(date_attrs("HIJRI", 1445, 3, 19))["HIJRI"] == "1445-03-19"
    assert in_both({"value": "P3Y"}) == {"GREGORIAN": "P3Y"}


def days(attrs):
    return [date.fromordinal(seconds // DAY).isoformat() for seconds in bounds(attrs)]


def test_bounds_follow_the_calendar_value():
    assert days(date_attrs("JALALI", 1402, 7)) == ["2023-09-23"] * 2 + ["2023-10-23"] * 2
    assert days(date_attrs("HIJRI", 1445, 3, 19)) == ["2023-10-02", "2023-10-06", "2023-10-03", "2023-10-07"]


def test_bounds_of_weeks_decades_and_unknown_days():
    assert days({"value": "2018-W39"}) == ["2018-09-24"] * 2 + ["2018-10-01"] * 2
    assert days({"value": "199"}) == ["1990-01-01"] * 2 + ["2000-01-01"] * 2
    assert days({"value": "2000-XX-XX"}) == ["2000-01-01", "2000-12-31", "2000-01-01", "2001-01-01"]


@pytest.mark.parametrize("value", ["P3Y", "PRESENT_REF", "XXXX-10", "2023-02-30", "nonsense", ""])
def test_what_is_not_on_the_time_line(value):
    assert bounds({"value": value}) is None


@pytest.mark.parametrize("value", ["2018-09-29TEV", "2018-W39-WE", "XXXX-WXX-2", "1989-Q3", "BC4XXX", "PAST_REF"])
def test_good_values(value):
    assert problem({"type": "DATE", "value": value}) is None


@pytest.mark.parametrize(
    "attrs",
    [
        {"type": "DATE", "value": "2023-02-30"},
        {"type": "DATE", "value": "۱۴۰۲"},
        {"type": "DATE", "value": "P3Y"},
        {"type": "DURATION", "value": "2023"},
        {"type": "DATE", "value": "2023", "calendar": "JALALI"},
        {"type": "DATE", "value": "2023-10-04", "calendar": "JALALI", "calendarValue": "1402-07-13"},
    ],
)
def test_bad_values(attrs):
    assert problem(attrs)
