"""Which pairs an annotator would link: a logistic model that starts from the guideline and learns a corpus's habits."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from sys import intern

import numpy as np

from classifiers.kernels.base import key
from classifiers.kernels.flat import Sets, places_among
from classifiers.relations.candidates import linked_pairs, ordered
from classifiers.relations.examples import Context, Example
from corpus.analysis import ROOT
from corpus.document import Mark

WINDOW = 8  # marks: how far apart two of a sentence may be, if the guideline does not ask for them
STIFFNESS = 2.0  # how strongly weights are held to those that training starts from
ASKED_FOR, ALWAYS = "asked for", "always"


def candidates(context: Context) -> list[Example]:
    """The guideline's pairs and those that an annotator might link instead. Their number is linear in the text."""
    pairs = {(a.id, b.id) for one, other in _possible(context) for a, b in [ordered(one, other)] if a is not b}
    pairs.update(pair[:2] for pair in context.guideline.values())
    return [Example(context, context.marks[a], context.marks[b]) for a, b in sorted(pairs)]


def _possible(context: Context) -> Iterator[tuple[Mark, Mark]]:
    main = context.once(_main_ids)
    leading = []
    for marks in filter(None, context.by_sentence):
        for place, mark in enumerate(marks):
            following = marks[place + 1 : place + 1 + WINDOW]
            yield from ((mark, other) for other in following if context.path(mark, other).length <= 4)
        clauses = [m for m in marks if m.tag == "EVENT" and (m.id in main or context.is_finite(m))]
        leading.append(sorted(clauses, key=lambda event: _depth(context, event))[:3])
    for earlier, later in pairwise(leading):
        yield from product(earlier, later)
    if context.creation_time:
        yield from product((event for events in leading for event in events), [context.creation_time])


def _depth(context: Context, mark: Mark) -> int:
    """How many events are above it, not counting those that it is coordinated with."""
    words = context.upwards(context.word(mark))
    return sum(context.tokens[word].deprel != "conj" and above in context.mark_at for word, above in pairwise(words))


def _standing(context: Context, id: str) -> list[str]:
    """One end's place in its sentence, from coarse to fine."""
    mark = context.marks[id]
    if (word := context.word(mark)) == ROOT:
        return ["creation"] * 4
    kind = "finite" if context.is_finite(mark) else mark.attrs.get("pos", mark.tag)
    clauses = [other for other in context.by_sentence[context.sentence(mark)] if context.is_finite(other)]
    order = f"{mark in clauses[:1]}/{mark in clauses[-1:]}"
    governor = context.governor.get(id)
    return [
        f"{kind}/{min(_depth(context, mark), 2)}/{id in context.once(_main_ids)}",
        f"{kind}/{context.tokens[word].deprel}/{id in context.signal_of}",
        f"{mark.attrs.get('class', mark.attrs.get('type'))}/{mark.attrs.get('mood')}/{mark.attrs.get('polarity')}",
        f"{order}/{context.quoted[word]}/{governor and governor.attrs.get('class')}",
    ]


def _main_ids(context: Context) -> set[str]:
    return {event.id for event in context.main_events}


def features(example: Example) -> list[str]:
    context, a, b, (rising, top, falling) = example.layout, example.a, example.b, example.path
    kind = "creation" if b.is_creation_time else "apart" if top == ROOT else f"{a.tag}-{b.tag}"
    reason = example.asked_for.reason if example.asked_for else ""
    first, second = context.once(_standing, a.id), context.once(_standing, b.id)
    between = sum(word in context.mark_at for word in (*rising, top, *falling) if word not in example.words)
    roles = [[context.tokens[word].deprel for word in side] for side in (rising, falling)]
    shape = f"{min(len(rising), 3)}/{min(len(falling), 3)}"
    facts = [
        reason,
        f"{reason}/{min(between, 2)}/{bool(rising)}/{bool(falling)}",
        f"shape={shape}/{min(between, 2)}",
        f"roles={roles}",
        f"top roles={[side[-1:] for side in roles]}",
        f"apart={min(abs(context.rank.get(a.id, 0) - context.rank.get(b.id, 0)), 6) if kind != 'creation' else 0}",
        f"both={first[0]}+{second[0]}",
        f"classes={a.attrs.get('class')}+{b.attrs.get('class')}",
        *(f"{side}.{n}={fact}" for side, facts in enumerate((first, second)) for n, fact in enumerate(facts)),
        *(f"{side}={facts[1]}/{bool(reason)}" for side, facts in enumerate((first, second))),
    ]
    return [ALWAYS, *[ASKED_FOR] * bool(reason), *(f"{kind}:{fact}" for fact in facts)]


@dataclass(frozen=True)
class Picker:
    keys: np.ndarray  # of features, sorted
    weights: np.ndarray

    @classmethod
    def by_guideline(cls) -> "Picker":
        keys, weights = zip(*sorted({key(ALWAYS): -2.5, key(ASKED_FOR): 3.5}.items()), strict=True)
        return cls(np.array(keys), np.array(weights))

    def _weights_of(self, keys: np.ndarray) -> np.ndarray:
        return np.append(self.weights, 0)[places_among(keys, self.keys)]

    def chances(self, examples: list[Example]) -> np.ndarray:
        """For each pair, the probability that it gets a link."""
        sets = Sets.of([features(example) for example in examples])
        return _logistic(np.add.reduceat(self._weights_of(sets.keys)[sets.members], sets.starts[:-1]))

    def taught(self, contexts: Iterable[Context]) -> "Picker":
        """A picker that also fits these documents' links."""
        from scipy.optimize import minimize
        from scipy.sparse import csr_array

        parts, answers = [], []
        for context in contexts:
            examples, linked = candidates(context), linked_pairs(context.document.annotations)
            parts += [tuple(map(intern, features(example))) for example in examples]
            answers += [frozenset((example.a.id, example.b.id)) in linked for example in examples]
        if not parts:
            return self
        sets, wanted = Sets.of(parts), np.array(answers)
        table = csr_array((np.ones(len(sets.members)), sets.members, sets.starts))
        start = self._weights_of(sets.keys)

        def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
            logits, pull = table @ weights, weights - start
            surprise = np.logaddexp(0, np.where(wanted, -logits, logits)).sum()
            return surprise + STIFFNESS / 2 * pull @ pull, (_logistic(logits) - wanted) @ table + STIFFNESS * pull

        learnt = minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": 1e-5}).x
        keys = np.union1d(self.keys, sets.keys)
        weights = self._weights_of(keys)
        weights[np.searchsorted(keys, sets.keys)] = learnt
        return Picker(keys, weights.astype(np.float32))


def _logistic(logits: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(logits / 2)
