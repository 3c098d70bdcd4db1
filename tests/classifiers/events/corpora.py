"""A small Persian corpus with habits of its own, which no rule and no starter has."""

from functools import cache
from itertools import product

from msgspec.structs import replace

from classifiers.parsing import parsed
from tests.corpus.layers import document

PEOPLE = ("علی", "مریم", "رضا", "سارا")
DAYS = ("شنبه", "جمعه", "دوشنبه")
NOUN = {"pos": "NOUN", "tense": "NONE", "mood": "NONE"}


def story(person, day):
    """«میز» is an event, going is a state, a time takes in its preposition, and «ولی» is a signal."""
    text = f"{person} در روز {day} به بازار رفت. او میز را دید ولی باران صدمه زیادی زد."
    marks = {
        "t1": (f"در روز {day}", {"value": "2018-09-29"}),
        "e1": ("رفت", {"class": "STATE"}),
        "e2": ("میز", NOUN),
        "e3": ("دید", {"class": "PERCEPTION"}),
        "s1": "ولی",
        "e4": ("باران", NOUN),
        "e5": "صدمه … زد",
    }
    links = "e1 IS_INCLUDED t1, e1 BEFORE e3, e3 BEFORE e5 s1, e1 BEFORE t0, e3 BEFORE t0, e4 SIMULTANEOUS e5"
    return replace(document(text, marks, links, created="2018-09-30"), name=f"{person}-{day}")


@cache
def stories():
    return list(parsed(story(person, day) for person, day in product(PEOPLE, DAYS)))


@cache
def unseen():
    return next(parsed([story("حسن", "یکشنبه")]))


def found(document, marks, tag="EVENT"):
    return {document.words(mark): mark for mark in marks if mark.tag == tag and mark.spans}
