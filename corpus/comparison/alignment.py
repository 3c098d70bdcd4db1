"""Which marks of several layers are the same mark, and which links the same link.

Marks are compared by position alone, so that "labelled differently" and "not marked" stay different facts.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from msgspec.structs import replace

from corpus.analysis import Span
from corpus.document import Annotations, Link, Mark, MarkTag
from corpus.schema import inverse

MARK_TAGS: tuple[MarkTag, ...] = ("EVENT", "TIMEX3", "SIGNAL")
_OTHER_END = {"sourceInstance": "targetInstance", "targetInstance": "sourceInstance"}
Extent = tuple[Span, ...]  # in letters: offsets that skip white space, so that it never makes a difference


class Letters:
    """Turns offsets in a text into offsets in its letters."""

    def __init__(self, text: str) -> None:
        self._before = list(accumulate((not char.isspace() for char in text), initial=0))
        self.count = self._before[-1]

    def span(self, span: Span) -> Span:
        return self._before[span[0]], self._before[span[1]]

    def extent(self, spans: Iterable[Span]) -> Extent:
        runs: list[Span] = []
        for start, end in sorted(map(self.span, spans)):
            if runs and start <= runs[-1][1]:
                runs[-1] = runs[-1][0], max(end, runs[-1][1])
            elif start < end:
                runs.append((start, end))
        return tuple(runs)


@dataclass(eq=False, slots=True)
class Match:
    """One mark as each layer has it: None, with an empty extent, where a layer doesn't."""

    tag: MarkTag
    marks: list[Mark | None]
    extents: list[Extent]

    @property
    def found(self) -> list[Mark]:
        return [mark for mark in self.marks if mark]

    @property
    def in_all(self) -> bool:
        return None not in self.marks

    @property
    def is_exact(self) -> bool:
        return self.in_all and len(set(self.extents)) == 1

    @property
    def in_text(self) -> bool:
        return any(self.extents)

    @property
    def start(self) -> int:
        return min(mark.start for mark in self.found)


@dataclass(eq=False, slots=True)
class LinkMatch:
    """One pair of marks as each layer links it. Every TLINK is turned to run from `source` to `target`."""

    tag: str
    source: Match
    target: Match
    links: list[Link | None]

    @property
    def found(self) -> list[Link]:
        return [link for link in self.links if link]

    @property
    def relations(self) -> list[str | None]:
        return [link.relation if link else None for link in self.links]


def turned(link: Link) -> Link:
    """The same TLINK seen from its other end."""
    attrs = {_OTHER_END.get(name, name): value for name, value in link.attrs.items()}
    return replace(link, source=link.target, target=link.source, relation=inverse(link.relation), attrs=attrs)


class Alignment:
    def __init__(self, text: str, layers: Sequence[Annotations]) -> None:
        self.layers = layers
        self.letters = Letters(text)
        self.matches = [match for tag in MARK_TAGS for match in self._match_marks(tag)]
        self.matches.sort(key=lambda match: match.start)
        self.match_of: list[dict[str, Match]] = [
            {mark.id: match for match in self.matches if (mark := match.marks[side])} for side in range(len(layers))
        ]

    def tagged(self, tag: MarkTag) -> list[Match]:
        """The matches of one kind that stand in the text."""
        return [match for match in self.matches if match.tag == tag and match.in_text]

    @cached_property
    def links(self) -> list[LinkMatch]:
        """In text order. If a layer links a pair twice, its last link stands."""
        place = {match: number for number, match in enumerate(self.matches)}
        pairs: dict[tuple[int, int, str], LinkMatch] = {}
        for side, layer in enumerate(self.layers):
            for link in layer.links.values():
                source, target = self.match_of[side][link.source], self.match_of[side][link.target]
                # Text order, but with the creation time last: "rained BEFORE the creation time".
                if link.tag == "TLINK" and (not source.in_text, place[source]) > (not target.in_text, place[target]):
                    source, target, link = target, source, turned(link)
                key = place[source], place[target], link.tag
                if key not in pairs:
                    pairs[key] = LinkMatch(link.tag, source, target, [None] * len(self.layers))
                pairs[key].links[side] = link
        return [pairs[key] for key in sorted(pairs)]

    def _match_marks(self, tag: MarkTag) -> list[Match]:
        """Each layer in turn is paired with the matches that the layers before it made."""
        matches: list[Match] = []
        for side, layer in enumerate(self.layers):
            marks = layer.tagged(tag)
            extents = [self.letters.extent(mark.spans) for mark in marks]
            partners = _pair_by_overlap(matches, extents)
            _pair_outside_text(matches, marks, extents, partners)
            for number, mark in enumerate(marks):
                if number not in partners:
                    matches.append(Match(tag, [None] * len(self.layers), [()] * len(self.layers)))
                match = partners.get(number, matches[-1])
                match.marks[side], match.extents[side] = mark, extents[number]
        return matches


def _pair_by_overlap(matches: list[Match], extents: list[Extent]) -> dict[int, Match]:
    """One to one, the largest share of common letters first."""
    known = [(number, extent) for number, match in enumerate(matches) for extent in set(match.extents)]
    shares = [
        (common / (_size(known[old][1]) + _size(extents[new]) - common), known[old][0], new)
        for (old, new), common in _common_letters([extent for _, extent in known], extents).items()
    ]
    partners: dict[int, Match] = {}
    taken = set()
    for _, old, new in sorted(shares, reverse=True):
        if old not in taken and new not in partners:
            taken.add(old)
            partners[new] = matches[old]
    return partners


def _pair_outside_text(
    matches: list[Match], marks: list[Mark], extents: list[Extent], partners: dict[int, Match]
) -> None:
    """The creation time is the creation time; any other mark with no words is known by its value."""

    def names(mark: Mark, extent: Extent) -> Iterator[str | None]:
        if mark.is_creation_time:
            yield None
        elif not extent:
            yield mark.attrs.get("value", "")

    taken = set(partners.values())
    free: defaultdict[str | None, list[Match]] = defaultdict(list)
    for match in reversed(matches):
        for name in names(match.found[0], max(match.extents)) if match not in taken else ():
            free[name].append(match)
    for number, mark in enumerate(marks):
        for name in names(mark, extents[number]) if number not in partners else ():
            if free[name]:
                partners[number] = free[name].pop()


def _size(extent: Extent) -> int:
    return sum(end - start for start, end in extent)


def _common_letters(*sides: list[Extent]) -> Counter[tuple[int, int]]:
    """How many letters each overlapping pair shares, in one sweep over the text."""
    runs = sorted(
        (start, end, side, number)
        for side, extents in enumerate(sides)
        for number, extent in enumerate(extents)
        for start, end in extent
    )
    common: Counter[tuple[int, int]] = Counter()
    reaching: list[list[tuple[int, int]]] = [[], []]
    for start, end, side, number in runs:
        reaching[1 - side] = [run for run in reaching[1 - side] if run[0] > start]
        for other_end, other in reaching[1 - side]:
            common[(other, number) if side else (number, other)] += min(end, other_end) - start
        reaching[side].append((end, number))
    return common
