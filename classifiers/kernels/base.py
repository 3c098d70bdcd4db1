"""A sum, product or power of kernels is a kernel, so that an equation of the paper is one expression."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import Any, ClassVar, Protocol, Self

import numpy as np

BLOCK = 256  # rows at a time: it bounds every table that would otherwise grow with the square
DIAGONAL_BLOCK = 64
Tick = Callable[[float], None]  # hears what share of the work is done, and may raise to stop it


def no_tick(share: float) -> None:
    """For callers that show no progress."""


def within(tick: Tick, first: float, length: float) -> Tick:
    """For one stretch of the work."""
    return lambda share: tick(first + length * share)


class Table(Protocol):
    """Examples as one kernel needs them: a named tuple of arrays. Labels are hashed, so tables share no vocabulary."""

    @property
    def scale(self) -> np.ndarray:
        """For each example, what its kernel values are multiplied by."""

    def take(self, rows: np.ndarray) -> Self: ...
    def joined(self, other: Self) -> Self: ...
    def _replace(self, *, scale: np.ndarray) -> Self: ...
    def _asdict(self) -> dict[str, Any]: ...


@lru_cache(maxsize=1 << 18)
def key(label: str) -> int:
    """A positive 63-bit hash that is the same in every process."""
    return int.from_bytes(blake2b(label.encode(), digest_size=8).digest()) >> 1 | 1


def offsets(lengths: Iterable[int] | np.ndarray) -> np.ndarray:
    """Where each of some runs starts when they are laid end to end, and where the last one stops."""
    counts = lengths if isinstance(lengths, np.ndarray) else np.fromiter(lengths, np.int32)
    return np.concatenate(([0], np.cumsum(counts))).astype(np.int32)


def runs(starts: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For some of the runs that `starts` delimits: their new offsets, and the old place of each entry."""
    lengths = starts[rows + 1] - starts[rows]
    new = offsets(lengths)
    return new, np.repeat(starts[rows] - new[:-1], lengths) + np.arange(new[-1])


def blocks(count: int, size: int = BLOCK) -> Iterator[np.ndarray]:
    return (np.arange(first, min(first + size, count)) for first in range(0, count, size))


class Kernel(ABC):
    @abstractmethod
    def leaves(self) -> tuple["Leaf", ...]:
        """The distinct kernels that this one is composed of, from left to right."""

    @abstractmethod
    def combine(self, values: Callable[["Leaf"], np.ndarray]) -> np.ndarray:
        """Its matrix, given those of its leaves."""

    def encode(self, examples: Sequence[Any], tick: Tick = no_tick) -> "Encoded":
        leaves, tables = self.leaves(), {}
        for done, leaf in enumerate(leaves):
            tick(done / len(leaves))
            tables[leaf] = leaf.normalised(examples)
        return Encoded(tables)

    def matrix(self, rows: "Encoded", columns: "Encoded") -> np.ndarray:
        """The kernel between each row and each column."""
        result = np.empty((len(rows), len(columns)), np.float32)
        for block in blocks(len(rows)):
            values = {leaf: leaf.between(rows.tables[leaf].take(block), columns.tables[leaf]) for leaf in self.leaves()}
            result[block[0] : block[-1] + 1] = self.combine(values.__getitem__)
        return result

    def __add__(self, other: "Kernel | float") -> "Kernel":
        return Composite(np.add, self, other)

    def __mul__(self, other: "Kernel | float") -> "Kernel":
        return Composite(np.multiply, self, other)

    def __pow__(self, degree: int) -> "Kernel":
        return Composite(pow, self, degree)

    __radd__ = __add__
    __rmul__ = __mul__


@dataclass(frozen=True)
class Composite(Kernel):
    operation: Callable[[Any, Any], np.ndarray]
    left: Kernel
    right: Kernel | float

    def leaves(self) -> tuple["Leaf", ...]:
        others = self.right.leaves() if isinstance(self.right, Kernel) else ()
        return tuple(dict.fromkeys(self.left.leaves() + others))

    def combine(self, values: Callable[["Leaf"], np.ndarray]) -> np.ndarray:
        right = self.right.combine(values) if isinstance(self.right, Kernel) else self.right
        return self.operation(self.left.combine(values), right)


@dataclass(frozen=True)
class Leaf(Kernel):
    """A kernel over one view of an example. It is normalised: K(x, y) / √(K(x, x) K(y, y)), or 0 if x is empty."""

    view: Callable[[Any], Any]
    table_type: ClassVar[Any]

    @abstractmethod
    def between(self, rows: Any, columns: Any) -> np.ndarray:
        """The values between two tables, times each side's scale."""

    def table(self, examples: Sequence[Any]) -> Table:
        """With a scale of one, so not normalised."""
        return self.table_type.of([self.view(example) for example in examples])

    def diagonal(self, table: Table) -> np.ndarray:
        parts = (table.take(block) for block in blocks(len(table.scale), DIAGONAL_BLOCK))
        return np.concatenate([np.zeros(0), *(self.between(part, part).diagonal() for part in parts)])

    def normalised(self, examples: Sequence[Any]) -> Table:
        table = self.table(examples)
        length = np.sqrt(self.diagonal(table))
        return table._replace(scale=np.divide(1, length, np.zeros_like(length), where=length > 0).astype(np.float32))

    def leaves(self) -> tuple["Leaf", ...]:
        return (self,)

    def combine(self, values: Callable[["Leaf"], np.ndarray]) -> np.ndarray:
        return values(self)


@dataclass(frozen=True)
class Encoded:
    """The same examples, as each leaf of a kernel needs them."""

    tables: dict[Leaf, Table]

    def __len__(self) -> int:
        return len(next(iter(self.tables.values())).scale)

    def take(self, rows: np.ndarray) -> "Encoded":
        return Encoded({leaf: table.take(rows) for leaf, table in self.tables.items()})


def linear(alpha: float, first: Kernel, second: Kernel) -> Kernel:
    """α K₁ + (1 − α) K₂ (Eshaghzadeh Torbati et al. 2013, equation 3)."""
    return alpha * first + (1 - alpha) * second


def polynomial(alpha: float, first: Kernel, second: Kernel) -> Kernel:
    """α K₁ + (1 − α) (1 + K₂)² (equations 4 and 5)."""
    return linear(alpha, first, (1 + second) ** 2)
