"""Tense, aspect, mood, polarity and modality, from a verb's form, its auxiliaries and the modal before it."""

import re
from itertools import pairwise
from typing import NamedTuple

from classifiers.lexicon.conjugation import VerbForm
from classifiers.rules.persian.verbs import BECOME, CLAUSE_ENDS, MODALS, Verb
from classifiers.rules.persian.words import BE
from classifiers.rules.sentence import Sentence
from classifiers.rules.vocabulary import lists

Form = tuple[str, str, str]  # tense, aspect and mood
NOT_FINITE: Form = ("NONE", "NONE", "NONE")
SUBJUNCTIVE: Form = ("PRESENT", "NONE", "SUBJUNCTIVE")
IMPERATIVE: Form = ("PRESENT", "NONE", "IMPERATIVE")
PLAIN_PRESENT: Form = ("PRESENT", "NONE", "INDICATIVE")
SUBORDINATORS = frozenset({"که", "تا", "اگر", "چنانچه", "وقتی", "مبادا", "کاش", "اینکه", "آنکه", "هرگاه", "شاید", "چه"})


class Modal(NamedTuple):
    name: str
    negative: bool
    personal: bool  # it takes a subjunctive, and never the bare stem of «می‌توان گفت»


def attributes(form: Form, negative: bool = False) -> dict[str, str]:
    return {"tense": form[0], "aspect": form[1], "mood": form[2], "polarity": "NEG" if negative else "POS"}


def _perfect(verb: Verb) -> Form:
    """«رفته (است)», «می‌رفته است», «رفته بود», «رفته باشد», «داشته باشد»."""
    last = verb.chain[-1]
    if last.verb == BE and len(verb.chain) > 1 and last.ending != "است":
        if last.stem != "present":
            return "PAST", "PERFECTIVE", "INDICATIVE"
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
    if last.durative:
        return tense, "IMPERFECTIVE" if verb.progressive is None else "PROGRESSIVE", "INDICATIVE"
    if last.stem == "past":
        return tense, "NONE", "INDICATIVE"
    has = verb.name == "داشتن" and last.prefix != "ب" and last.ending and not verb.is_passive
    return PLAIN_PRESENT if has or last.ending == "است" else SUBJUNCTIVE


def _tense_nearby(verbs: list[Verb], number: int) -> str | None:
    """The stem of the nearest verb that can only be past or present."""
    for other in sorted(range(len(verbs)), key=lambda other: abs(other - number + 0.1)):
        last = verbs[other].chain[-1]
        if not verbs[other].ambiguous and last.verb != "گفتن" and last.stem in ("past", "present"):
            return "present" if verbs[other].future else last.stem
    return None


def _settled(sentence: Sentence, verbs: list[Verb], number: int, rival: VerbForm, governed: bool) -> VerbForm:
    """«می‌خورد» is both past and present, «خورد» also a subjunctive, and «می‌رسید» may be said to "you"."""
    last = verbs[number].chain[-1]
    if "ید" in (last.ending, rival.ending):
        is_present = _addresses_someone(sentence, verbs) and (governed or last.durative)
    else:
        is_present = _tense_nearby(verbs, number) != "past" if last.durative else governed
    return last if (last.stem == "present") == is_present else rival


def _addresses_someone(sentence: Sentence, verbs: list[Verb]) -> bool:
    return "شما" in sentence.words or any(verb.chain[-1].ending == "ید" and not verb.ambiguous for verb in verbs)


def _as_modal(sentence: Sentence, verb: Verb) -> Modal | None:
    """باید, توانستن, the می‌شود of «می‌شود گفت», and ممکن است."""
    if verb.is_modal:
        is_personal = bool(verb.chain[0].ending) and not verb.impersonal
        return Modal(MODALS.get(verb.chain[0].verb, "توانستن"), verb.negative, is_personal)
    if verb.is_copula and sentence.word(verb.positions[0] - 1) == "ممکن":
        return Modal("ممکن", verb.negative, personal=True)
    return None


def _governs(modal: Modal, verb: Verb, between: list[str]) -> bool:
    """A modal waits past a relative clause for a verb that it can take: «باید کتابی را که خریدی بخوانی»."""
    if _conjugated(verb)[2] == "SUBJUNCTIVE" or (verb.ambiguous and not verb.chain[-1].durative):
        return True
    if "که" in between:
        return False
    is_unrealised = modal.name == "باید" and verb.chain[-1].stem == "past"  # «باید می‌رفت»
    return is_unrealised or (verb.is_bare_stem and not modal.personal)


def _is_command(sentence: Sentence, verb: Verb, previous: Verb | None, between: list[str]) -> bool:
    """«برو» always; «بروید» where nothing calls for a subjunctive."""
    if verb.chain[-1].ending != "ید":
        return not verb.chain[-1].ending
    if not SUBORDINATORS.isdisjoint(between) or (previous and previous.name == "خواستن" and "،" not in between):
        return False
    if previous is None or not {":", "«", '"', "؛", "لطفا"}.isdisjoint(between):
        return True
    if between[:1] == ["و"]:
        return previous.form["mood"] != "SUBJUNCTIVE"
    return sentence.words[0] in SUBORDINATORS or between[:1] == ["،"] or previous.form["mood"] == "IMPERATIVE"


def _own_form(sentence: Sentence, verb: Verb) -> Form:
    form = _conjugated(verb)
    if form == PLAIN_PRESENT and verb.elements and verb.name == "داشتن":
        return SUBJUNCTIVE if sentence.words[verb.elements[-1]] in lists("fa-verbs")["dynamic_with_have"] else form
    return form


def _is_purpose(between: list[str]) -> bool:
    return between[:1] == ["تا"] or "مبادا" in between or re.search("برای(این|آن)که", "".join(between)) is not None


def _is_denied(sentence: Sentence, verb: Verb, between: list[str]) -> bool:
    """«نه خورد و نه خوابید»; but not «نه تنها»."""
    last = verb.positions[-1]
    if "نه" not in between or "تنها" in between or "فقط" in between or "بلکه" in between:
        return False
    return between[:2] == ["و", "نه"] or sentence.words[last + 1 : last + 3] == ["و", "نه"]


def _share_with_participles(sentence: Sentence, verbs: list[Verb]) -> None:
    """A bare participle takes the form of the verb that ends its chain: «باید تشکیل داده و اجرا کنند»."""
    for verb, following in reversed(list(pairwise(verbs))):
        if verb.chain[-1].ending != "ه" or sentence.word(verb.positions[-1] + 1) != "و":
            continue
        shared = following.form["mood"] == "SUBJUNCTIVE" and following.form["tense"] == "PRESENT"
        is_past_perfect = (following.form["tense"], following.form["aspect"]) == ("PAST", "PERFECTIVE")
        is_passive = following.name in BECOME and not verb.elements and len(verb.chain) == 1
        if shared or is_past_perfect or is_passive:
            verb.form |= {name: value for name, value in following.form.items() if name != "polarity"}


def _read_dari_potentials(sentence: Sentence, verbs: list[Verb]) -> None:
    """«رفته نمی‌تواند»: in Dari, توانستن may follow the participle that it governs."""
    for verb, modal in pairwise(verbs):
        if modal.name != "توانستن":
            continue
        is_last = sentence.word(modal.positions[-1] + 1) in CLAUSE_ENDS - {"که"}
        if is_last and verb.chain[-1].ending == "ه" and modal.positions[0] == verb.positions[-1] + 1:
            verb.form = attributes(NOT_FINITE, modal.negative) | {"modality": "توانستن"}


def analyse_forms(sentence: Sentence, verbs: list[Verb]) -> None:
    """Fills in each verb's form, from left to right, since a modal or a conjunct comes first."""
    previous: Verb | None = None
    waiting: Modal | None = None  # a modal whose verb is still to come
    used: Modal | None = None  # the previous verb's, which a conjunct shares
    for number, verb in enumerate(verbs):
        if verb.is_infinitive:
            verb.form = attributes(NOT_FINITE, verb.negative)
            continue
        between = sentence.words[previous.positions[-1] + 1 if previous else 0 : verb.positions[0]]
        is_conjunct = between[:1] in (["و"], ["یا"]) and SUBORDINATORS.isdisjoint(between)
        is_listed = between[:1] == ["،"] and len(between) < 3  # «بخورد، بخوابد یا برود»
        modal = waiting or (used if is_conjunct or is_listed else None)
        used = modal if modal and not verb.is_modal and _governs(modal, verb, between) else None
        if used and verb.is_bare_stem and not used.personal:
            form = NOT_FINITE
        else:
            follows_subjunctive = is_conjunct and previous is not None and previous.form["mood"] == "SUBJUNCTIVE"
            if verb.ambiguous:
                is_governed = bool(used) or follows_subjunctive or _is_purpose(between)
                verb.chain[-1] = _settled(sentence, verbs, number, verb.ambiguous, is_governed)
            form = _own_form(sentence, verb)
        if form == SUBJUNCTIVE and not used and not verb.is_modal and _is_command(sentence, verb, previous, between):
            form = IMPERATIVE
        is_negative = verb.negative or bool(used and used.negative) or _is_denied(sentence, verb, between)
        verb.form = attributes(form, is_negative)
        if used or "شاید" in between:
            verb.form["modality"] = used.name if used else "شاید"
        waiting = _as_modal(sentence, verb) or (None if used or "»" in between else waiting)
        previous = verb
    if len(verbs) > 1:
        _share_with_participles(sentence, verbs)
        _read_dari_potentials(sentence, verbs)
