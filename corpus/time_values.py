"""What a TIMEX3's value means on the time line, and whether it is well formed."""

import re
from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from corpus.calendars import Calendar, calendar_of, date_parts, month_start, period
from corpus.translation import gettext as _

HOUR = 3600
DAY = 24 * HOUR
LUNAR_DOUBT = 2 * DAY
REFERENCES = frozenset({"PAST_REF", "PRESENT_REF", "FUTURE_REF"})

_AMOUNT = r"(?:\d+(?:\.\d+)?|X+)"
_DURATION = re.compile(rf"P(?=.)(?:{_AMOUNT}(?:DE|CE|ML|[YMWDQECLH]))*(?:T(?:{_AMOUNT}[HMS])+)?|PT?XX?")
_POINT = re.compile(
    r"""(?P<year>[\dX]{1,4})?
    (?:-(?:(?P<month>[\dX]{2})(?:-(?P<day>[\dX]{2}))?
         | W(?P<week>[\dX]{1,2})(?:-(?P<weekday>[1-7X]|WE))?
         | (?P<part>SP|SU|FA|WI|Q[1-4X]|H[12X])))?
    (?:T(?:(?P<daypart>MO|MI|AF|EV|NI|DT)
         | (?P<hour>[\dX]{2})(?::(?P<minute>[\dX]{2})(?::(?P<second>[\dX]{2})(?:\.\d+)?)?)?(?:Z|[+-]\d\d(?::?\d\d)?)?))?
    """,
    re.VERBOSE | re.ASCII,
)
# The hours that a part of the day lies within. A date's night may be its small hours or run into the next day.
_DAY_PARTS = {"MO": (0, 12), "MI": (11, 14), "AF": (12, 19), "EV": (16, 24), "NI": (0, 30), "DT": (5, 21)}
# The Gregorian months that a season lies within. A year's winter may be at either end of it.
_SEASONS = {"SP": (3, 7), "SU": (6, 10), "FA": (9, 13), "WI": (0, 16)}
_OPEN_ENDED = frozenset({"BEFORE", "AFTER", "ON_OR_BEFORE", "ON_OR_AFTER", "APPROX"})


class Bounds(NamedTuple):
    """A half-open stretch of local time, in seconds. Where earliest and latest differ, that end is uncertain."""

    earliest_start: int
    latest_start: int
    earliest_end: int
    latest_end: int


class _Stretch(NamedTuple):
    start: int
    end: int
    whole: bool = True  # else the time is somewhere inside


def _seconds(first: date, stop: date, whole: bool = True) -> _Stretch:
    return _Stretch(first.toordinal() * DAY, stop.toordinal() * DAY, whole)


def _months(calendar: Calendar, year: int, first: int, stop: int, whole: bool = True) -> _Stretch:
    return _seconds(month_start(calendar, year, first), month_start(calendar, year, stop), whole)


def _week(year: int, week: str, weekday: str | None) -> _Stretch:
    if not week.isdecimal():
        return _seconds(date(year, 1, 1) - timedelta(3), date(year + 1, 1, 4), whole=False)
    monday = date.fromisocalendar(year, int(week), 1)
    first, stop = (0, 7) if weekday in {None, "X"} else (5, 7) if weekday == "WE" else (int(weekday or 1) - 1, 0)
    return _seconds(monday + timedelta(first), monday + timedelta(stop or first + 1), weekday != "X")


def _part_of_year(calendar: Calendar, year: int, part: str) -> _Stretch:
    if part in _SEASONS and calendar == "JALALI":
        first = 1 + 3 * list(_SEASONS).index(part)
        return _months(calendar, year, first, first + 3)
    if part in _SEASONS:
        return _months(calendar, year, *_SEASONS[part], whole=False)
    if part[1] == "X":
        return _months(calendar, year, 1, 13, whole=False)
    length = 3 if part[0] == "Q" else 6
    return _months(calendar, year, 1 + length * (int(part[1]) - 1), 1 + length * int(part[1]))


def _days(calendar: Calendar, point: re.Match[str]) -> _Stretch | None:
    digits = (point["year"] or "").partition("X")[0]
    if not digits:
        return None
    if len(digits) < 4:  # a decade or a century: 199, or a year of it: 199X
        size = 10 ** (4 - len(digits))
        first, stop = max(int(digits) * size, 1), min((int(digits) + 1) * size, 9000)
        return _seconds(month_start(calendar, first, 1), month_start(calendar, stop, 1), point[0] == digits)
    year = int(digits)
    if point["week"]:
        return _week(year, point["week"], point["weekday"])
    if point["part"]:
        return _part_of_year(calendar, year, point["part"])
    _, month, day = date_parts(point[0])
    return _seconds(*period(calendar, year, month, day), whole="X" not in point[0].partition("T")[0])


def _within_day(day: _Stretch, point: re.Match[str]) -> _Stretch:
    if day.end - day.start != DAY:
        return day._replace(whole=False)
    if point["daypart"]:
        first, stop = _DAY_PARTS[point["daypart"]]
        return _Stretch(day.start + first * HOUR, day.start + stop * HOUR, whole=False)
    start, length = day.start, DAY
    for name, size in (("hour", HOUR), ("minute", 60), ("second", 1)):
        if point[name] is None:
            break
        if not point[name].isdecimal():
            return _Stretch(start, start + length, whole=False)
        start, length = start + int(point[name]) * size, size
    return _Stretch(start, start + length)


def _point(value: str, calendar: Calendar) -> re.Match[str]:
    """ValueError unless each number that is known can be on a calendar and a clock."""
    if not value or not (point := _POINT.fullmatch(value)):
        raise ValueError(value)
    limits = {"month": (1, 12), "day": (1, 31), "week": (1, 53), "hour": (0, 24), "minute": (0, 59), "second": (0, 60)}
    if any((point[n] or "").isdecimal() and not low <= int(point[n]) <= high for n, (low, high) in limits.items()):
        raise ValueError(value)
    _days(calendar, point)
    return point


@lru_cache(maxsize=1 << 14)
def _stretch(value: str, calendar: Calendar) -> _Stretch | None:
    try:
        point = _point(value, calendar)
    except (ValueError, OverflowError):
        return None
    days = _days(calendar, point)
    return _within_day(days, point) if days and "T" in value else days


def bounds(attrs: Mapping[str, str]) -> Bounds | None:
    """When a date or time starts and ends. None for durations, sets, references and unknown years."""
    if attrs.get("type") in {"DURATION", "SET"} or attrs.get("mod") in _OPEN_ENDED:
        return None
    calendar = calendar_of(attrs)
    if not (stretch := calendar != "GREGORIAN" and _stretch(attrs.get("calendarValue", ""), calendar)):
        calendar = "GREGORIAN"
        if not (stretch := _stretch(attrs.get("value", ""), calendar)):
            return None
    start, end, whole = stretch
    doubt = LUNAR_DOUBT if calendar == "HIJRI" else 0
    if whole and not attrs.get("mod"):
        return Bounds(start - doubt, start + doubt, end - doubt, end + doubt)
    return Bounds(start - doubt, end - 1 + doubt, start + 1 - doubt, end + doubt)


def _is_point(value: str, calendar: Calendar) -> bool:
    try:
        _point(value, calendar)
    except (ValueError, OverflowError):
        return False
    return True


def _calendar_problem(attrs: Mapping[str, str]) -> str | None:
    calendar, own = calendar_of(attrs), attrs.get("calendarValue", "")
    if (calendar == "GREGORIAN") != (not own):
        return _("A Hijri date needs both its calendar and its value in that calendar.")
    if not own:
        return None
    if not _is_point(own, calendar):
        return _("“{value}” is not a date of that calendar.").format(value=own)
    ours, theirs = _stretch(own, calendar), _stretch(attrs["value"], "GREGORIAN")
    doubt = LUNAR_DOUBT if calendar == "HIJRI" else 0
    if ours and theirs and (ours.end + doubt <= theirs.start or theirs.end <= ours.start - doubt):
        return _("{value} and {own} are not the same time.").format(value=attrs["value"], own=own)
    return None


def problem(attrs: Mapping[str, str]) -> str | None:
    """What is wrong with a TIMEX3's value, in a sentence. A value that is only missing is not looked at."""
    value, kind = attrs.get("value", ""), attrs.get("type")
    if not value:
        return None
    if value in REFERENCES:
        return None
    if _DURATION.fullmatch(value):
        if kind in {"DATE", "TIME"}:
            return _("{value} is a length of time, but the type is a date or a time of day.").format(value=value)
        return None
    if not _is_point(value.removeprefix("BC"), "GREGORIAN"):
        return _("“{value}” is not a time value like 2018-09-29, 2018-W39, P3Y or PAST_REF.").format(value=value)
    if kind == "DURATION":
        return _("A duration's value is a length of time like P3Y, not {value}.").format(value=value)
    return _calendar_problem(attrs)
