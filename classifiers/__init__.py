"""All that proposes annotations: parsers, rules, the event tagger and the relation SVM. No Django."""

from collections.abc import Callable
from pathlib import Path

BUNDLED = Path(__file__).parent / "bundled"

# Called as progress(share done from 0 to 1, what is going on). It may raise, which cancels the work.
Progress = Callable[[float, str], None]


def no_progress(share: float, step: str) -> None:
    """The Progress of work that nobody watches."""


def within(progress: Progress, first: float, last: float) -> Progress:
    """The progress of a step that takes the whole from the share `first` to `last`."""
    return lambda share, step: progress(first + (last - first) * share, step)
