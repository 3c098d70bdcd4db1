"""The kinds of job. Each feature declares its own in its kinds.py."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise

QUICK, TRAINING = "quick", "training"  # two queues, so that pre-annotation never waits behind training
KINDS: dict[str, "Kind"] = {}


@dataclass(frozen=True)
class Kind:
    name: str
    title: "_StrOrPromise"
    function: str  # a dotted path, so that only workers import it; called as function(run, **params)
    queue: str = QUICK

    def __post_init__(self) -> None:
        KINDS[self.name] = self
