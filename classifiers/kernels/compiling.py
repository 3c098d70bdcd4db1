"""How the inner loops become machine code."""

from collections.abc import Callable
from typing import Any, TypeVar

from numba import njit

Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    """Compiles on first use, and lets other threads run meanwhile, such as the one that renews a job's lease.

    numba keeps the result beside the source or, in a read-only install, in the user's cache folder.
    """
    options: dict[str, Any] = {"nogil": True, "fastmath": {"reassoc", "contract", "nsz"}, "error_model": "numpy"}
    try:
        return njit(cache=True, **options)(function)
    except RuntimeError:  # neither place can be written to
        return njit(**options)(function)
