"""The values that need no calendar: lengths of time and times of day."""

from collections import Counter
from typing import Any

from classifiers.rules.times.grammar import Features

_IN_LARGER = {"ML": (1000, "Y"), "CE": (100, "Y"), "DE": (10, "Y"), "Q": (3, "M")}
_IN_SMALLER = {"Y": (12, "M"), "M": (30, "D"), "W": (7, "D"), "D": (24, "H"), "H": (60, "MIN"), "MIN": (60, "S")}


def lengths_of(features: Features) -> list[tuple[Any, str]]:
    """Each amount with its unit: «دو ساعت و نیم» is 2.5 H. An amount that isn't given is X."""
    amounts = [value for name, value in features if name == "amount"]
    if amounts and amounts[-1] != "X" and ("half", 1) in features:
        amounts[-1] += 0.5
    return list(zip(amounts, (value for name, value in features if name == "unit"), strict=False))


def length_value(lengths: list[tuple[Any, str]]) -> str:
    """P3Y, PT2H30M, PXD."""
    totals: Counter[str] = Counter()
    for amount, unit in lengths:
        if amount == "X":
            return f"P{'T' * (unit in {'H', 'MIN', 'S'})}X{unit.removesuffix('IN')}"
        factor, unit = _IN_LARGER.get(unit, (1, unit))
        whole, rest = divmod(amount * factor, 1)
        totals[unit] += int(whole)
        if rest and unit in _IN_SMALLER:
            totals[_IN_SMALLER[unit][1]] += round(rest * _IN_SMALLER[unit][0])
    days, time = (
        "".join(f"{totals[unit]}{unit[0]}" for unit in units if totals[unit])
        for units in (("Y", "M", "W", "D"), ("H", "MIN", "S"))
    )
    return f"P{days}T{time}" if time else f"P{days or '0D'}"


def time_of_day(said: dict[str, Any]) -> str:
    """What follows the T of a value: 19:45, EV, or nothing."""
    part = said.get("part", "")
    if "hour" not in said:
        return said.get("unknown", part)
    hour = int(said["hour"])
    if hour == 12 and part in {"MO", "NI"}:
        hour = 0 if part == "MO" else 24
    elif hour < 12 and (part in {"AF", "EV"} or (part == "MI" and hour < 5) or (part == "NI" and hour > 4)):
        hour += 12
    minutes = 60 * hour + int(said.get("minute", 0) - said.get("to", 0))
    hour, minute = divmod(minutes if minutes == 24 * 60 else minutes % (24 * 60), 60)
    return f"{hour:02}:{minute:02}" + (f":{int(said['second']):02}" if "second" in said else "")
