"""Two edits merge unless both set the same field of the same mark or link."""

from collections.abc import Iterable

from corpus.edits import Change, Operation, Remove
from corpus.errors import Refusal


class Clash(Refusal):
    """An edit was made without seeing a later one that it would overwrite."""

    def __init__(self, message: str, ids: list[str]) -> None:
        super().__init__(message)
        self.ids = ids


def _settings(operations: Iterable[Operation]) -> dict[tuple[str, str], object]:
    return {
        (change.id, name): value
        for change in operations
        if isinstance(change, Change)
        for name, value in [*change.fields.items(), *((f"@{name}", value) for name, value in change.attrs.items())]
    }


def clashing_ids(mine: list[Operation], unseen: list[Operation]) -> list[str]:
    my_settings, their_settings = _settings(mine), _settings(unseen)
    overwritten = {key[0] for key, value in my_settings.items() if their_settings.get(key, value) != value}
    removed = {operation.id for operation in mine if isinstance(operation, Remove)}
    return sorted(overwritten | (removed & {id for id, _ in their_settings}))
