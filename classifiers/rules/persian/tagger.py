"""Puts the Persian rules together. Verbs claim their words first, then predicates, then nouns."""

from collections.abc import Iterator, Sequence

from classifiers.lexicon import is_transitive
from classifiers.lexicon.conjugation import readings
from classifiers.rules.persian import nouns
from classifiers.rules.persian.classes import Clause, noun_class, predicate_class, verb_class
from classifiers.rules.persian.compounds import gather_elements
from classifiers.rules.persian.elements import MAKE
from classifiers.rules.persian.predicates import (
    changeable_state,
    has_enclitic_copula,
    is_deverbal_adjective,
    predicate_of,
)
from classifiers.rules.persian.verb_form import NOT_FINITE, PLAIN_PRESENT, analyse_forms, attributes
from classifiers.rules.persian.verbs import BECOME, Verb, find_verbs
from classifiers.rules.persian.words import without_copula
from classifiers.rules.sentence import Extent, Found, Sentence
from classifiers.rules.vocabulary import lists
from corpus.analysis import Token
from corpus.translation import gettext_noop

VERB = gettext_noop("A verb")
COMPOUND_VERB = gettext_noop("A compound verb, with its non-verbal element")
SHARED_VERB = gettext_noop("It shares the light verb that follows")
INFINITIVE = gettext_noop("An infinitive")
DEVERBAL = gettext_noop("An adjective made from a passive verb")
PREDICATE = gettext_noop('The predicate of "to be", for a state that can change')
MAY_BE_NOUNS = frozenset({"NOUN", "ADJ", "PROPN", "VERB"})


class PersianSentence(Sentence):
    def __init__(self, tokens: Sequence[Token], first: int) -> None:
        super().__init__(tokens, first)
        self.verbs = find_verbs(self)
        self.verb_at = {at: verb for verb in self.verbs for at in verb.positions}
        self.copula_of: dict[int, Verb] = {}
        start, claimed = 0, {at for verb in self.verbs for at in verb.extent}
        for verb in self.verbs:
            if verb.is_copula:
                self._find_predicate(verb, start)
            elif not verb.is_modal:
                gather_elements(self, verb, start, claimed)
            claimed.update(verb.elements)
            if not verb.is_infinitive and not is_deverbal_adjective(self, verb):
                start = verb.positions[-1] + 1
        analyse_forms(self, self.verbs)
        self.shared = {extent[-1]: verb for verb in self.verbs for extent in verb.sharers}

    def _find_predicate(self, copula: Verb, start: int) -> None:
        if (at := predicate_of(self, copula, start)) is None or not self.words[at].isalnum():
            return
        if copula.is_infinitive:
            copula.elements = [at]
            return
        conjuncts = [other for other in self.dependents(at, "conj") if start <= other < copula.positions[0]]
        if self.word(at - 1) == "و" and at - 2 >= start and self.tags[at - 2] == "ADJ":
            conjuncts.append(at - 2)
        self.copula_of |= dict.fromkeys([at, *conjuncts], copula)

    def events(self) -> Iterator[Found]:
        taken: set[int] = set()
        for found in (*self._verb_events(), *self._predicate_events()):
            if taken.isdisjoint(found.extent):
                taken.update(found.extent)
                yield found
        taken.update(self.verb_at)
        for at in reversed([at for at, tag in enumerate(self.tags) if tag in MAY_BE_NOUNS and at not in taken]):
            if at not in taken and (noun := self._noun_event(at)) and taken.isdisjoint(noun.extent):
                taken.update(noun.extent)
                yield noun

    def _verb_events(self) -> Iterator[Found]:
        for verb in self.verbs:
            if verb.is_infinitive:
                yield Found(verb.extent, INFINITIVE)
            elif is_deverbal_adjective(self, verb):
                yield Found(verb.extent, DEVERBAL)
            elif not verb.is_copula and not verb.is_modal:
                yield Found(verb.extent, COMPOUND_VERB if verb.elements or verb.fused_element else VERB)
            for extent in verb.sharers:
                yield Found(extent, SHARED_VERB)

    def _predicate_events(self) -> Iterator[Found]:
        for at in self.copula_of:
            if extent := changeable_state(self, at):
                yield Found(extent, PREDICATE)
        deverbal = lists("fa-adjectives")["deverbal"]
        for at, word in enumerate(self.words):
            if word in deverbal:
                yield Found((at,), DEVERBAL)
            elif without_copula(word) and at not in self.verb_at and has_enclitic_copula(self, at):
                yield Found((at,), PREDICATE)

    def _noun_event(self, at: int) -> Found | None:
        word, first = self.words[at], nouns.noun_start(self, at)
        reason = nouns.look_up(word).reason
        if first < at:
            reason = nouns.look_up("".join(self.words[first : at + 1])).reason or reason
        elif self.tags[at] in ("ADJ", "PROPN") and not (reason and nouns.is_surely_a_noun(word)):
            return None
        if not reason and nouns.depends_on_context(word):
            reason = nouns.by_context.reason(self, at)
        if not reason or nouns.names_no_action_here(self, first, at):
            return None
        return Found(tuple(range(first, at + 1)), reason)

    def _verb_in(self, extent: Extent) -> Verb | None:
        """The verb that an extent holds or shares. Its auxiliaries and its modal give way to the verb itself."""
        held = [self.verb_at[at] for at in extent if at in self.verb_at]
        for verb in held:
            if verb.is_infinitive or not (verb.is_copula or verb.is_modal):
                return verb
        if extent[-1] in self.shared:
            return self.shared[extent[-1]]
        if held:
            return held[-1] if all(at in self.verb_at for at in extent) else None
        return self._overlooked_verb(extent)

    def _overlooked_verb(self, extent: Extent) -> Verb | None:
        """A word that the rules took for something else, though an extent ends on it as on a verb: «فریاد کشید»."""
        last = extent[-1]
        forms = readings(self.words[last])
        if not forms or not forms[0].frequency or last in self.copula_of or self.tags[last] == "PROPN":
            return None
        if nouns.is_action("".join(self.words[at] for at in extent)) or self.tags[extent[0]] == "ADP":
            return None
        if len(extent) == 1 and nouns.is_surely_a_noun(self.words[last]):
            return None
        verb = Verb([last], [forms[0]], forms[0].preverb, forms[0].infinitive)
        analyse_forms(self, [verb])
        return verb

    def _elements(self, extent: Extent, verb: Verb) -> tuple[str, ...]:
        """The dictionary forms of the extent's non-verbal words."""
        own = [at for at in extent if at not in self.verb_at and at not in verb.positions and at != verb.progressive]
        words = [self.words[at] for at in own]
        if len(words) == 1 and (noun := nouns.look_up(words[0])).reason:
            return (noun.lemma,)
        return (*words, verb.fused_element) if verb.fused_element else tuple(words)

    def _clause_after(self, verb: Verb) -> Clause:
        last = verb.positions[-1]
        if self.word(last + 1) == "تا" or (verb.name == "آمدن" and verb.form["aspect"] != "PERFECTIVE"):
            return "purpose"  # «آمد که ببیند» reports nothing, as «در گزارش آمده است که» does
        later = [self.roles[child] for at in verb.positions for child in self.children[at] if child > last]
        return "complement" if "ccomp" in later or self.word(last + 1) in (":", "که", "«", '"') else "none"

    def _verb_class(self, extent: Extent, verb: Verb) -> str:
        if verb.name == "خواستن":  # «از او خواست» asks; without از, it only wants
            obliques = [at for own in verb.positions for at in self.dependents(own, "obl:arg")]
            if any(self.words[case] == "از" for at in obliques for case in self.dependents(at, "case")):
                return "I_ACTION"
        return verb_class(self._elements(extent, verb), verb.name, self._clause_after(verb))

    def _part_of_speech(self, extent: Extent) -> str:
        if self.tags[extent[0]] == "ADP" and not nouns.is_action(self.words[extent[0]]):
            return "PREPOSITION"
        at = next((at for at in extent if at in self.copula_of), extent[0])
        word = self.words[at]
        if word in lists("fa-adjectives")["deverbal"]:
            return "ADJECTIVE"
        if has_enclitic_copula(self, at) or (word in lists("fa-adjectives")["states"] and not nouns.is_action(word)):
            return "ADJECTIVE"
        if self.tags[at] == "ADJ" and len(extent) == 1 and not nouns.is_surely_a_noun(word):
            return "ADJECTIVE"
        return "NOUN" if any(self.words[at].isalpha() for at in extent) else "OTHER"

    def _copula_for(self, extent: Extent, pos: str) -> Verb | None:
        if own := [self.copula_of[at] for at in extent if at in self.copula_of]:
            return own[0]
        following = next((verb for verb in self.verbs if verb.positions[-1] >= extent[-1]), None)
        is_predicate = pos == "PREPOSITION" or (pos == "ADJECTIVE" and self.roles[extent[0]] != "amod")
        return following if following and following.is_copula and is_predicate else None

    def _is_denied(self, extent: Extent) -> bool:
        """«عدم حمایت»."""
        return self.word(extent[0] - 1) == "عدم"

    def describe(self, extent: Extent) -> dict[str, str]:
        if verb := self._verb_in(extent):
            name = self._verb_class(extent, verb)
            if is_deverbal_adjective(self, verb):
                return {"class": name, "pos": "ADJECTIVE", **attributes(NOT_FINITE, verb.negative)}
            return {"class": name, "pos": "NOUN" if verb.is_infinitive else "VERB", **verb.form}
        pos, lemma = self._part_of_speech(extent), self.lemma(extent)
        copula = self._copula_for(extent, pos)
        if pos == "NOUN" and (copula is None or nouns.is_action(lemma)):
            return {"class": noun_class(lemma), "pos": pos, **attributes(NOT_FINITE, self._is_denied(extent))}
        form = attributes(PLAIN_PRESENT if has_enclitic_copula(self, extent[-1]) else NOT_FINITE)
        return {"class": predicate_class(lemma), "pos": pos, **(copula.form if copula else form)}

    def lemma(self, extent: Extent) -> str:
        if verb := self._verb_in(extent):
            return "".join(self._elements(extent, verb)) + verb.name
        word = "".join(self.words[at] for at in extent if at not in self.verb_at)
        if has_enclitic_copula(self, extent[-1]):
            return without_copula(word) or word
        return word if word in lists("fa-adjectives")["states"] else nouns.look_up(word).lemma

    def voice(self, extent: Extent) -> str:
        if not (verb := self._verb_in(extent)):
            return "none"
        elements = self._elements(extent, verb)
        if verb.is_passive or (verb.name in BECOME and any(map(nouns.is_action, elements))):
            return "passive"
        objects = [child for at in verb.positions for child in self.dependents(at, "obj") if child not in extent]
        usually = is_transitive("".join(elements) + verb.name, "fa")
        return "transitive" if objects or usually or (usually is None and verb.name in MAKE) else "intransitive"
