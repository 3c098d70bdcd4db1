"""Kernels over examples with no structure: sets of features, and vectors."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from classifiers.kernels.base import Leaf, key, offsets, runs
from classifiers.kernels.compiling import compiled


class Sets(NamedTuple):
    keys: np.ndarray  # of the features that occur, sorted
    starts: np.ndarray
    members: np.ndarray  # indexes into keys
    scale: np.ndarray

    @classmethod
    def of(cls, sets: Sequence[Collection[str]]) -> "Sets":
        """No set may name a feature twice."""
        keys = np.array([hashed for features in sets for hashed in map(key, features)], np.int64)
        return cls._indexed(keys, offsets(map(len, sets)), np.ones(len(sets), np.float32))

    @classmethod
    def _indexed(cls, keys: np.ndarray, starts: np.ndarray, scale: np.ndarray) -> "Sets":
        distinct, members = np.unique(keys, return_inverse=True)
        return cls(distinct, starts, members.astype(np.int32), scale)

    def take(self, rows: np.ndarray) -> "Sets":
        starts, places = runs(self.starts, rows)
        return self._indexed(self.keys[self.members[places]], starts, self.scale[rows])

    def joined(self, other: "Sets") -> "Sets":
        keys = np.concatenate((self.keys[self.members], other.keys[other.members]))
        starts = np.concatenate((self.starts[:-1], other.starts + self.starts[-1]))
        return self._indexed(keys, starts, np.concatenate((self.scale, other.scale)))


def places_among(keys: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Each key's index in a sorted array, or -1."""
    places = np.searchsorted(known, keys)
    return np.where(np.append(known, 0)[places] == keys, places, -1)


@dataclass(frozen=True)
class Overlap(Leaf):
    """K(x, y) = |x ∩ y|, the features that two examples share (Eshaghzadeh Torbati et al. 2013, equations 1, 2)."""

    table_type = Sets

    def diagonal(self, table: Sets) -> np.ndarray:  # type: ignore[override]
        return np.diff(table.starts) * table.scale**2

    def between(self, rows: Sets, columns: Sets) -> np.ndarray:
        # Only the rows' features matter. The others all go to one more line, of zeros.
        shared = np.zeros((len(rows.keys) + 1, len(rows.scale)), np.float32)
        owners = np.repeat(np.arange(len(rows.scale)), np.diff(rows.starts))
        shared[rows.members, owners] = rows.scale[owners]
        lines = np.full(len(columns.keys) + 1, len(rows.keys), np.int32)
        lines[places_among(rows.keys, columns.keys)] = np.arange(len(rows.keys))
        return _sum_lines(shared, lines, columns.starts, columns.members, columns.scale).T


@compiled
def _sum_lines(
    shared: np.ndarray, lines: np.ndarray, starts: np.ndarray, members: np.ndarray, scale: np.ndarray
) -> np.ndarray:
    result = np.zeros((len(scale), shared.shape[1]), np.float32)
    for column in range(len(scale)):
        total, factor = result[column], scale[column]
        for member in members[starts[column] : starts[column + 1]]:
            if lines[member] < len(shared) - 1:
                line = shared[lines[member]]
                for row in range(len(total)):
                    total[row] += factor * line[row]
    return result


class Vectors(NamedTuple):
    """An example with an empty vector is like no other: that is how a starter's examples meet an encoder."""

    values: np.ndarray
    scale: np.ndarray

    @classmethod
    def of(cls, vectors: Sequence[np.ndarray]) -> "Vectors":
        values = np.zeros((len(vectors), max(map(len, vectors), default=0)), np.float32)
        for row, vector in zip(values, vectors, strict=True):
            row[: len(vector)] = vector
        return cls(values, np.ones(len(vectors), np.float32))

    def take(self, rows: np.ndarray) -> "Vectors":
        return Vectors(self.values[rows], self.scale[rows])

    def joined(self, other: "Vectors") -> "Vectors":
        return Vectors(self.of([*self.values, *other.values]).values, np.concatenate((self.scale, other.scale)))


@dataclass(frozen=True)
class Cosine(Leaf):
    """K(x, y) = x · y."""

    table_type = Vectors

    def between(self, rows: Vectors, columns: Vectors) -> np.ndarray:
        width = min(rows.values.shape[1], columns.values.shape[1])
        return (rows.values[:, :width] * rows.scale[:, None]) @ columns.values[:, :width].T * columns.scale
