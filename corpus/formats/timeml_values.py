"""The attributes and values that inline TimeML has, as TempEval-3's schema allows them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from corpus.formats.losses import NO_SUCH_ATTRIBUTE
from corpus.formats.report import Report
from corpus.schema import CLASSES, PARTS_OF_SPEECH, POLARITIES, RELATIONS, TENSES, TIME_TYPES
from corpus.translation import gettext_noop


def _any_of(*values: Iterable[str]) -> str:
    return "|".join(value for group in values for value in group)


_FREE, _INTEGER = "(?s:.*)", "[0-9]{1,9}"
_YEAR, _PART, _TWO, _AMOUNT = "[0-9X]{1,4}", "-[0-9X]{1,2}", "[0-9X]{2}", r"([0-9]+(\.[0-9]+)?|XX?)"
_PART_OF_DAY = "MO|MI|AF|EV|NI|DT"


def _amounts(*units: str) -> str:
    return "".join(f"({_AMOUNT}{unit})?" for unit in units)


_TIME_VALUE = _any_of(
    [
        f"(BC|-)?{_YEAR}({_PART}){{0,2}}",
        f"({_YEAR}{_PART}{_PART})?T({_TWO}(:{_TWO}){{0,2}}Z?|{_PART_OF_DAY})",
        f"{_YEAR}-W[0-9X]{{1,2}}(-WE|-[1-7X](T([0-9]{{2}}(:[0-9]{{2}}){{0,2}}Z?|{_PART_OF_DAY}))?)?",
        f"{_YEAR}-(SP|SU|WI|FA|H[12X]|[QT][1-4X])",
        "(PAST|PRESENT|FUTURE)_REF",
        f"P(?=..)({_amounts('ML?', 'CE?', 'DE', *'YTQMD')}(T{_amounts(*'HMS')}(NI)?)?|{_AMOUNT}[WLECQ]|XX)",
    ]
)
_ROLES = _any_of(
    f"{role}_TIME" for role in ["CREATION", "EXPIRATION", "MODIFICATION", "PUBLICATION", "RELEASE", "RECEPTION"]
)
_ON_LINKS = {"origin": _FREE, "syntax": _FREE}
ALLOWED = {
    "EVENT": {"class": _any_of(CLASSES, ["MODAL"]), "sentID": _INTEGER}
    | dict.fromkeys(("stem", "mood", "vform", "voice", "ont_type"), _FREE),
    "MAKEINSTANCE": {
        "tense": _any_of(TENSES),
        "aspect": "NONE|PROGRESSIVE|(IM)?PERFECTIVE(_PROGRESSIVE)?",
        "pos": _any_of(PARTS_OF_SPEECH, ["UNKNOWN", "PREP"]),
        "polarity": _any_of(POLARITIES),
    }
    | dict.fromkeys(("modality", "cardinality", "signalID"), _FREE),
    "TIMEX3": {
        "type": _any_of(TIME_TYPES),
        "value": _TIME_VALUE,
        "functionInDocument": f"NONE|{_ROLES}",
        "temporalFunction": "true|false|1|0",
        "mod": "(ON_OR_)?(BEFORE|AFTER)|(LESS|MORE)_THAN|EQUAL_OR_(LESS|MORE)|START|MID|END|APPROX",
        "freq": "([0-9]+|X)([CYXWDHS]|SP|SU|FA|WI)",
        "valueFromFunction": "[A-Za-z][A-Za-z0-9]*",
        "sentID": _INTEGER,
    }
    | dict.fromkeys(("quant", "anchorTimeID", "beginPoint", "endPoint"), _FREE),
    "SIGNAL": {"sentID": _INTEGER},
    "TLINK": {"origin": _FREE, "changed": "TRUE|FALSE", "magnitude": _FREE},
    "SLINK": _ON_LINKS,
    "ALINK": _ON_LINKS,
}
LINK_RELATIONS = {
    "TLINK": {*RELATIONS, "NONE"},
    "SLINK": {"MODAL", "NEGATIVE", "EVIDENTIAL", "NEG_EVIDENTIAL", "FACTIVE", "COUNTER_FACTIVE", "CONDITIONAL"},
    "ALINK": {"INITIATES", "CULMINATES", "TERMINATES", "CONTINUES", "REINITIATES"},
}
_REQUIRED = {
    "EVENT": {"class": "OCCURRENCE"},
    "MAKEINSTANCE": {"tense": "NONE", "aspect": "NONE", "pos": "UNKNOWN"},
    "TIMEX3": {"type": "DATE", "value": "XXXX-XX-XX"},
}
_NEAREST = {"IMPERFECTIVE_PERFECTIVE": "PERFECTIVE", "TRUE": "true", "FALSE": "false"}


@lru_cache(maxsize=4096)
def _fitted(tag: str, name: str, value: str) -> str | None:
    """The value, or the nearest that is allowed: a time without its zone, or else its day."""
    nearest = (value, _NEAREST.get(value, value), re.sub(r"(?<=:\d\d)[.+-].*", "", value), value.partition("T")[0])
    return next((each for each in nearest if re.fullmatch(ALLOWED[tag][name], each)), None)


def allowed_attributes(tag: str, attrs: dict[str, str], report: Report) -> dict[str, str]:
    allowed, required, fit = ALLOWED[tag], _REQUIRED.get(tag, {}), {}
    for name, value in attrs.items():
        if name == "calendarValue":
            report.changed(gettext_noop("a Solar or lunar Hijri date, now only its Gregorian value"), value)
        elif name not in allowed:
            report.left_out(NO_SUCH_ATTRIBUTE, name, count=name != "calendar" or "calendarValue" not in attrs)
        elif (new := _fitted(tag, name, value)) is None and name not in required:
            report.left_out(gettext_noop("a value that the format does not have"), f"{name}={value}")
        else:
            is_duration = name == "value" and attrs.get("type") == "DURATION"
            fit[name] = new if new is not None else "PXX" if is_duration else required[name]
            if new != value:
                report.changed(gettext_noop("a value that the format does not have"), f"{value} → {fit[name]}")
    for name, value in required.items():
        if name not in fit:
            fit[name] = value
            report.changed(gettext_noop("a required attribute that was missing, now filled in"), f"{name}={value}")
    return fit
