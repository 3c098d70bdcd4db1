"""The trained tagger. It decides which tokens are in events, joins them into whole events, and describes those."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace

from classifiers import Progress, no_progress, within
from classifiers.encoder import Encoder
from classifiers.events import questions
from classifiers.events.clues import FIRST, OUTSIDE, Clues
from classifiers.events.lessons import Lesson, blind, from_annotations
from classifiers.events.linear import Examples, Linear, Penalty
from classifiers.rules import WordLists
from classifiers.rules.times import describe_time
from corpus.document import Document, Language, Mark, MarkTag
from corpus.errors import Refusal
from corpus.text import fingerprint
from corpus.translation import gettext as _
from corpus.translation import gettext_noop

FEWEST_EVENTS = 20
LIKELY = 0.45  # the chance from which a token is taken; F1 is highest with a threshold near half of itself
PENALTIES: dict[str, Penalty] = {
    "token": Penalty(3, 0.35),
    "join": Penalty(2, 1.2),
    "class": Penalty(5, 2.5),
    **dict.fromkeys(questions.FORM, Penalty(2)),
    **{tag: Penalty(2, rarest=2) for tag in questions.PLACED_TAGS},
}
BLIND_SHARES = {"token": 0.5, "class": 0.35}
LEARNT = gettext_noop("learnt from labelled documents")


class Description(msgspec.Struct):
    lang: Language
    encoder: str | None
    has_teacher: bool
    signature: list[float] = []


class Tagger:
    """A linear model for each of the questions in `classifiers.events.questions`.

    A starter carries the `teacher` that it learnt from, which needs an encoder. Training with that encoder goes on
    from the teacher, whose `signature` recognises the encoder under any name.
    """

    def __init__(
        self, lang: Language, models: dict[str, Linear], encoder: Encoder | None = None, teacher: "Tagger | None" = None
    ) -> None:
        self.lang, self.models, self.encoder, self.teacher = lang, models, encoder, teacher
        self.labels = questions.labels_of(lang)
        self.signature: list[float] = []

    @classmethod
    def blank(cls, lang: Language, encoder: Encoder | None = None) -> "Tagger":
        """One that repeats the rules."""
        return cls(
            lang, {name: Linear.blank(len(labels)) for name, labels in questions.labels_of(lang).items()}, encoder
        )

    @classmethod
    def train(
        cls,
        documents: Sequence[Document],
        *,
        starter: "Tagger | None" = None,
        encoder: Encoder | None = None,
        known: Container[str] = (),
        progress: Progress = no_progress,
    ) -> "Tagger":
        """From parsed documents of one language, in each of which all events are marked.

        `known` has the fingerprints of the starter's own texts. The rules were written with those at hand and look
        better on them than they are, so they must not add to the trust in the rules.
        """
        events = sum(len(document.annotations.tagged("EVENT")) for document in documents)
        if events < FEWEST_EVENTS:
            message = _("The tagger needs at least {needed} marked events to learn from, and there are {found}.")
            raise Refusal(message.format(needed=FEWEST_EVENTS, found=events))
        teach = starter.ready_for(encoder).taught if starter else partial(cls.from_scratch, documents[0].lang, encoder)
        reading = 0.4
        lessons = []
        for done, document in enumerate(documents):
            progress(reading * done / len(documents), gettext_noop("Reading the documents"))
            each = from_annotations(Clues(document, encoder))
            lessons.append(blind(each) if fingerprint(document.text) in known else each)
        return teach(lessons, progress=within(progress, reading, 1))

    @classmethod
    def from_scratch(
        cls,
        lang: Language,
        encoder: Encoder | None,
        lessons: Sequence[dict[str, Lesson]],
        progress: Progress = no_progress,
    ) -> "Tagger":
        """With an encoder, it is the mean of two taggers, of which one is not told what the rules decided.

        A single one would lean on the rules, and learn too little from the vectors to correct them.
        """
        tagger = cls.blank(lang, encoder).taught(lessons, progress=within(progress, 0, 0.6 if encoder else 1))
        if encoder:
            start = cls(lang, {name: Linear.blank(len(tagger.labels[name]), trust=0) for name in BLIND_SHARES}, encoder)
            second = start.taught(list(map(blind, lessons)), progress=within(progress, 0.6, 1))
            for name, share in BLIND_SHARES.items():
                tagger.models[name] = tagger.models[name].times(1 - share).plus(second.models[name].times(share))
        return tagger

    def ready_for(self, encoder: Encoder | None) -> "Tagger":
        """The weights to go on from, when training with that encoder or with none."""
        source = self.teacher if encoder and self.teacher and self.teacher.uses(encoder) else self
        if source.encoder and not source.uses(encoder):
            message = _("A model that was trained with the encoder {name} can only be trained further with it.")
            raise Refusal(message.format(name=source.encoder.name))
        return Tagger(self.lang, source.models, encoder)

    def uses(self, encoder: Encoder | None) -> bool:
        if not (encoder and self.encoder):
            return False
        return encoder.name == self.encoder.name or bool(self.signature and encoder.matches(self.signature))

    def taught(
        self,
        lessons: Sequence[dict[str, Lesson]],
        penalties: dict[str, Penalty] = PENALTIES,
        progress: Progress = no_progress,
    ) -> "Tagger":
        models = dict(self.models)
        for done, (question, model) in enumerate(self.models.items()):
            if found := [each[question] for each in lessons if question in each]:
                examples = Examples.joined([lesson.examples for lesson in found])
                targets = np.concatenate([lesson.targets for lesson in found])
                tick = partial(progress, done / len(models), gettext_noop("Training the tagger"))
                mask = np.concatenate([lesson.mask(question) for lesson in found])
                models[question] = model.fitted(examples, targets, penalties[question], tick, mask)
        return Tagger(self.lang, models, self.encoder)

    def tag(self, document: Document, word_lists: WordLists | None = None) -> list[Mark]:
        """Events, times and signals for a parsed document. Its own marks, but for the creation time, play no part."""
        clues = Clues(document, self.encoder)
        times = list(self._placed(clues, "TIMEX3", beside=[]))
        events = self._events(clues, beside=times)[0]
        events = word_lists.apply(document, events) if word_lists else events
        return [*events, *times, *self._placed(clues, "SIGNAL", beside=events + times)]

    def uncertainty(self, document: Document) -> float:
        """The share of a parsed document's events that are expected to be wrong or missed, from 0 to 1."""
        events, missed = self._events(Clues(document, self.encoder), beside=[])
        wrong = sum(1 - (event.confidence or 0) for event in events)
        return (wrong + missed) / max(len(events) + missed, 1)

    def ask(self, question: str, examples: Examples) -> np.ndarray:
        model = self.models[question]
        if self.encoder and len(model.dense) not in (0, examples.vectors.shape[1]):
            raise Refusal(
                _("{name} is not the encoder that the model was trained with.").format(name=self.encoder.name)
            )
        return model.probabilities(examples)

    def extents(self, clues: Clues, inside: np.ndarray) -> tuple[list[list[int]], list[float]]:
        """Each event's tokens and how sure they are, given each token's chance of being in an event."""
        members = np.flatnonzero(inside > LIKELY)
        pairs, examples = questions.joins(clues, members)
        chances = self.ask("join", examples)[:, 1]
        certainty = inside.copy()
        following: dict[int, int] = {}
        followers: set[int] = set()
        for row in np.argsort(-chances, kind="stable"):
            (a, b), chance = pairs[row].tolist(), chances[row]
            if chance > 0.5 and a not in following and b not in followers:
                following[a] = b
                followers.add(b)
                certainty[b] = min(certainty[b], chance)
            else:
                certainty[[a, b]] = np.minimum(certainty[[a, b]], 1 - chance)
        events = [[index] for index in members.tolist() if index not in followers]
        for event in events:
            while event[-1] in following:
                event.append(following[event[-1]])
        return events, [float(certainty[event].min()) for event in events]

    def _events(self, clues: Clues, beside: list[Mark]) -> tuple[list[Mark], float]:
        """The events, and how many more there may be."""
        inside = self.ask("token", questions.tokens(clues))[:, 1]
        inside[clues.tokens_of(beside)] = 0
        events, certainties = self.extents(clues, inside)
        said, examples = questions.attributes(clues, events)
        answers = {name: self.ask(name, each) for name, each in examples.items()}
        marks = []
        for row, event in enumerate(events):
            spans = clues.document.parse.spans(event)
            attrs = said[row] | {name: self.labels[name][chances[row].argmax()] for name, chances in answers.items()}
            mark = _proposal(clues, "EVENT", spans, certainties[row] * answers["class"][row].max())
            marks.append(replace(mark, attrs=attrs))
        return marks, float(inside[inside <= LIKELY].sum())

    def _placed(self, clues: Clues, tag: MarkTag, beside: list[Mark]) -> Iterator[Mark]:
        chances = self.ask(tag, questions.places(clues, tag))
        places = chances.argmax(axis=1)
        places[clues.tokens_of(beside)] = OUTSIDE
        for run in _runs(places, clues.sentence):
            spans = clues.document.parse.spans(run)
            mark = _proposal(clues, tag, spans, chances[run].max(axis=1).min())
            is_new_time = tag == "TIMEX3" and not mark.attrs
            yield replace(mark, attrs=describe_time(clues.document, spans)) if is_new_time else mark

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        encoder = self.encoder.name if self.encoder else None
        description = Description(self.lang, encoder, self.teacher is not None, self.signature)
        (folder / "tagger.json").write_bytes(msgspec.json.encode(description))
        for question, model in self.models.items():
            np.savez_compressed(folder / f"{question.lower()}.npz", **model._asdict())
        if self.teacher:
            self.teacher.save(folder / "teacher")

    @classmethod
    def load(cls, folder: Path, encoder: Encoder | None = None) -> "Tagger":
        """`encoder` stands in for the one that it was trained with, to share a cache."""
        description = msgspec.json.decode((folder / "tagger.json").read_bytes(), type=Description)
        models = {}
        for question in questions.labels_of(description.lang):
            with np.load(folder / f"{question.lower()}.npz") as arrays:
                models[question] = Linear(**arrays)
        own_encoder = (encoder or Encoder(description.encoder)) if description.encoder else None
        teacher = cls.load(folder / "teacher") if description.has_teacher else None
        tagger = cls(description.lang, models, own_encoder, teacher)
        tagger.signature = description.signature
        return tagger


def _proposal(clues: Clues, tag: MarkTag, spans: tuple[tuple[int, int], ...], confidence: float) -> Mark:
    """Where a rule proposed the same extent, its reason and attributes stay."""
    mark = clues.ruled_by_extent.get((tag, spans)) or Mark("", tag, spans, reason=LEARNT)
    return replace(mark, origin="model", confirmed=False, confidence=round(float(confidence), 3))


def _runs(places: np.ndarray, sentence: np.ndarray) -> Iterable[list[int]]:
    runs: list[list[int]] = []
    for index in np.flatnonzero(places != OUTSIDE).tolist():
        if places[index] == FIRST or not runs or runs[-1][-1] != index - 1 or sentence[index] != sentence[index - 1]:
            runs.append([])
        runs[-1].append(index)
    return runs
