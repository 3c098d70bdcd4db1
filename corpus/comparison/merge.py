"""Several layers into one: what all agree on, and the differences that a curator has to settle.

The gold is aligned like one more layer, so it may be edited freely while the differences are being settled.
"""

from collections.abc import Container, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2s
from itertools import count

from msgspec.structs import replace

from corpus.comparison.alignment import Alignment, LinkMatch, Match
from corpus.document import Annotations, Link, Mark
from corpus.edits import AddLink, AddMark, Change, Operation, Remove
from corpus.schema import ID_PREFIXES

GOLD = -1
# Attributes that hold ids, which each layer chooses for itself.
_ID_ATTRIBUTES = ("ID", "eiid", "beginPoint", "endPoint")


@dataclass(frozen=True)
class Version:
    item: Mark | Link
    sides: list[int]  # the layers that have it so


@dataclass(eq=False)
class Position:
    """A mark or a linked pair, and what each layer has there."""

    match: Match | LinkMatch
    items: Sequence[Mark | Link | None]  # by layer, the gold last
    contents: list[Hashable]  # what is compared, by layer; None where it has nothing

    @cached_property
    def key(self) -> str:
        """A name that lasts until the versions on offer here change."""
        match = self.match
        ends = [match] if isinstance(match, Match) else [match.source, match.target]
        place = match.tag, [_place(end) for end in ends]
        return blake2s(repr((place, sorted(set(map(repr, self.contents[:GOLD]))))).encode(), digest_size=8).hexdigest()

    @property
    def gold(self) -> Mark | Link | None:
        return self.items[GOLD]

    @property
    def is_agreed(self) -> bool:
        return len(set(self.contents[:GOLD])) == 1 and self.items[0] is not None

    @property
    def is_disputed(self) -> bool:
        return len(set(self.contents[:GOLD])) > 1

    @property
    def versions(self) -> list[Version]:
        """The most widely held first."""
        versions: dict[Hashable, Version] = {}
        for side, item in enumerate(self.items[:GOLD]):
            if item:
                versions.setdefault(self.contents[side], Version(item, [])).sides.append(side)
        return sorted(versions.values(), key=lambda version: -len(version.sides))

    def gold_is(self, version: Version) -> bool:
        return self.contents[GOLD] == self.contents[version.sides[0]]

    @property
    def kinds(self) -> list[str]:
        """How the layers differ: "presence", "extent", "relation", "signal", "attributes"."""
        found = [content for content in self.contents[:GOLD] if isinstance(content, tuple)]
        names = ("extent", "attributes") if isinstance(self.match, Match) else ("relation", "signal")
        differing = [
            name for name, values in zip(names, zip(*found, strict=True), strict=False) if len(set(values)) > 1
        ]
        return ["presence"] * (len(found) < len(self.items) - 1) + differing


class Merge:
    """Its methods give the operations that change the gold; build it anew once they are applied."""

    def __init__(self, text: str, layers: Sequence[Annotations], gold: Annotations | None = None) -> None:
        self.gold = gold or Annotations()
        self.alignment = Alignment(text, [*layers, self.gold])
        marks = [Position(match, match.marks, _mark_contents(match)) for match in self.alignment.matches]
        self.links = [Position(pair, pair.links, self._link_contents(pair)) for pair in self.alignment.links]
        self.positions = marks + self.links  # marks in text order, then links
        self._gold_ids = {match: mark.id for match in self.alignment.matches if (mark := match.marks[GOLD])}
        self._used_ids = {*self.gold.marks, *self.gold.links}
        self._numbers = {prefix: count(1) for prefix in ID_PREFIXES.values()}

    def take_agreed(self, leaving: Container[str] = ()) -> list[Operation]:
        """Adds what all agree on and the gold lacks, but for the tags in `leaving`."""
        agreed = (p for p in self.positions if p.is_agreed and not p.gold and p.match.tag not in leaving)
        return [step for position in agreed for step in self._put(position, position.versions[0])]

    def is_ready(self, position: Position) -> bool:
        """A link waits until both of its ends are in the gold."""
        match = position.match
        return isinstance(match, Match) or (match.source in self._gold_ids and match.target in self._gold_ids)

    def gold_follows_all(self, position: Position) -> bool:
        """A link may lack a signal that the gold doesn't have: that is the signal's difference, not the link's."""
        match = position.match
        if isinstance(match, LinkMatch) and position.is_agreed and self._signal(match, 0) not in self._gold_ids:
            return len(set(match.relations)) == 1
        return len(set(position.contents)) == 1

    def take(self, position: Position, version: Version | None) -> list[Operation]:
        """Makes the gold hold that version, or nothing. A mark's links stay when its extent changes."""
        if version is None:
            return [Remove(position.gold.id)] if position.gold else []
        return self._put(position, version)

    def follow(self, position: Position) -> list[Operation]:
        """Brings in the links that all agree on, and that were only waiting for this mark."""
        operations: list[Operation] = []
        for link in self.links if position.match in self._gold_ids else ():
            if not isinstance(pair := link.match, LinkMatch) or not link.is_agreed:
                continue
            if link.gold is None and position.match in (pair.source, pair.target):
                operations += self._put(link, link.versions[0])
            elif link.gold and position.match is self._signal(pair, 0) and not self._signal(pair, GOLD):
                operations.append(Change(link.gold.id, signal=self._gold_ids[position.match]))
        return operations

    def _put(self, position: Position, version: Version) -> list[Operation]:
        match, item, gold = position.match, version.item, position.gold
        if isinstance(match, Match) and isinstance(item, Mark):
            if gold:
                attrs = dict.fromkeys(gold.attrs) | item.attrs
                return [] if position.gold_is(version) else [Change(gold.id, attrs, spans=item.spans, confirmed=True)]
            self._gold_ids[match] = self._new_id(match.tag, position)
            return [AddMark(replace(item, id=self._gold_ids[match], confirmed=True))]
        if not (isinstance(match, LinkMatch) and isinstance(item, Link) and self.is_ready(position)):
            return []
        source, target = self._gold_ids[match.source], self._gold_ids[match.target]
        marked = self._signal(match, version.sides[0])
        signal = self._gold_ids.get(marked) if marked else None
        if gold:
            change = Change(gold.id, source=source, target=target, relation=item.relation, signal=signal)
            return [] if position.gold_is(version) else [change]
        id = self._new_id("TLINK", position)
        return [AddLink(replace(item, id=id, source=source, target=target, signal=signal, confirmed=True))]

    def _new_id(self, tag: str, position: Position) -> str:
        """The first layer's id where it has one, so that imported attributes that name ids stay right."""
        first, layer, prefix = position.items[0], self.alignment.layers[0], ID_PREFIXES[tag]
        if first and first.id not in self._used_ids:
            id = first.id
        else:
            ids = (f"{prefix}{number}" for number in self._numbers[prefix])
            id = next(i for i in ids if i not in self._used_ids and i not in layer.marks and i not in layer.links)
        self._used_ids.add(id)
        return id

    def _signal(self, pair: LinkMatch, side: int) -> Match | None:
        link = pair.links[side]
        return self.alignment.match_of[side][link.signal] if link and link.signal else None

    def _link_contents(self, pair: LinkMatch) -> list[Hashable]:
        signals = (self._signal(pair, side) for side in range(len(pair.links)))
        return [
            (link.relation, _place(signal) if signal else None) if link else None
            for link, signal in zip(pair.links, signals, strict=True)
        ]


def _place(match: Match) -> Hashable:
    """Where the source layers have it; for a mark that only the gold has, where that is."""
    side = next(side for side, mark in enumerate(match.marks) if mark)
    mark = match.found[0]
    return match.extents[side] or mark.is_creation_time or mark.attrs.get("value")


def _mark_contents(match: Match) -> list[Hashable]:
    return [
        (extent, tuple(sorted(compared(mark)))) if mark else None
        for mark, extent in zip(match.marks, match.extents, strict=True)
    ]


def compared(mark: Mark) -> Iterator[tuple[str, str]]:
    """The attributes in which two marks can differ."""
    return ((name, value) for name, value in mark.attrs.items() if value and not name.endswith(_ID_ATTRIBUTES))
