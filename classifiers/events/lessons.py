"""Examples with their answers, from a labelled document or from a better model."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from classifiers.events import questions
from classifiers.events.clues import Clues
from classifiers.events.linear import Examples


class Lesson(NamedTuple):
    examples: Examples
    targets: np.ndarray  # a row of probabilities for each example
    is_blind: bool = False  # whether the features that tell what the rules decided are kept from learning

    def mask(self, question: str) -> np.ndarray:
        learning = questions.own_opinion(question) if self.is_blind else True
        return np.broadcast_to(learning, self.examples.keys.shape)

    def without_vectors(self) -> "Lesson":
        return self._replace(examples=self.examples._replace(vectors=np.zeros((len(self.targets), 0), np.float32)))


def blind(lessons: dict[str, Lesson]) -> dict[str, Lesson]:
    return {name: lesson._replace(is_blind=True) for name, lesson in lessons.items()}


def from_annotations(clues: Clues) -> dict[str, Lesson]:
    """A lesson for each question. An attribute that is missing, or not in the schema, teaches nothing."""
    document = clues.document
    labels = questions.labels_of(document.lang)
    marks = [mark for mark in document.annotations.tagged("EVENT") if document.parse.indexes(mark.spans)]
    events = [document.parse.indexes(mark.spans) for mark in marks]
    members = np.array(sorted({index for event in events for index in event}), int)
    joined = {pair for event in events for pair in pairwise(event)}
    pairs, join_examples = questions.joins(clues, members)

    def lesson(question: str, examples: Examples, answers: object) -> Lesson:
        return Lesson(examples, np.eye(len(labels[question]), dtype=np.float32)[np.array(answers, int)])

    lessons = {
        "token": lesson("token", questions.tokens(clues), np.isin(np.arange(clues.size), members)),
        "join": lesson("join", join_examples, [(a, b) in joined for a, b in pairs.tolist()]),
    }
    for name, examples in questions.attributes(clues, events)[1].items():
        rows = [row for row, mark in enumerate(marks) if mark.attrs.get(name) in labels[name]]
        answers = [labels[name].index(marks[row].attrs[name]) for row in rows]
        lessons[name] = lesson(name, Examples(*(part[rows] for part in examples)), answers)
    for tag in questions.PLACED_TAGS:
        marked = [mark for mark in document.annotations.tagged(tag) if not mark.is_creation_time]
        lessons[tag] = lesson(tag, questions.places(clues, tag), clues.places_in(marked, tag))
    return lessons
