"""A project's own additions to the tagger's word lists."""

from collections.abc import Iterable, Mapping

from django.utils.translation import gettext as _

from annotation.projects.models import Project
from corpus.errors import Refusal
from corpus.spelling import fold

MOST_WORDS = 20_000
LONGEST_ENTRY = 100


def save_word_lists(
    *, project: Project, always: Iterable[str], never: Iterable[str], classes: Iterable[tuple[str, str]]
) -> None:
    """Drops blanks and repeats, in whatever spelling, and refuses a word on two lists that rule each other out."""
    events, non_events = _by_key(always), _by_key(never)
    classed: dict[str, tuple[str, str]] = {}
    for typed, name in classes:
        for key, word in _by_key([typed]).items():
            if classed.setdefault(key, (word, name))[1] != name:
                raise Refusal(_("“{word}” is listed under two classes.").format(word=word))
    if both := non_events.keys() & (events.keys() | classed.keys()):
        raise Refusal(_("“{word}” is listed as an event and as never one.").format(word=non_events[min(both)]))
    if len(events) + len(non_events) + len(classed) > MOST_WORDS:
        raise Refusal(_("The lists can hold {count} words in all.").format(count=MOST_WORDS))
    project.word_lists = {
        "always": [*events.values()],
        "never": [*non_events.values()],
        "classes": dict(classed.values()),
    }
    project.save(update_fields=["word_lists"])


def _by_key(entries: Iterable[str]) -> Mapping[str, str]:
    words: dict[str, str] = {}
    for entry in entries:
        word = " ".join(entry.split())
        if len(word) > LONGEST_ENTRY:
            raise Refusal(_("“{word}…” is too long. Put each word or phrase on its own line.").format(word=word[:30]))
        if fold(word):
            words.setdefault(fold(word), word)
    return words
