"""The string subsequence kernel, with any labels for letters."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from classifiers.kernels.base import Leaf, key, offsets, runs
from classifiers.kernels.compiling import compiled

LANES = 128  # columns that are worked on side by side, so that the innermost loop is vector instructions


class Strings(NamedTuple):
    starts: np.ndarray
    letters: np.ndarray  # 31 bits of each label's hash
    scale: np.ndarray

    @classmethod
    def of(cls, strings: Sequence[Sequence[str]]) -> "Strings":
        letters = np.array([key(label) >> 32 for string in strings for label in string], np.int32)
        return cls(offsets(map(len, strings)), letters, np.ones(len(strings), np.float32))

    def take(self, rows: np.ndarray) -> "Strings":
        starts, places = runs(self.starts, rows)
        return Strings(starts, self.letters[places], self.scale[rows])

    def joined(self, other: "Strings") -> "Strings":
        starts = np.concatenate((self.starts[:-1], other.starts + self.starts[-1]))
        return Strings(starts, np.concatenate((self.letters, other.letters)), np.concatenate((self.scale, other.scale)))


@dataclass(frozen=True)
class Subsequence(Leaf):
    """SSK(s, t) = Σ λ^(span in s + span in t), over each way that both hold a subsequence of 1 to `length` labels.

    Lodhi et al. 2002, summed over the lengths.
    """

    decay: float = 0.5
    length: int = 3
    table_type = Strings

    def between(self, rows: Strings, columns: Strings) -> np.ndarray:
        by_length = np.argsort(np.diff(columns.starts), kind="stable")
        values = _subsequences(
            rows.starts, rows.letters, columns.starts, columns.letters, by_length, np.float32(self.decay), self.length
        )
        return values * rows.scale[:, None] * columns.scale


@compiled
def _subsequences(
    row_starts: np.ndarray,
    row_letters: np.ndarray,
    starts: np.ndarray,
    letters: np.ndarray,
    by_length: np.ndarray,
    decay: np.float32,
    length: int,
) -> np.ndarray:
    result = np.empty((len(row_starts) - 1, len(by_length)), np.float32)
    total, run = np.empty(LANES, np.float32), np.empty(LANES, np.float32)
    for first in range(0, len(by_length), LANES):
        columns = by_length[first : first + LANES]
        longest = starts[columns[-1] + 1] - starts[columns[-1]]
        lanes = np.full((longest, LANES), -1, np.int32)
        for lane, column in enumerate(columns):
            for j in range(starts[column + 1] - starts[column]):
                lanes[j, lane] = letters[starts[column] + j]
        # open_[p, j]: the matches of p labels before letter j, each decayed by how long ago it began.
        open_ = np.ones((length + 1, longest + 1, LANES), np.float32)
        for row in range(len(result)):
            open_[1:] = 0
            total[:] = 0
            for i, letter in enumerate(row_letters[row_starts[row] : row_starts[row + 1]]):
                for p in range(min(length, i + 1), 0, -1):
                    run[:] = 0
                    for j in range(p - 1, longest):
                        for lane in range(LANES):
                            match = decay * decay * open_[p - 1, j, lane] * np.float32(lanes[j, lane] == letter)
                            total[lane] += match
                            run[lane] = match + decay * run[lane]
                        for lane in range(LANES if p < length else 0):
                            open_[p, j + 1, lane] = run[lane] + decay * open_[p, j + 1, lane]
            for lane, column in enumerate(columns):
                result[row, column] = total[lane]
    return result
