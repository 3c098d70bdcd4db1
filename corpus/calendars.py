"""The Gregorian, Solar Hijri and lunar Hijri calendars: converting, showing, and reading a typed date."""

import re
from calendar import monthrange
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Literal

from hijridate import Gregorian, Hijri
from persiantools.jdatetime import JalaliDate

from corpus.errors import Refusal
from corpus.spelling import fold
from corpus.translation import gettext as _

Calendar = Literal["GREGORIAN", "JALALI", "HIJRI"]
Attrs = dict[str, str]

_MONTH_NAMES: list[tuple[Calendar, str]] = [
    ("JALALI", "فروردین اردی‌بهشت خرداد تیر مرداد|امرداد شهریور مهر آبان|ابان آذر|اذر دی بهمن اسفند|سفندارمذ"),
    ("JALALI", "حمل ثور جوزا سرطان اسد سنبله میزان عقرب قوس جدی دلو حوت"),
    ("JALALI", "farvardin ordibehesht khordad tir mordad shahrivar mehr aban azar dey bahman esfand"),
    (
        "HIJRI",
        "محرم|محرم‌الحرام صفر ربیع‌الاول|ربیع‌اول ربیع‌الثانی|ربیع‌الآخر جمادی‌الاول|جمادی‌الاولی "
        "جمادی‌الثانی|جمادی‌الآخر|جمادی‌الثانیه رجب|رجب‌المرجب شعبان|شعبان‌المعظم رمضان|رمضان‌المبارک شوال "
        "ذی‌القعده|ذیقعده|ذوالقعده ذی‌الحجه|ذیحجه|ذوالحجه",
    ),
    (
        "GREGORIAN",
        "ژانویه|جنوری فوریه|فبروری مارس|مارچ آوریل|اپریل|آپریل|اوریل مه|می|مئی ژوئن|جون|ژوین "
        "ژوئیه|جولای|ژوییه اوت|آگوست|اگوست|اگست|آگست سپتامبر|سپتمبر اکتبر|اکتوبر نوامبر|نومبر دسامبر|دسمبر",
    ),
    (
        "GREGORIAN",
        "january|jan february|feb march|mar april|apr may june|jun july|jul august|aug september|sep|sept "
        "october|oct november|nov december|dec",
    ),
]
# Iranian, Afghan and English names. A half-space stands where a space is often typed.
MONTHS: dict[str, tuple[Calendar, int]] = {
    name: (calendar, number)
    for calendar, names in _MONTH_NAMES
    for number, spellings in enumerate(names.split(), 1)
    for name in spellings.split("|")
}
_FOLDED_MONTHS = {fold(name): month for name, month in MONTHS.items()}
_ERA_NAMES: dict[Calendar, str] = {
    "JALALI": "شمسی خورشیدی هجری‌شمسی هجری‌خورشیدی ش هش هخ sh",
    "HIJRI": "قمری هجری‌قمری ق هق ah",
    "GREGORIAN": "میلادی م ad ce",
}
# The words that name a calendar after a year, folded and without dots.
_ERAS = {fold(name): calendar for calendar, names in _ERA_NAMES.items() for name in names.split()}

_LUNAR_EPOCH = date(622, 7, 19)
_LUNAR_MONTH = 10631 / 360  # days, on average over the tabular calendar's cycle of 30 years
_OBSERVED_YEARS = range(1343, 1501)  # those of the Umm al-Qura tables
_DATE = re.compile(r"([\dX]{4})(?:-([\dX]{2})(?:-([\dX]{2}))?)?(T.*)?")


def calendar_of(attrs: Mapping[str, str]) -> Calendar:
    return next((own for own in _ERAS.values() if own == attrs.get("calendar")), "GREGORIAN")


def likely_calendar(year: int) -> Calendar:
    """The calendar of a year that a modern text gives without naming one."""
    return "JALALI" if 1200 <= year < 1420 else "HIJRI" if 1420 <= year < 1480 else "GREGORIAN"


def month_start(calendar: Calendar, year: int, month: int) -> date:
    """The first day of a month, whose number may run over into other years. ValueError beyond the years 1 to 9999."""
    year, month = year + (month - 1) // 12, (month - 1) % 12 + 1
    if not 1 <= year <= (9999 if calendar == "GREGORIAN" else 9000):
        raise ValueError(f"no year {year}")
    if calendar == "GREGORIAN":
        return date(year, month, 1)
    if calendar == "JALALI":
        return JalaliDate(year, month, 1).to_gregorian()
    if year in _OBSERVED_YEARS:
        return date(*Hijri(year, month, 1).to_gregorian().datetuple())
    return _LUNAR_EPOCH + timedelta(round((12 * (year - 1) + month - 1) * _LUNAR_MONTH))


def to_gregorian(calendar: Calendar, year: int, month: int, day: int) -> date:
    """ValueError if there is no such day. Any lunar month may have a 30th: that depends on where the moon was seen."""
    first = month_start(calendar, year, month)
    if calendar == "GREGORIAN":
        length = monthrange(first.year, first.month)[1]
    else:
        length = 30 if calendar == "HIJRI" else (month_start(calendar, year, month + 1) - first).days
    if not (1 <= month <= 12 and 1 <= day <= length):
        raise ValueError(f"no day {year}-{month}-{day}")
    return first + timedelta(day - 1)


def from_gregorian(calendar: Calendar, day: date) -> tuple[int, int, int]:
    """A day's year, month and day in a calendar. ValueError if it is older than the calendar."""
    if calendar == "GREGORIAN":
        return day.year, day.month, day.day
    if day < _LUNAR_EPOCH:
        raise ValueError(f"{day} is before the Hijra")
    if calendar == "JALALI":
        solar = JalaliDate(day)
        return solar.year, solar.month, solar.day
    if date(1924, 8, 1) <= day <= date(2077, 11, 16):
        return Gregorian.fromdate(day).to_hijri().datetuple()
    months = int(((day - _LUNAR_EPOCH).days + 0.5) / _LUNAR_MONTH)
    return months // 12 + 1, months % 12 + 1, max((day - month_start(calendar, 1, months + 1)).days + 1, 1)


def period(calendar: Calendar, year: int, month: int | None = None, day: int | None = None) -> tuple[date, date]:
    """The first day of a year, month or day, and the day after its last. ValueError if there is none such."""
    first = to_gregorian(calendar, year, 1 if month is None else month, 1 if day is None else day)
    if day is not None:
        return first, date.fromordinal(first.toordinal() + 1)
    return first, month_start(calendar, year, (month or 12) + 1)


def _numbered(*numbers: int | None) -> str:
    year, *rest = numbers
    return "-".join([f"{year:04}", *(f"{number:02}" for number in rest if number is not None)])


def _converted(source: Calendar, target: Calendar, year: int, month: int | None, day: int | None) -> str:
    """A year or month becomes the one that holds its middle."""
    first, stop = period(source, year, month, day)
    precision = 1 + (month is not None) + (day is not None)
    return _numbered(*from_gregorian(target, first + (stop - first) // 2)[:precision])


def date_attrs(
    calendar: Calendar, year: int, month: int | None = None, day: int | None = None, time: str = ""
) -> Attrs:
    """`value`, and for a Hijri date `calendar` and `calendarValue`. `time` is what follows the T: 19:45, EV."""
    suffix = f"T{time}" if time else ""
    try:
        value = _converted(calendar, "GREGORIAN", year, month, day) + suffix
    except ValueError:
        raise Refusal(_("There is no such date as {date}.").format(date=_numbered(year, month, day))) from None
    if calendar == "GREGORIAN":
        return {"value": value}
    return {"value": value, "calendar": calendar, "calendarValue": _numbered(year, month, day) + suffix}


def date_parts(value: str) -> tuple[int | None, int | None, int | None]:
    """The year, month and day of a value, as far as they are known: 2000-05-XX gives 2000, 5, None."""
    match = _DATE.fullmatch(value)
    if not match:
        return None, None, None
    year, month, day = (int(part) if part and part.isdecimal() else None for part in match.groups()[:3])
    return year, month, day if month is not None else None


def in_calendar(attrs: Mapping[str, str], calendar: Calendar) -> str | None:
    """A TIMEX3's value in a calendar's numbers. None if it has none there: a duration, a week, an unknown year."""
    own, value = calendar_of(attrs), attrs.get("value", "")
    if calendar == "GREGORIAN":
        return value or None
    if own != "GREGORIAN" and attrs.get("calendarValue"):
        value = attrs["calendarValue"]
        if own == calendar:
            return value
    else:
        own = "GREGORIAN"
    year, month, day = date_parts(value)
    if year is None:
        return None
    try:
        converted = _converted(own, calendar, year, month, day)
    except ValueError:
        return None
    return converted + value[len(converted) :]


def in_both(attrs: Mapping[str, str]) -> dict[Calendar, str]:
    """The value to show under each calendar's name: Gregorian, Solar Hijri, and lunar Hijri if that is its own."""
    calendars: list[Calendar] = ["GREGORIAN", "JALALI", calendar_of(attrs)]
    return {calendar: shown for calendar in calendars if (shown := in_calendar(attrs, calendar))}


_CLOCK = re.compile(r"(?:t|\bساعت)?\s*(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*([ap]m|z|[+-]\d\d:?\d\d)?")
_WEEKDAY = r"(?:یک|دو|سه|چهار|پنج)?شنبه|جمعه|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
_WORDS = re.compile(f"(?:{_WEEKDAY}|th|st|nd|rd|ام)?(?:of)?(.*?)(?:ماه)?(?:سال)?$")


def _take_clock(text: str) -> tuple[str, str]:
    if not (clock := _CLOCK.search(text)):
        return text, ""
    hour, minute, second, suffix = clock.groups()
    hours = int(hour) % 12 + 12 * (suffix == "pm") if suffix in {"am", "pm"} else int(hour)
    if hours > 23 or int(minute) > 59 or int(second or 0) > 59:
        raise Refusal(_("There is no such time of day as {time}.").format(time=f"{hour}:{minute}"))
    return text.replace(clock.group(), " "), f"{hours:02}:{minute}" + (f":{second}" if second else "")


def _day_and_month(typed: str, calendar: Calendar, first: int, second: int) -> list[int]:
    """The month and day of a date that ends with its year. Only Gregorian ones are also written month first."""
    if calendar != "GREGORIAN" or first > 12 or first == second:
        return [second, first]
    if second > 12:
        return [first, second]
    raise Refusal(_("“{date}” could be read day first or month first. Put the year first.").format(date=typed))


def read_date_attrs(typed: str) -> Attrs:
    """A typed date in any calendar as a creation time's attributes. Parts left out are X: 2000-05-XX."""
    unreadable = Refusal(
        _("“{date}” can't be read as a date. Write it like 2023-10-04, 1402/7/12 or 2023-10.").format(date=typed[:60])
    )
    text, time = _take_clock(" ".join(map(fold, typed[:200].split())))
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)\b", r"\1-\2-\3", text).replace("-xx", "")
    numbers = re.findall(r"\d+", text)
    words = [re.sub(r"[\W_]", "", piece) for piece in re.split(r"\d+", text)]
    names = [w if w in _FOLDED_MONTHS or w in _ERAS else _WORDS.sub(r"\1", w, count=1) for w in words]
    months = [_FOLDED_MONTHS[name] for name in names if name in _FOLDED_MONTHS]
    eras = [_ERAS[name] for name in names if name in _ERAS]
    years = [number for number in numbers if len(number) == 4]
    if len(months) + len(eras) < sum(map(bool, names)) or len(months) > 1 or not 0 < len(numbers) <= 3 - len(months):
        raise unreadable
    if not years and all(len(number) < 3 for number in numbers):
        raise Refusal(_("Write the year of “{date}” with four digits.").format(date=typed))
    rest = [int(number) for number in numbers if len(number) < 3]
    if len(years) != 1 or len(rest) != len(numbers) - 1:
        raise unreadable
    year = int(years[0])
    calendar = months[0][0] if months else eras[-1] if eras else likely_calendar(year)
    if months and (calendar == "GREGORIAN") != (likely_calendar(year) == "GREGORIAN") and not eras:
        raise Refusal(_("The month and the year of “{date}” belong to different calendars.").format(date=typed))
    if months:
        rest.insert(0, months[0][1])
    elif len(rest) == 2 and numbers[0] != years[0]:
        rest = _day_and_month(typed, calendar, *rest)
    month, day = [*rest, None, None][:2]
    unknown = "-XX" * (2 - len(rest)) + (f"T{time}" if time else "")
    attrs = date_attrs(calendar, year, month, day)
    return {name: value if name == "calendar" else value + unknown for name, value in attrs.items()}


def read_date(typed: str) -> str:
    """«۱۴۰۲/۷/۱۲», «۱۲ مهر ۱۴۰۲» or 4 October 2023 as 2023-10-04."""
    return read_date_attrs(typed)["value"]
