"""The annotator's relation classifier: it chooses pairs, finds their signals, and labels them so that they fit."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from classifiers import Progress, no_progress
from classifiers.encoder import Encoder
from classifiers.kernels.base import Tick, key, within
from classifiers.kernels.machine import Lesson, Machine
from classifiers.relations.candidates import Pair, linked_pairs, numbered, reading_order
from classifiers.relations.decoding import Question, decode
from classifiers.relations.examples import Context, Example, labelled, posed
from classifiers.relations.picker import Picker, candidates
from classifiers.relations.presets import COSTS, KERNEL
from corpus.document import Document, Link
from corpus.errors import Refusal
from corpus.reasoning import Reasoner
from corpus.schema import RELATIONS, inverse
from corpus.text import fingerprint
from corpus.translation import gettext as _
from corpus.translation import gettext_noop

KINDS = ("events", "times")  # a machine for pairs of events, and one for pairs with a time
# A proposal raises link F1 if the chance that it is right is more than half of that F1.
FLOOR = 0.25
# The rules' share in a probability where the text states the relation: a corpus has too few «از» and «تا» to teach it.
STATED = 0.4
LEARNT = gettext_noop("links like it in the training documents")


def kind_of(example: Example) -> str:
    return KINDS[not example.joins_events]


@dataclass(frozen=True)
class RelationClassifier:
    machines: dict[str, Machine]  # by kind; where one is missing, the rules guess
    picker: Picker
    encoder: Encoder | None = None
    spread: np.ndarray | None = None  # the mean and the deviation of the encoder's dimensions

    @classmethod
    def train(
        cls,
        documents: Iterable[Document],
        *,
        starter: "RelationClassifier | None" = None,
        encoder: Encoder | None = None,
        progress: Progress = no_progress,
    ) -> "RelationClassifier":
        """Learns from parsed documents together with the starter's examples, less those from the same texts.

        A starter that has an encoder of its own lends only its choice of pairs, as its vectors mean something else.
        """
        linked = [document for document in documents if document.annotations.tlinks]
        spread = _spread(encoder, linked) if encoder and linked else None
        contexts: list[Context] = []
        taught: dict[str, list[tuple[Example, str, int]]] = {kind: [] for kind in KINDS}
        for done, document in enumerate(linked):
            progress(0.1 * done / len(linked), gettext_noop("Reading the links"))
            contexts.append(_context(document, encoder, spread))
            text = key(fingerprint(document.text))
            for example, relation in labelled(contexts[-1], document.annotations.tlinks):
                if relation in RELATIONS:
                    taught[kind_of(example)].append((example, relation, text))
        if not any(taught.values()):
            raise Refusal(_("There are no links to learn relations from."))
        texts = [text for lessons in taught.values() for _example, _relation, text in lessons]
        machines = dict(starter.machines) if starter and not starter.encoder else {}
        for kind, (first, length) in zip(KINDS, ((0.1, 0.5), (0.6, 0.2)), strict=True):
            if taught[kind]:
                tick = within(lambda share: progress(share, gettext_noop("Training the relation SVM")), first, length)
                machines[kind] = _trained(taught[kind], machines.get(kind), texts, tick)

        def watched() -> Iterator[Context]:
            for done, context in enumerate(contexts):
                progress(0.8 + 0.2 * done / len(contexts), gettext_noop("Learning which pairs get linked"))
                yield context

        picker = (starter.picker if starter else Picker.by_guideline()).taught(watched())
        return cls(machines, picker, encoder, spread)

    def propose(self, document: Document) -> list[Link]:
        """New links for a parsed document. They contradict neither each other nor those that it has."""
        context, linked = _context(document, self.encoder, self.spread), linked_pairs(document.annotations)
        open_ = [example for example in candidates(context) if frozenset((example.a.id, example.b.id)) not in linked]
        signalled = [example.signal is not None for example in open_]  # a signal with no link would be a finding
        chances = zip(open_, np.maximum(self.picker.chances(open_), signalled), strict=True)
        likely = [(example, float(chance)) for example, chance in chances if chance >= FLOOR]
        links = [Link("", e.a.id, e.b.id, "", e.signal.id if e.signal else None) for e, _chance in likely]
        questions = [q._replace(chance=c) for q, (_e, c) in zip(self._questions(context, links), likely, strict=True)]
        answers = decode(questions, Reasoner(document.annotations), FLOOR).values()
        in_order = sorted(answers, key=lambda link: reading_order(context, Pair(link.source, link.target)))
        return numbered(in_order, document.annotations)

    def relate(self, document: Document) -> Document:
        """The parsed document with each TLINK's relation predicted anew. Their old relations are not looked at."""
        annotations = document.annotations
        questions = self._questions(_context(document, self.encoder, self.spread), annotations.tlinks)
        reasoner = Reasoner(replace(annotations, links={}))
        answers, links = decode(questions, reasoner), dict(annotations.links)
        for number, (link, _options, _chance) in enumerate(questions):
            if number not in answers:  # no relation that the model knows would fit
                implied = reasoner.implied(link.source, link.target)
                answers[number] = replace(link, relation=implied or "VAGUE", confidence=None)
            links[link.id] = answers[number]
        return document.with_annotations(replace(annotations, links=links))

    def _questions(self, context: Context, links: Sequence[Link]) -> list[Question]:
        examples = [posed(context, context.marks[link.source], context.marks[link.target]) for link in links]
        questions = {}
        for kind, machine in self.machines.items():
            numbers = [number for number, example in enumerate(examples) if kind_of(example) == kind]
            rows = machine.probabilities(KERNEL.encode([examples[number] for number in numbers]))
            labels = machine.labels.tolist()
            for number, row in zip(numbers, rows.tolist(), strict=True):
                questions[number] = _by_model(links[number], examples[number], dict(zip(labels, row, strict=True)))
        return [questions.get(number) or _by_rule(link, examples[number]) for number, link in enumerate(links)]

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        spread = {} if self.spread is None else {"spread": self.spread}
        files = {kind: machine.arrays() for kind, machine in self.machines.items()}
        files["pairs"] = {"keys": self.picker.keys, "weights": self.picker.weights, **spread}
        for kind in KINDS:
            (folder / f"{kind}.npz").unlink(missing_ok=True)
        for name, arrays in files.items():
            np.savez_compressed(folder / f"{name}.npz", allow_pickle=False, **arrays)

    @classmethod
    def load(cls, folder: Path, encoder: Encoder | None = None) -> "RelationClassifier":
        """`encoder` is the one that it was trained with, if any."""
        pairs, paths = _read(folder / "pairs.npz"), {kind: folder / f"{kind}.npz" for kind in KINDS}
        machines = {kind: Machine.of(KERNEL, _read(path)) for kind, path in paths.items() if path.exists()}
        spread = pairs.get("spread")
        if spread is not None and encoder is None:
            raise Refusal(_("This relation model was trained with an encoder, and needs it."))
        return cls(machines, Picker(pairs["keys"], pairs["weights"]), None if spread is None else encoder, spread)


def _read(path: Path) -> dict[str, np.ndarray]:
    with np.load(path, allow_pickle=False) as arrays:
        return dict(arrays)


def _trained(taught: list[tuple[Example, str, int]], starter: Machine | None, texts: list[int], tick: Tick) -> Machine:
    examples, relations, groups = zip(*taught, strict=True)
    lesson = Lesson(KERNEL.encode(examples, within(tick, 0, 0.3)), np.array(relations), np.array(groups))
    return Machine.train(KERNEL, lesson, *COSTS, starter=starter, replaced=texts, tick=within(tick, 0.3, 0.7))


def _spread(encoder: Encoder, documents: list[Document]) -> np.ndarray:
    """A few of an encoder's dimensions dwarf the rest, so each is standardised."""
    sample = np.concatenate([encoder.vectors(document)[:500] for document in documents[:100]])
    return np.stack((sample.mean(0), sample.std(0) + 1e-3))


def _context(document: Document, encoder: Encoder | None, spread: np.ndarray | None) -> Context:
    if encoder is None or spread is None:
        return Context(document)
    return Context(document, (encoder.vectors(document) - spread[0]) / spread[1])


def _by_model(link: Link, example: Example, chances: dict[str, float]) -> Question:
    if example.guess.is_stated and example.guess.relation in chances:
        chances = {relation: (1 - STATED) * chance for relation, chance in chances.items()}
        chances[example.guess.relation] += STATED
    likeliest = sorted(chances, key=lambda relation: -chances[relation])
    forwards = example.a.id == link.source
    options = {relation if forwards else inverse(relation): chances[relation] for relation in likeliest}
    return Question(replace(link, origin="model", confirmed=False, reason=LEARNT), options)


def _by_rule(link: Link, example: Example) -> Question:
    relation, reason = example.guess if example.a.id == link.source else example.guess.inverted()
    return Question(replace(link, origin="rule", confirmed=False, reason=reason), {relation: None})
