"""What reading or writing did to a document, and how often."""

from typing import Literal

from msgspec import Struct

from corpus.text import settled
from corpus.translation import gettext as _
from corpus.translation import gettext_noop

Kind = Literal["left_out", "changed", "flagged"]
KINDS: dict[Kind, str] = {
    "left_out": gettext_noop("Left out"),
    "changed": gettext_noop("Changed"),
    "flagged": gettext_noop("Kept"),
}
MOST_EXAMPLES = 20


def shown(piece: str) -> str:
    """A piece of a user's file, short and on one line, to quote in a message."""
    return " ".join(settled(piece[:80]).split())


class Note(Struct):
    kind: Kind
    message: str  # English, from the catalogue
    count: int = 0
    examples: list[str] = []

    @property
    def summary(self) -> str:
        return f"{_(KINDS[self.kind])}: {_(self.message)} × {self.count}"

    def __str__(self) -> str:
        return self.summary + (f" ({', '.join(self.examples)})" if self.examples else "")


class Report:
    """Its size is bounded, however many documents it covers."""

    def __init__(self) -> None:
        self._notes: dict[tuple[Kind, str], Note] = {}

    @property
    def notes(self) -> list[Note]:
        return [note for kind in KINDS for note in self._notes.values() if note.kind == kind]

    def left_out(self, message: str, example: str = "", count: int = 1) -> None:
        self.add(Note("left_out", message, count, [example]))

    def changed(self, message: str, example: str = "", count: int = 1) -> None:
        self.add(Note("changed", message, count, [example]))

    def flagged(self, message: str, example: str = "", count: int = 1) -> None:
        self.add(Note("flagged", message, count, [example]))

    def add(self, new: Note) -> None:
        if not new.count:
            return
        note = self._notes.setdefault((new.kind, new.message), Note(new.kind, new.message))
        note.count += new.count
        for example in new.examples:
            if example and len(note.examples) < MOST_EXAMPLES and shown(example) not in note.examples:
                note.examples.append(shown(example))
