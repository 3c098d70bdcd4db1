"""Agreement beyond chance on nominal labels. Each is None where it is undefined: no data, or one label throughout."""

from collections import Counter
from collections.abc import Mapping

Ratings = Mapping[tuple[str, ...], int]  # the labels that one item was given, and how many items were given just those


def _beyond_chance(observed: float, expected: float) -> float | None:
    return (observed - expected) / (1 - expected) if expected < 1 else None


def cohen_kappa(ratings: Ratings) -> float | None:
    """Cohen (1960): two raters, in the same order for every item, each with her own habits."""
    if not (items := sum(ratings.values())):
        return None
    first, second = Counter[str](), Counter[str]()
    for (ours, theirs), number in ratings.items():
        first[ours] += number
        second[theirs] += number
    observed = sum(number for (ours, theirs), number in ratings.items() if ours == theirs) / items
    return _beyond_chance(observed, sum(first[label] * second[label] for label in first) / items**2)


def fleiss_kappa(ratings: Ratings) -> float | None:
    """Fleiss (1971). Items may have any number of raters from two up, and each item weighs the same."""
    rated = {labels: number for labels, number in ratings.items() if len(labels) > 1}
    uses = _uses(rated)
    if len(uses) < 2:
        return None
    shares = dict.fromkeys(uses, 0.0)
    for labels, number in rated.items():
        for label in labels:
            shares[label] += number / len(labels)
    items = sum(rated.values())
    observed = sum(number * _agreeing(labels) / len(labels) for labels, number in rated.items()) / items
    return _beyond_chance(observed, sum((share / items) ** 2 for share in shares.values()))


def krippendorff_alpha(ratings: Ratings) -> float | None:
    """Krippendorff (2011), "Computing Krippendorff's alpha-reliability". An item with one label counts for nothing."""
    rated = {labels: number for labels, number in ratings.items() if len(labels) > 1}
    uses = _uses(rated)
    if not (values := uses.total()):
        return None
    observed = sum(number * _agreeing(labels) for labels, number in rated.items()) / values
    return _beyond_chance(observed, sum(n * (n - 1) for n in uses.values()) / (values * (values - 1)))


def _agreeing(labels: tuple[str, ...]) -> float:
    """Over an item's labels, the sum of the share of the other labels that are the same."""
    return sum(n * (n - 1) for n in Counter(labels).values()) / (len(labels) - 1)


def _uses(ratings: Ratings) -> Counter[str]:
    uses = Counter[str]()
    for labels, number in ratings.items():
        for label in labels:
            uses[label] += number
    return uses
