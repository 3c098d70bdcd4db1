from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest

from corpus.errors import Refusal


@contextmanager
def refusal_shown(request: HttpRequest) -> Iterator[None]:
    """A Refusal ends the block, and becomes a message on the next page."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, str(refusal))
