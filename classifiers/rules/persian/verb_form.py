"""Tense, aspect, mood, polarity and modality, from a verb's form, its auxiliaries and the modal before it."""

from classifiers.lexicon.conjugation import VerbForm
from classifiers.rules.persian.verbs import MODALS, Verb
from classifiers.rules.persian.words import BE
from classifiers.rules.sentence import Sentence
from classifiers.rules.vocabulary import lists

Form = tuple[str, str, str]  # tense, aspect and mood
NOT_FINITE: Form = ("NONE", "NONE", "NONE")
SUBJUNCTIVE: Form = ("PRESENT", "NONE", "SUBJUNCTIVE")
IMPERATIVE: Form = ("PRESENT", "NONE", "IMPERATIVE")
PLAIN_PRESENT: Form = ("PRESENT", "NONE", "INDICATIVE")
SUBORDINATORS = frozenset({"که", "تا", "اگر", "چنانچه", "وقتی", "مبادا", "کاش", "اینکه", "آنکه", "هرگاه", "شاید", "چه"})
COORDINATORS = frozenset({"و", "یا", "،"})


def attributes(form: Form, negative: bool = False) -> dict[str, str]:
    return {"tense": form[0], "aspect": form[1], "mood": form[2], "polarity": "NEG" if negative else "POS"}


def _perfect(verb: Verb) -> Form:
    """«رفته (است)», «می‌رفته است», «رفته بود», «رفته باشد», «داشته باشد»."""
    last = verb.chain[-1]
    if last.verb == BE and len(verb.chain) > 1 and last.ending != "است":
        if last.stem != "present":
            return ("PAST", "PERFECTIVE", "INDICATIVE") if len(verb.chain) > 2 or not verb.is_copula else NOT_FINITE
        if verb.name == "داشتن" and len(verb.chain) == 2:
            return SUBJUNCTIVE
        return "PAST", "PERFECTIVE", "SUBJUNCTIVE"
    if len(verb.chain) > 2 and verb.chain[-2].verb == BE:
        return "PAST", "PERFECTIVE", "INDICATIVE"
    durative = any(form.durative for form in verb.chain)
    return "PRESENT", "IMPERFECTIVE_PERFECTIVE" if durative else "PERFECTIVE", "INDICATIVE"


def _conjugated(verb: Verb) -> Form:
    last = verb.chain[-1]
    if verb.future:
        return "FUTURE", "NONE", "INDICATIVE"
    if last.stem == "infinitive":
        return NOT_FINITE
    if last.stem == "participle" or (last.verb == BE and len(verb.chain) > 1):
        return _perfect(verb)
    tense = last.stem.upper()
    if last.durative and not verb.is_copula:
        return tense, "IMPERFECTIVE" if verb.progressive is None else "PROGRESSIVE", "INDICATIVE"
    if last.stem == "past":
        return tense, "NONE", "INDICATIVE"
    has = verb.name == "داشتن" and last.prefix != "ب" and last.ending and not verb.is_passive
    return PLAIN_PRESENT if has or last.ending == "است" or last.durative else SUBJUNCTIVE


def _tense_nearby(verbs: list[Verb], number: int) -> str | None:
    """The stem of the nearest verb that can only be past or present."""
    for other in sorted(range(len(verbs)), key=lambda other: abs(other - number + 0.1)):
        last = verbs[other].chain[-1]
        if not verbs[other].ambiguous and last.verb != "گفتن" and last.stem in ("past", "present"):
            return "present" if verbs[other].future else last.stem
    return None


def _settled(verbs: list[Verb], number: int, governed: bool) -> VerbForm:
    """«می‌خورد» is both past and present, and «خورد» also a subjunctive."""
    verb = verbs[number]
    last, rival = verb.chain[-1], verb.ambiguous
    if rival is None:
        return last
    if not last.durative:
        previous = verbs[number - 1] if number else None
        follows_subjunctive = previous and previous.form["mood"] == "SUBJUNCTIVE" and verb.elements
        return rival if governed or (follows_subjunctive and last.ending == "") else last
    is_past = last.ending == "ید" or rival.ending == "ید"
    stem = _tense_nearby(verbs, number) or ("past" if is_past else "present")
    return last if last.stem == stem or (is_past and last.stem == "past") else rival


def _modal_before(sentence: Sentence, verb: Verb, previous: Verb | None, between: list[str]) -> tuple[str, bool] | None:
    """The modal that governs a verb, and whether it is negated."""
    if "شاید" in between:
        return "شاید", False
    if previous is None or verb.is_infinitive:
        return None
    if previous.is_modal:
        return MODALS.get(previous.chain[0].verb, "توانستن"), previous.form["polarity"] == "NEG"
    if previous.is_copula and sentence.word(previous.positions[0] - 1) == "ممکن":
        return "ممکن", previous.negative
    is_dependent = previous.form["mood"] in ("SUBJUNCTIVE", "NONE") and not previous.is_infinitive
    if "modality" in previous.form and is_dependent and between and between[0] in COORDINATORS:
        same_kind = _conjugated(verb)[2] == "SUBJUNCTIVE" if previous.form["mood"] != "NONE" else verb.is_bare_stem
        if same_kind and SUBORDINATORS.isdisjoint(between):
            return previous.form["modality"], previous.form["polarity"] == "NEG" and not previous.negative
    return None


def _is_command(verb: Verb, previous: Verb | None, between: list[str]) -> bool:
    """«برو» always; «بروید» where nothing calls for a subjunctive."""
    if verb.chain[-1].ending != "ید":
        return not verb.chain[-1].ending
    if not SUBORDINATORS.isdisjoint(between):
        return False
    if previous is None or not {":", "«", '"', "؛", "لطفا"}.isdisjoint(between):
        return True
    if between[:1] == ["و"]:
        return previous.form["mood"] != "SUBJUNCTIVE"
    return between[:1] == ["،"] or previous.form["mood"] == "IMPERATIVE"


def analyse_forms(sentence: Sentence, verbs: list[Verb]) -> None:
    """Fills in each verb's form, from left to right, since a modal or a conjunct comes first."""
    previous: Verb | None = None
    for number, verb in enumerate(verbs):
        between = sentence.words[previous.positions[-1] + 1 if previous else 0 : verb.positions[0]]
        modal = _modal_before(sentence, verb, previous, between)
        is_personal = (
            previous is not None and previous.is_modal and previous.chain[-1].ending and not previous.impersonal
        )
        is_short_infinitive = modal and modal[0] in MODALS.values() and verb.is_bare_stem and not is_personal
        if verb.ambiguous and not is_short_infinitive:
            verb.chain[-1] = _settled(verbs, number, governed=modal is not None or "تا" in between)
        form = NOT_FINITE if is_short_infinitive else _conjugated(verb)
        if form == PLAIN_PRESENT and verb.elements and verb.name == "داشتن":
            is_dynamic = sentence.words[verb.elements[-1]] in lists("fa-verbs")["dynamic_with_have"]
            form = SUBJUNCTIVE if is_dynamic else form
        if form == SUBJUNCTIVE and not modal and not verb.is_modal and _is_command(verb, previous, between):
            form = IMPERATIVE
        verb.form = attributes(form, verb.negative or bool(modal and modal[1]))
        if modal:
            verb.form["modality"] = modal[0]
        if not verb.is_infinitive:
            previous = verb
