"""Every route of the site, and an address for each. Django must be set up."""

import re
from collections.abc import Mapping

from django.urls import URLResolver, get_resolver


def routes(resolver: URLResolver | None = None, prefix: str = "") -> list[tuple[str, str]]:
    """Each route's name and pattern."""
    found = []
    for entry in (resolver or get_resolver()).url_patterns:
        pattern = prefix + str(entry.pattern)
        found += routes(entry, pattern) if isinstance(entry, URLResolver) else [(str(entry.name), pattern)]
    return found


def path_of(name: str, ids: Mapping[str, object]) -> str:
    """`ids` go by the word that comes before them in an address."""
    pattern = dict(routes())[name].replace("<slug:table>/<int:cell>", "class/0")
    return "/" + re.sub(r"(\w+)(/<[^>]+>)+", lambda found: f"{found[1]}/{ids[found[1]]}", pattern)
