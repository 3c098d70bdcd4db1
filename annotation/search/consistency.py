"""The lemmas whose events were given different classes."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import F, Max, Min, QuerySet, Sum

from annotation.projects.models import Project
from annotation.search.models import Labelling


class Variation(NamedTuple):
    lemma: str
    shown: str
    classes: dict[str, int]  # events by class, the commonest first

    @property
    def events(self) -> int:
        return sum(self.classes.values())


def labellings(project: Project, owner: int | None) -> QuerySet[Labelling]:
    deleted = project.documents.filter(deleted_at__isnull=False).order_by().values("pk")
    rows = Labelling.objects.filter(project=project).exclude(document__in=deleted)
    return rows if owner is None else rows.filter(owner=owner)


def varying_lemmas(rows: QuerySet[Labelling]) -> list[str]:
    """The commonest first."""
    grouped: QuerySet[Any, Any] = rows.values("lemma").alias(low=Min("label"), high=Max("label"), total=Sum("events"))
    return [row["lemma"] for row in grouped.filter(low__lt=F("high")).order_by("-total", "lemma")]


def variations(rows: QuerySet[Labelling], lemmas: Iterable[str]) -> list[Variation]:
    found = {lemma: Variation(lemma, lemma, {}) for lemma in lemmas}
    counted = rows.filter(lemma__in=found).values_list("lemma", "label").annotate(n=Sum("events"), name=Min("shown"))
    for lemma, label, events, shown in counted.order_by("-n", "label"):
        found[lemma] = Variation(lemma, shown, found[lemma].classes | {label: events})
    return list(found.values())
