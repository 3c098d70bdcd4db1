"""Finds each verb with its auxiliaries: «برنخواهد گشت», «ساخته شده بود», «داشت … می‌رفت»."""

from dataclasses import dataclass, field

from classifiers.lexicon.conjugation import PREVERBS, VerbForm, readings
from classifiers.lexicon.treebank import compound_count, usage
from classifiers.rules.persian.words import (
    BE,
    Verbal,
    as_unlisted_verb,
    as_verb,
    is_bare_past,
    is_compound_noun,
    is_future_auxiliary,
)
from classifiers.rules.sentence import Sentence
from classifiers.rules.vocabulary import lists

BECOME = ("شدن", "گردیدن", "گشتن")
MODALS = {"بایستن": "باید", "توانستن": "توانستن"}
CLAUSE_ENDS = frozenset(
    {"", ".", "،", ",", "؛", ":", "!", "؟", "?", "»", '"', ")", "و", "که", "تا", "اما", "ولی", "یا"}
)


@dataclass(slots=True)
class Verb:
    positions: list[int]  # of the verb and its auxiliaries, which stand together
    chain: list[VerbForm]  # the verb first, then its passive and perfect auxiliaries
    preverb: str = ""
    name: str = ""  # its infinitive, with the preverb
    fused_element: str = ""
    future: VerbForm | None = None
    ambiguous: VerbForm | None = None  # the other tense that its last word can be: «می‌خورد»
    progressive: int | None = None  # where its داشتن stands
    impersonal: bool = False  # the modal شدن of «می‌شود گفت»
    elements: list[int] = field(default_factory=list)  # the non-verbal part of a compound
    sharers: list[tuple[int, ...]] = field(default_factory=list)  # the «بررسی» of «بررسی و تصویب کرد»
    form: dict[str, str] = field(default_factory=dict)  # tense, aspect, mood, polarity and modality

    @property
    def is_copula(self) -> bool:
        return self.chain[0].verb == BE

    @property
    def is_modal(self) -> bool:
        return self.impersonal or self.chain[0].verb in MODALS

    @property
    def is_infinitive(self) -> bool:
        return self.chain[-1].stem == "infinitive"

    @property
    def is_passive(self) -> bool:
        return len(self.chain) > 1 and self.chain[1].verb in BECOME

    @property
    def is_bare_stem(self) -> bool:
        """As after a modal, in «باید رفت»."""
        last = self.ambiguous if self.ambiguous and self.ambiguous.stem == "past" else self.chain[-1]
        return last.stem == "past" and not last.ending and not last.durative and last.verb != BE and not self.future

    @property
    def negative(self) -> bool:
        return any(form.negative for form in self.chain) or bool(self.future and self.future.negative)

    @property
    def extent(self) -> tuple[int, ...]:
        extent = {*self.positions, *self.elements}
        return tuple(sorted(extent if self.progressive is None else {self.progressive, *extent}))


def _is_auxiliary(part: tuple[VerbForm, ...]) -> bool:
    return part[0].verb == BE or (part[0].verb in BECOME and not part[0].preverb)


def _is_spoken_present(word: str) -> bool:
    """«می‌کنن», «نمی‌دونه»."""
    return word.endswith(("ن", "ه")) and any(form.durative and form.stem == "present" for form in readings(word)[:1])


def _is_colloquial(sentence: Sentence) -> bool:
    return any(word in lists("fa-verbs")["colloquial"] or _is_spoken_present(word) for word in sentence.words)


def _stands_as_a_noun(sentence: Sentence, at: int, form: VerbForm) -> bool:
    """«نشست فردا برگزار شد», «بازداشت و منتقل کردند»."""
    following = sentence.word(at + 1)
    if following == "و":
        return bool(form.preverb) and usage(sentence.words[at]).predicative > 2
    opens_clause = at == 0 or sentence.tags[at - 1] in ("AUX", "SCONJ", "DET")
    return opens_clause and following not in CLAUSE_ENDS


def _reads_as_verb(sentence: Sentence, at: int, verbal: Verbal) -> bool:
    """For a word that is only sometimes a verb: «داد», «رفت», «ساخته»."""
    word, following = sentence.words[at], sentence.word(at + 1)
    after, best = as_verb(following), verbal.parts[0][0]
    if is_future_auxiliary(sentence.word(at - 1)):
        return True
    if best.stem == "present" and not best.prefix and not best.frequency:  # «میزم»
        return False
    if best.stem == "present" and not best.prefix and not best.ending:  # «کن» is also Cannes
        return compound_count(sentence.word(at - 1), best.verb) > 0 or (
            following in CLAUSE_ENDS and sentence.tags[at] == "VERB"
        )
    seen = usage(word)
    if seen.noun > seen.verb and not best.ending and _stands_as_a_noun(sentence, at, best):
        return False
    is_only_a_verb = best.frequency > 3 and sum(seen) == seen.verb and len(word) > 3
    if is_only_a_verb and following in CLAUSE_ENDS and sentence.tags[at] != "PROPN" and sentence.tag(at - 1) != "DET":
        return True
    if (
        best.frequency > 10 and len(word) > 3 and sum(seen) < 4 and _is_colloquial(sentence)
    ):  # the parser hardly knows «دارن» or «بذار»
        return True
    if best.ending == "های" or not best.frequency:
        is_last = following in CLAUSE_ENDS or (best.ending == "ه" and after is not None and after.certain)
        return is_last and sentence.tags[at] == "VERB"
    if word in lists("fa-verbs")["stative_participles"] and after and after.parts[0][0].verb == BE:
        return bool(sentence.dependents(at, "obj", "compound:lvc"))
    if best.stem == "participle" and after and after.certain and _is_auxiliary(after.parts[0]):
        return word not in lists("fa-adjectives")["states"] or after.parts[0][0].verb != BE
    if sentence.tag(at - 1) == "ADP" and sentence.words[at - 1] not in ("را", *PREVERBS):
        return False
    ends_sentence = following in (".", "!", "؟") and best.frequency > 20 and best.stem != "participle"
    return sentence.tags[at] in ("VERB", "AUX") or (ends_sentence and bool(best.ending or best.stem == "past"))


def _is_half_a_noun(sentence: Sentence, at: int) -> bool:
    """«گفت و گو», «رفت و آمد»; and the first word of «دیدن کرد», «داد خواهد زد» or «یافت می‌شود»."""
    if (word := sentence.words[at]) in lists("fa-verbs")["also_nouns"]:
        following = as_verb(sentence.word(at + 1 + is_future_auxiliary(sentence.word(at + 1))))
        if following and word + following.parts[0][0].verb in lists("fa-verbs")["verbal_elements"]:
            return True
        if word != "دیدن" and sentence.word(at - 1) in ("به", "از", "با"):
            return True
    for first in (at, at - 2):
        if sentence.word(first + 1) == "و" and is_compound_noun("".join(sentence.words[first : first + 3])):
            return True
    return False


def _as_said(sentence: Sentence, at: int, verbal: Verbal) -> Verbal:
    """In colloquial text, the «رفتن» that ends a clause is «رفتند»."""
    form = verbal.parts[-1][0]
    if (
        form.ending != "ن"
        or sentence.word(at + 1) not in CLAUSE_ENDS
        or sentence.word(at - 1) in ("به", "از", "برای", "واسه")
    ):
        return verbal
    if not _is_colloquial(sentence):
        return verbal
    return verbal._replace(parts=(*verbal.parts[:-1], (form._replace(stem="past", ending="ند"),)))


def _verbals(sentence: Sentence) -> dict[int, Verbal]:
    found = {}
    for at, word in enumerate(sentence.words):
        verbal = as_verb(word) or (as_unlisted_verb(word) if sentence.tags[at] == "VERB" else None)
        if verbal and not _is_half_a_noun(sentence, at) and (verbal.certain or _reads_as_verb(sentence, at, verbal)):
            found[at] = _as_said(sentence, at, verbal)
    return found


def _choose(forms: tuple[VerbForm, ...]) -> tuple[VerbForm, VerbForm | None]:
    """The likeliest reading, and its rival in the other tense. A present with no prefix is the rarer one."""
    best = forms[0]
    if len(forms) == 1:
        return best, None
    rivals = (form for form in forms if {form.stem, best.stem} == {"past", "present"})
    # «گردید» is a past, or a present said to "you", of verbs that are listed apart.
    rival = next((f for f in rivals if f.verb == best.verb or (best.ending == "ید" and not best.prefix)), None)
    if rival and best.stem == "present" and not rival.durative:
        return rival, best
    return best, rival


def _is_future(form: VerbForm) -> bool:
    return form.verb == "خواستن" and form.stem == "present" and form.prefix in ("", "ن")


def _gather(start: int, verbals: dict[int, Verbal]) -> Verb:
    """The verb that begins here: a participle goes on to its auxiliaries, and خواهد to its verb."""
    parts = list(verbals[start].parts)
    positions = [start]

    def next_part() -> tuple[VerbForm, ...]:
        following = verbals.get(positions[-1] + 1)
        return parts[0] if parts else following.parts[0] if following and not following.element else ()

    def take() -> tuple[VerbForm, ...]:
        if not parts:
            positions.append(positions[-1] + 1)
            parts.extend(verbals[positions[-1]].parts)
        return parts.pop(0)

    verb = Verb(positions, [], fused_element=verbals[start].element)
    if len(parts) > 1 and parts[0][0].verb == "داشتن" and parts[0][0].ending != "ه":
        verb.progressive, parts = start, parts[1:]
    while True:
        form, verb.ambiguous = _choose(take())
        verb.preverb = verb.preverb or form.preverb
        if _is_future(form) and (stem := next(filter(is_bare_past, next_part()), None)):
            take()
            verb.future, verb.ambiguous, verb.preverb = form, None, verb.preverb or stem.preverb
            verb.chain.append(stem)
            return verb
        verb.chain.append(form)
        following = next_part() if form.ending == "ه" else ()
        if not following or not (_is_auxiliary(following) or _is_future(following[0])):
            return verb


def _is_progressive(sentence: Sentence, have: Verb, verb: Verb) -> bool:
    """«دارد می‌رود», «داشت نامه را می‌نوشت»; but not «آنچه دارد می‌بخشد»."""
    own, at = have.chain[0], have.positions[0]
    if have.name != "داشتن" or own.prefix or have.future or own.stem not in ("past", "present"):
        return False
    forms = [form for form in (verb.chain[-1], verb.ambiguous) if form and form.prefix == "می"]
    if not any((form.stem, form.ending) == (own.stem, own.ending) for form in forms) or verb.is_modal:
        return False
    if not CLAUSE_ENDS.isdisjoint(sentence.words[at + 1 : verb.positions[0]]):
        return False
    before = sentence.words[max(at - 2, 0) : at]
    if "آنچه" in before or "هرچه" in before or (before[-1:] == ["که"] and sentence.roles[at] != "aux"):
        return False
    return sentence.roles[at] == "aux" or not sentence.dependents(at, "obj", "compound:lvc", "mark")


def _may_be_impersonal(become: Verb) -> bool:
    """می‌شود, نمی‌شد, بشود."""
    form = become.chain[-1]
    return form.ending in ("", "د") and (form.durative or form.prefix == "ب")


def find_verbs(sentence: Sentence) -> list[Verb]:
    verbals = _verbals(sentence)
    verbs: list[Verb] = []
    for start in verbals:
        previous = verbs[-1] if verbs else None
        if previous and start <= previous.positions[-1]:
            continue
        verb = _gather(start, verbals)
        verb.name = verb.preverb + verb.chain[0].verb
        if _has_detached_preverb(sentence, verb):
            verb.positions.insert(0, start - 1)
            verb.preverb = sentence.words[start - 1]
            verb.name = verb.preverb + verb.name
        if previous and _is_progressive(sentence, previous, verb):
            verb.progressive = verbs.pop().positions[0]
            if verb.ambiguous and verb.ambiguous.stem == previous.chain[0].stem:
                verb.chain[-1] = verb.ambiguous
            verb.ambiguous = None
        elif previous and previous.name == "شدن" and _may_be_impersonal(previous) and verb.is_bare_stem:
            between = sentence.words[previous.positions[-1] + 1 : start]
            takes_complement = sentence.dependents(previous.positions[0], "xcomp", "compound:lvc")
            previous.impersonal = not between or (CLAUSE_ENDS.isdisjoint(between) and not takes_complement)
        verbs.append(verb)
    return verbs


def _has_detached_preverb(sentence: Sentence, verb: Verb) -> bool:
    """«باز گشت», «در می‌آورد»; but not «در رفتن به مدرسه»."""
    word = sentence.word(verb.positions[0] - 1)
    if verb.preverb or word not in PREVERBS or (word == "بر" and sentence.word(verb.positions[0] - 2) == "در"):
        return False
    is_listed = word + verb.name in lists("fa-verbs")["prefixed"]
    return is_listed and (not verb.is_infinitive or word not in ("در", "بر") or verb.name in ("آمدن", "آوردن"))
