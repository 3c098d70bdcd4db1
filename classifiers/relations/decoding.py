"""From each pair's probabilities to links that fit together."""

from collections.abc import Iterator, Mapping
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from msgspec.structs import replace

from corpus.document import Link
from corpus.reasoning import Reasoner


class Question(NamedTuple):
    link: Link  # all but its relation and confidence
    options: Mapping[str, float | None]  # relations, likeliest first. A rule's guess has no probability
    chance: float = 1.0  # that the pair is linked at all


def decode(questions: list[Question], reasoner: Reasoner, floor: float = 0.0) -> dict[int, Link]:
    """The surest link goes first. One that contradicts those taken waits its turn again with its next relation.

    A pair stays unanswered if nothing fits, or if its chance times the relation's probability is under the floor.
    """
    remaining = [iter(question.options.items()) for question in questions]

    def next_try(number: int) -> Iterator[tuple[float, int, str, float | None]]:
        if option := next(remaining[number], None):
            relation, probability = option
            worth = questions[number].chance * (0.5 if probability is None else probability)
            if worth >= floor:
                yield -worth, number, relation, probability

    queue = [entry for number in range(len(questions)) for entry in next_try(number)]
    heapify(queue)
    answers = {}
    while queue:
        _, number, relation, probability = heappop(queue)
        confidence = None if probability is None else round(probability, 3)
        link = replace(questions[number].link, relation=relation, confidence=confidence)
        if reasoner.add(link):
            answers[number] = link
        else:
            for entry in next_try(number):
                heappush(queue, entry)
    return answers
