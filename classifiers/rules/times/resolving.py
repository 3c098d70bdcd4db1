"""From what an expression says to its TIMEX3 attributes.

The features that a grammar can give:

    value, ref               the value itself
    amount, unit, half       lengths of time; with `sign`, a time that far before or after; with `every`, a set
    grain, step              the day, week, month or year so many steps from now. With no grain: last or next
    from=mention             counted from the last date that the text gave, not from the creation date
    year, month, day, weekday, season, quarter, halfyear, decade, century, millennium; era, calendar
    hour, minute, second, to (minutes before the hour), part (of the day), unknown (a clock time of X's)
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from classifiers.rules.times.clock import length_value, lengths_of, time_of_day
from classifiers.rules.times.grammar import Features
from corpus.calendars import (
    Attrs,
    Calendar,
    calendar_of,
    date_attrs,
    date_parts,
    from_gregorian,
    likely_calendar,
    month_start,
    period,
)
from corpus.errors import Refusal

Said = dict[str, Any]
YEAR, MONTH, DAY = 1, 2, 3
_SEASONS = ("SP", "SU", "FA", "WI")
_IN_DAYS = {"W": 7, "D": 1}
_IN_MONTHS = {"ML": 12000, "CE": 1200, "DE": 120, "Y": 12, "Q": 3, "M": 1}
_UNKNOWN = {"D": "XXXX-XX-XX", "W": "XXXX-WXX", "WE": "XXXX-WXX-WE", "M": "XXXX-XX", "Q": "XXXX-QX"}
# How many times nearer a date must be to win on the side that a past or future verb does not point to.
_AGAINST_THE_TENSE = {-1: 3, 1: 2}


class Anchor(NamedTuple):
    """A date to count from. `day` is the middle of a month or year that is known no better."""

    day: date
    precision: int


def anchor_of(attrs: Attrs) -> Anchor | None:
    calendar = calendar_of(attrs) if attrs.get("calendarValue") else "GREGORIAN"
    year, month, day = date_parts(attrs.get("value" if calendar == "GREGORIAN" else "calendarValue", ""))
    if year is None:
        return None
    try:
        first, stop = period(calendar, year, month, day)
    except ValueError:
        return None
    return Anchor(first + (stop - first) // 2, DAY if day else MONTH if month else YEAR)


def said_by(features: Features) -> Said:
    """Where two rules give the same feature, the outer or earlier one holds."""
    return dict(reversed(features))


def calendar_named(said: Said) -> Calendar | None:
    """The calendar that an expression shows by its month, its era or the size of its year."""
    if "calendar" in said:
        return said["calendar"]
    era, year = said.get("era"), int(said.get("year") or said.get("decade", 0))
    if era == "ANY_HIJRI":
        return "JALALI" if likely_calendar(year) == "JALALI" and year >= 1300 else "HIJRI"
    if era:
        return "GREGORIAN" if era == "BC" else era
    return likely_calendar(year) if year >= 1000 else None


def _in_both(calendar: Calendar, value: str, own: str) -> Attrs:
    return {"value": value} | ({} if calendar == "GREGORIAN" else {"calendar": calendar, "calendarValue": own})


class Resolver:
    """Gives values to one document's expressions, in text order."""

    def __init__(self, created: Attrs, calendar: Calendar, lang: str) -> None:
        self.created = anchor_of(created)
        self.calendar = calendar
        self.lang = lang
        self.mentioned: Anchor | None = None

    def attrs(self, features: Features, tense: int) -> Attrs:
        """`tense` is -1 for a past verb, 1 for a future one, else 0."""
        said, lengths = said_by(features), lengths_of(features)
        if "ref" in said:
            return {"type": "DATE", "value": said["ref"]}
        if "every" in said:
            return {"type": "SET", **self._recurring(said, lengths)}
        if "value" in said:
            return {"type": "DURATION" if said["value"].startswith("P") else "DATE", "value": said["value"]}
        if lengths and "sign" not in said:
            return {"type": "DURATION", "value": length_value(lengths)}
        time = time_of_day(said)
        if lengths:
            unit = lengths[-1][1]
            if not isinstance(lengths[-1][0], str) and unit not in _IN_DAYS | _IN_MONTHS:
                time = "XX:XX"
        try:
            attrs = self._shifted(said, lengths) if lengths else self._date(said, tense)
        except (Refusal, ValueError, OverflowError):  # «۳۱ اسفند», or a million years ago
            attrs = {"value": "PAST_REF" if said.get("sign") == -1 else "XXXX-XX-XX"}
        self.mentioned = anchor_of(attrs) or self.mentioned
        if not time or attrs["value"].endswith("REF"):
            return {"type": "DATE", **attrs}
        return {"type": "TIME"} | {name: v if name == "calendar" else f"{v}T{time}" for name, v in attrs.items()}

    def _recurring(self, said: Said, lengths: list[tuple[Any, str]]) -> Attrs:
        if "value" in said or lengths:
            return {"value": said.get("value") or length_value(lengths)}
        if "month" in said:
            return self._without_year(said["calendar"], said["month"], said.get("day"))
        if "season" in said:
            return {"value": f"XXXX-{said['season']}"}
        day, time = f"XXXX-WXX-{said['weekday']}" if "weekday" in said else "XXXX-XX-XX", time_of_day(said)
        return {"value": f"{day}T{time}" if time else day}

    def _anchor(self, said: Said) -> Anchor | None:
        return (self.mentioned or self.created) if "from" in said else self.created

    def _shifted(self, said: Said, lengths: list[tuple[Any, str]]) -> Attrs:
        """«سه سال پیش»: as exact as its smallest unit."""
        if any(amount == "X" for amount, _ in lengths):
            return {"value": "PAST_REF" if said["sign"] < 0 else "FUTURE_REF"}
        days = sum(amount * _IN_DAYS.get(unit, 0) for amount, unit in lengths)
        months = sum(amount * _IN_MONTHS.get(unit, 0) for amount, unit in lengths)
        unit, anchor = lengths[-1][1], self._anchor(said)
        if unit in _IN_MONTHS:
            grain, size = ("Y", 12) if _IN_MONTHS[unit] >= 12 else ("M", 1)
            return self._stepped(anchor, grain, said["sign"] * int(months // size), self.calendar)
        if unit == "W" and not months:
            return self._stepped(anchor, "W", said["sign"] * int(days // 7), self.calendar)
        days += sum(amount // 24 for amount, unit in lengths if unit == "H") + months * 30.44
        return self._stepped(anchor, "D", said["sign"] * round(days), self.calendar)

    def _week_start(self, day: date, steps: int) -> date:
        """An Iranian or Afghan week starts on Saturday."""
        first = 5 if self.calendar == "JALALI" else 0
        return day - timedelta((day.weekday() - first) % 7 - 7 * steps)

    def _stepped(self, anchor: Anchor | None, grain: str, steps: int, calendar: Calendar) -> Attrs:
        """«دیروز», «هفتهٔ آینده», «سال گذشته»."""
        unknown = _UNKNOWN.get(grain, "XXXX")
        if anchor is None:
            return {"value": unknown}
        if anchor.precision < (DAY if grain in {"D", "W", "WE"} else MONTH if grain in {"M", "Q"} else YEAR):
            return {"value": unknown if grain == "D" or abs(steps) > 4 else f"{anchor.day.year:04}{unknown[4:]}"}
        if grain == "D":
            return {"value": (anchor.day + timedelta(steps)).isoformat()}
        if grain in {"W", "WE"}:
            year, week, _ = (self._week_start(anchor.day, steps) + timedelta(3)).isocalendar()
            # The weekend of a week that starts on Saturday is not ISO's, so the week is all that can be said.
            return {"value": f"{year:04}-W{week:02}" + "-WE" * (grain == "WE" and self.calendar != "JALALI")}
        if grain == "Q":
            year, quarter = divmod(4 * anchor.day.year + (anchor.day.month - 1) // 3 + steps, 4)
            return {"value": f"{year:04}-Q{quarter + 1}"}
        year, month, _ = from_gregorian(calendar, anchor.day)
        if grain == "M":
            year, month = divmod(12 * year + month - 1 + steps, 12)
            return date_attrs(calendar, year, month + 1)
        size = _IN_MONTHS[grain] // 12
        return self._years(calendar, (year // size + steps) * size, size)

    def _years(self, calendar: Calendar, first: int, size: int) -> Attrs:
        """A year, or the decade, century or millennium that starts with it."""
        if size == 1:
            return date_attrs(calendar, first)
        middle, unknown = date_attrs(calendar, first + size // 2)["value"], len(str(size)) - 1
        filler = "X" * unknown if self.lang == "fa" else ""  # TimeML's English corpora write the 1990s as 199
        return _in_both(calendar, middle[:-unknown] + filler, f"{first:04}"[:-unknown] + filler)

    def _full_year(self, said: Said, year: int) -> tuple[Calendar, int]:
        """«سال ۷۸» is the nearest such year that is not far ahead."""
        named = calendar_named(said) if self.lang == "fa" or "calendar" in said else "GREGORIAN"
        if year >= 100 or said.get("era") in {"HIJRI", "ANY_HIJRI"}:
            return named or ("HIJRI" if year < 1000 else "GREGORIAN"), year
        calendar = named or "JALALI"
        latest = from_gregorian(calendar, self.created.day if self.created else date.today())[0] + 10
        return calendar, latest - (latest - year) % 100

    def _era(self, said: Said) -> Attrs:
        """«دههٔ ۶۰», «قرن چهارم», and all that is before Christ."""
        name, size = next(
            (n, s) for n, s in (("year", 1), ("decade", 10), ("century", 100), ("millennium", 1000)) if n in said
        )
        first = int(said[name]) if size < 100 else (int(said[name]) - 1) * size
        if said.get("era") == "BC":
            unknown = len(str(size)) - 1
            return {"value": "BC" + f"{min(first, 9999):04}"[: 4 - unknown] + "X" * unknown}
        if size == 10:
            calendar, first = self._full_year(said, first)
            return self._years(calendar, first - first % 10, size)
        is_islamic = self.lang == "fa" and size == 100 and first < 1500
        return self._years(calendar_named(said) or ("HIJRI" if is_islamic else "GREGORIAN"), first, size)

    def _date(self, said: Said, tense: int) -> Attrs:
        anchor, grain, step = self._anchor(said), said.get("grain"), said.get("step")
        if said.keys() & {"decade", "century", "millennium"} or ("year" in said and said.get("era") == "BC"):
            return self._era(said)
        calendar, year = calendar_named(said) or self.calendar, None
        if "year" in said:
            calendar, year = self._full_year(said, int(said["year"]))
        elif anchor and (grain == "Y" or (step == 0 and "month" in said)):
            year = from_gregorian(calendar, anchor.day)[0] + (step or 0)
        if said.keys() & {"month", "season", "quarter", "halfyear"}:
            return self._in_year(said, calendar, year, anchor or (None if grain else self.mentioned), tense)
        if year is not None:
            return date_attrs(calendar, year)
        if "weekday" in said and grain != "D":
            return self._weekday(said, anchor, tense)
        if "day" in said:
            if not anchor or anchor.precision < MONTH:
                return {"value": "XXXX-XX-XX"}
            year, month, _ = from_gregorian(calendar, anchor.day)
            year, month = divmod(12 * year + month - 1 + (step or 0), 12)
            return date_attrs(calendar, year, month + 1, int(said["day"]))
        if grain == "WE" and step is None and anchor and tense < 0 and anchor.day.weekday() < 5:
            step = -1
        if grain:
            return self._stepped(anchor, "WE" if "weekend" in said else grain, step or 0, calendar)
        return self._stepped(self._day_in_hand(tense), "D", 0, calendar)

    def _day_in_hand(self, tense: int) -> Anchor | None:
        """The day of a time that names none: the last one in the text, unless the verb's tense rules it out."""
        day = self.mentioned
        if day is None or day.precision != DAY or (self.created and tense < 0 and day.day > self.created.day):
            return self.created
        return day

    def _weekday(self, said: Said, anchor: Anchor | None, tense: int) -> Attrs:
        if not anchor or anchor.precision < DAY:
            return {"value": f"XXXX-WXX-{said['weekday']}"}
        step = said.get("step")
        start = self._week_start(anchor.day, step or 0) if said.get("grain") == "W" else anchor.day
        ahead = (said["weekday"] - start.isoweekday()) % 7
        if said.get("grain") != "W":
            if step:
                ahead = (ahead or 7) if step > 0 else ahead - 7
            elif ahead and (tense < 0 or (tense == 0 and ahead > 3 and step is None)):
                ahead -= 7
        return {"value": (start + timedelta(ahead)).isoformat()}

    def _without_year(self, calendar: Calendar, month: int, day: int | None) -> Attrs:
        own = f"XXXX-{month:02}" + (f"-{int(day):02}" if day else "")
        if calendar == "JALALI":
            with suppress(Refusal):
                return _in_both(
                    calendar, "XXXX" + date_attrs(calendar, 1403, month, day and int(day))["value"][4:], own
                )
        return _in_both(calendar, own if calendar == "GREGORIAN" else "XXXX-XX" + "-XX" * bool(day), own)

    def _in_year(self, said: Said, calendar: Calendar, year: int | None, anchor: Anchor | None, tense: int) -> Attrs:
        """A day, month, season, quarter or half of a year, which may have to be worked out."""
        day = int(said["day"]) if "day" in said else None
        if "month" in said:
            first, length, part = int(said["month"]), 1, ""
        elif "season" in said:
            first, length, part = (
                3 * _SEASONS.index(said["season"]) + (1 if calendar == "JALALI" else 3),
                3,
                said["season"],
            )
        else:
            name, letter, length = ("quarter", "Q", 3) if "quarter" in said else ("halfyear", "H", 6)
            first, part = length * (int(said[name]) - 1) + 1, f"{letter}{int(said[name])}"

        def days(year: int) -> tuple[date, date]:
            start = month_start(calendar, year, first) + timedelta((day or 1) - 1)
            return start, start + timedelta(1) if day else month_start(calendar, year, first + length)

        is_generic = "season" in said and "step" not in said and anchor is not None and anchor.precision == YEAR
        if year is None and anchor and not is_generic:
            this_year = from_gregorian(calendar, anchor.day)[0]
            year = _likeliest(range(this_year - 1, this_year + 2), days, anchor, said.get("step"), tense)
        if year is None:
            return {"value": f"XXXX-{part}"} if part else self._without_year(calendar, first, day)
        if not part:
            return date_attrs(calendar, year, first, day)
        start, stop = days(year)
        middle = start + (stop - start) // 2
        if calendar != "JALALI":
            return {"value": f"{year if calendar == 'GREGORIAN' else middle.year:04}-{part}"}
        theirs = part if "season" in said else f"{part[0]}{(middle.month - 1) // length + 1}"
        return _in_both(calendar, f"{middle.year:04}-{theirs}", f"{year:04}-{part}")


def _likeliest(
    years: Iterable[int], days: Callable[[int], tuple[date, date]], anchor: Anchor, step: int | None, tense: int
) -> int:
    """The year in which a month or day is nearest the anchor, on the side that «گذشته» or the verb points to."""

    def cost(year: int) -> tuple[bool, int]:
        start, stop = days(year)
        if anchor.precision == YEAR:
            return False, abs((start + (stop - start) // 2 - anchor.day).days)
        side = (start > anchor.day) - (stop <= anchor.day)
        distance = max((start - anchor.day).days, (anchor.day - stop).days + 1, 0)
        return bool(step) and side != step, distance * (_AGAINST_THE_TENSE[tense] if side * tense < 0 else 1)

    return min(years, key=cost)
