"""PersTimeML and TimeML: the tags, their attributes and values, and their names in both interface languages."""

from typing import NamedTuple

from corpus.document import Language, MarkTag


class Label(NamedTuple):
    en: str
    fa: str

    def shown_in(self, interface: str | None) -> str:
        return self.fa if interface and interface.startswith("fa") else self.en


class Attribute(NamedTuple):
    label: Label
    values: dict[str, Label] | None = None  # None for free text
    required: bool = False


class Relation(NamedTuple):
    label: Label  # reads between the two ends: "A is before B"
    inverse: str


def _only(values: dict[str, Label], names: str) -> dict[str, Label]:
    return {name: values[name] for name in names.split()}


LANGUAGES: dict[Language, Label] = {"fa": Label("Persian", "فارسی"), "en": Label("English", "انگلیسی")}
TAGS = {
    "EVENT": Label("Event", "رویداد"),
    "TIMEX3": Label("Time", "زمان"),
    "SIGNAL": Label("Signal", "نشانه"),
    "TLINK": Label("Link", "پیوند"),
}
ID_PREFIXES = {"EVENT": "e", "TIMEX3": "t", "SIGNAL": "s", "TLINK": "l"}

CLASSES = {
    "OCCURRENCE": Label("Occurrence", "رخداد"),
    "STATE": Label("State", "حالت"),
    "REPORTING": Label("Reporting", "گزارشی"),
    "I_ACTION": Label("Intensional action", "کنش قصدی"),
    "I_STATE": Label("Intensional state", "حالت ذهنی"),
    "ASPECTUAL": Label("Aspectual", "نمودی"),
    "PERCEPTION": Label("Perception", "ادراکی"),
}
PARTS_OF_SPEECH = {
    "VERB": Label("Verb", "فعل"),
    "NOUN": Label("Noun", "اسم"),
    "ADJECTIVE": Label("Adjective", "صفت"),
    "PREPOSITION": Label("Preposition", "حرف اضافه"),
    "OTHER": Label("Other", "دیگر"),
}
_NONE = Label("None", "ندارد")
TENSES = {
    "PAST": Label("Past", "گذشته"),
    "PRESENT": Label("Present", "حال"),
    "FUTURE": Label("Future", "آینده"),
    "INFINITIVE": Label("Infinitive", "مصدر"),
    "PRESPART": Label("Present participle", "وجه وصفی حال"),
    "PASTPART": Label("Past participle", "وجه وصفی گذشته"),
    "NONE": _NONE,
}
ASPECTS = {
    "NONE": _NONE,
    "IMPERFECTIVE": Label("Imperfective", "استمراری"),
    "PROGRESSIVE": Label("Progressive", "مستمر"),
    "PERFECTIVE": Label("Perfective", "کامل"),
    "IMPERFECTIVE_PERFECTIVE": Label("Perfect imperfective", "کامل استمراری"),
    "PERFECTIVE_PROGRESSIVE": Label("Perfect progressive", "کامل مستمر"),
}
MOODS = {
    "INDICATIVE": Label("Indicative", "اخباری"),
    "SUBJUNCTIVE": Label("Subjunctive", "التزامی"),
    "IMPERATIVE": Label("Imperative", "امری"),
    "NONE": _NONE,
}
POLARITIES = {"POS": Label("Positive", "مثبت"), "NEG": Label("Negative", "منفی")}
TIME_TYPES = {
    "DATE": Label("Date", "تاریخ"),
    "TIME": Label("Time of day", "ساعت"),
    "DURATION": Label("Duration", "مدت"),
    "SET": Label("Recurring", "تکراری"),
}
CALENDARS = {"JALALI": Label("Solar Hijri", "هجری خورشیدی"), "HIJRI": Label("Lunar Hijri", "هجری قمری")}


def _event(tenses: str, aspects: str, **own: Attribute) -> dict[str, Attribute]:
    return {
        "class": Attribute(Label("Class", "رده"), CLASSES, required=True),
        "pos": Attribute(Label("Part of speech", "مقوله"), PARTS_OF_SPEECH, required=True),
        "tense": Attribute(Label("Tense", "زمان دستوری"), _only(TENSES, tenses), required=True),
        "aspect": Attribute(Label("Aspect", "نمود"), _only(ASPECTS, aspects), required=True),
        **own,
        "polarity": Attribute(Label("Polarity", "قطبیت"), POLARITIES, required=True),
        "modality": Attribute(Label("Modality", "وجهیت")),
    }


_TIME = {
    "type": Attribute(Label("Type", "نوع"), TIME_TYPES, required=True),
    "value": Attribute(Label("Value", "مقدار"), required=True),
    "calendar": Attribute(Label("Calendar", "تقویم"), CALENDARS),
    "calendarValue": Attribute(Label("Value in its calendar", "مقدار در تقویم خود")),
}
ATTRIBUTES: dict[Language, dict[MarkTag, dict[str, Attribute]]] = {
    "fa": {
        "EVENT": _event(
            "PAST PRESENT FUTURE NONE",
            "NONE IMPERFECTIVE PROGRESSIVE PERFECTIVE IMPERFECTIVE_PERFECTIVE",
            mood=Attribute(Label("Mood", "وجه"), MOODS, required=True),
        ),
        "TIMEX3": _TIME,
        "SIGNAL": {},
    },
    "en": {
        "EVENT": _event(" ".join(TENSES), "NONE PROGRESSIVE PERFECTIVE PERFECTIVE_PROGRESSIVE"),
        "TIMEX3": _TIME,
        "SIGNAL": {},
    },
}

# The relations that annotators choose from.
OWN_RELATIONS = {
    "BEFORE": Relation(Label("before", "پیش از"), "AFTER"),
    "AFTER": Relation(Label("after", "پس از"), "BEFORE"),
    "SIMULTANEOUS": Relation(Label("at the same time as", "هم‌زمان با"), "SIMULTANEOUS"),
    "INCLUDES": Relation(Label("includes", "دربرگیرندهٔ"), "IS_INCLUDED"),
    "IS_INCLUDED": Relation(Label("within", "درون"), "INCLUDES"),
    "IBEFORE": Relation(Label("just before", "درست پیش از"), "IAFTER"),
    "IAFTER": Relation(Label("just after", "درست پس از"), "IBEFORE"),
    "BEGINS": Relation(Label("begins", "آغازگر"), "BEGUN_BY"),
    "BEGUN_BY": Relation(Label("is begun by", "آغازشده با"), "BEGINS"),
    "ENDS": Relation(Label("ends", "پایان‌بخش"), "ENDED_BY"),
    "ENDED_BY": Relation(Label("is ended by", "پایان‌یافته با"), "ENDS"),
    "VAGUE": Relation(Label("has no clear order with", "بی‌ترتیب روشن با"), "VAGUE"),
}
# With those that imported corpora bring.
RELATIONS = OWN_RELATIONS | {
    "DURING": Relation(Label("during", "در طول"), "DURING_INV"),
    "DURING_INV": Relation(Label("is the time of", "زمانِ"), "DURING"),
    "IDENTITY": Relation(Label("is the same as", "همان"), "IDENTITY"),
    "OVERLAP": Relation(Label("overlaps", "هم‌پوشان با"), "OVERLAP"),
    "BEFORE-OR-OVERLAP": Relation(Label("before or overlapping", "پیش از یا هم‌پوشان با"), "OVERLAP-OR-AFTER"),
    "OVERLAP-OR-AFTER": Relation(Label("overlapping or after", "هم‌پوشان با یا پس از"), "BEFORE-OR-OVERLAP"),
}


def inverse(relation: str) -> str:
    """The same relation seen from its other end. An unknown one stays as it is."""
    return RELATIONS[relation].inverse if relation in RELATIONS else relation
