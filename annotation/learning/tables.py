"""A model's stored details as tables in the reader's language."""

from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from corpus.schema import CLASSES, PARTS_OF_SPEECH, RELATIONS

LABELS = {"class": CLASSES, "pos": PARTS_OF_SPEECH, "relation": {name: r.label for name, r in RELATIONS.items()}}


def label(table: str, value: str | None) -> str:
    if value is None:
        return _("Not marked")
    return LABELS[table][value].shown_in(get_language()) if value in LABELS[table] else value or "?"


def tables(details: dict[str, Any]) -> list[dict[str, Any]]:
    titles = {"class": _("By class"), "pos": _("By part of speech"), "relation": _("By relation")}
    return [
        {
            "name": name,
            "title": title,
            "rows": [
                {"label": label(name, value), **row}
                for value, row in sorted(details[name]["rows"].items(), key=lambda item: -item[1]["gold"])
            ],
            "matrix": _matrix(name, details[name].get("cells", [])),
        }
        for name, title in titles.items()
        if name in details and details[name]["rows"]
    ]


def _matrix(table: str, cells: list[dict[str, Any]]) -> dict[str, Any] | None:
    if not cells:
        return None
    at = {
        (cell["gold"], cell["system"]): {"number": number, "count": cell["count"]} for number, cell in enumerate(cells)
    }
    used = {value for pair in at for value in pair}
    values = [value for value in dict.fromkeys([*LABELS[table], *sorted(used - {None}), None]) if value in used]
    return {
        "columns": [label(table, value) for value in values],
        "rows": [
            {
                "label": label(table, gold),
                "cells": [at.get((gold, system), {}) | {"agrees": gold == system} for system in values],
            }
            for gold in values
        ],
    }
