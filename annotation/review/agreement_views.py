"""The agreement page, and the examples behind each cell of its confusion tables."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from annotation.layers.models import Layer
from annotation.projects.access import project_or_404, signed_in
from annotation.projects.models import Project, Role
from annotation.review.agreement import Standing, standing
from annotation.review.labels import attribute_name, value_name
from annotation.review.models import AgreementReport, ConfusionCell
from corpus.comparison.agreement import INFLATION, MEASURES, TABLES, Summary

MOST_LABELS = 30  # a free-text attribute could have thousands
CONTEXT = 60  # characters on each side of an example


@require_safe
def agreement(request: HttpRequest, pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk, Role.CURATOR)
    now = standing(project=project, actor=signed_in(request))
    context: dict[str, Any] = {"project": project, "job": now.job, "report": now.report}
    if now.report and (pairs := now.summaries[1:]):
        chosen = 0 if len(pairs) == 1 else _chosen_pair(request, pairs)
        summary = now.summaries[0] if chosen is None else pairs[chosen]
        context |= {
            "summary": summary,
            "overall": now.summaries[0],
            "pairs": [(pair, _pair_query(pair), pair is summary) for pair in pairs] if len(pairs) > 1 else [],
            "measures": [(gettext(label), summary.measures[name]) for name, label in MEASURES.items()],
            "inflation": [(gettext(label), summary.measures[name]) for name, label in INFLATION.items()],
            "attributes": [(attribute_name(name), found) for name, found in summary.attributes.items()],
            "tables": [] if chosen is None else list(_tables(now.report, chosen, summary)),
        }
    return render(request, "review/agreement.html", context)


@require_safe
def examples(request: HttpRequest, pk: int) -> HttpResponse:
    """Its address names people and labels, not rows, so that it outlives a new measurement."""
    project = project_or_404(request.user, pk, Role.CURATOR)
    pairs = Standing(AgreementReport.objects.filter(project=project).first()).summaries[1:]
    chosen, table = _chosen_pair(request, pairs), request.GET.get("table", "")
    if chosen is None or table not in TABLES:
        raise Http404
    labels = [request.GET.get("row"), request.GET.get("column")]
    cells = ConfusionCell.objects.filter(report=project.pk, pair=chosen, table=table).defer("examples")
    cell = next((cell for cell in cells if cell.labels == labels), None)
    page = Paginator(cell.examples if cell else [], 25).get_page(request.GET.get("page"))
    annotators = pairs[chosen].annotators
    context = {
        "project": project,
        "title": attribute_name(table),
        "of_links": table == "relation",
        "said": [(name, value_name(table, label)) for name, label in zip(annotators, labels, strict=True)],
        "back": _pair_query(pairs[chosen]),
        "count": cell.count if cell else 0,
        "page": page,
        "rows": list(_in_context(project, annotators, list(page))),
    }
    return render(request, "review/examples.html", context)


def _pair_query(pair: Summary, **more: str | None) -> str:
    given = {name: value for name, value in more.items() if value is not None}
    return urlencode({"of": pair.annotators, **given}, doseq=True)


def _chosen_pair(request: HttpRequest, pairs: list[Summary]) -> int | None:
    return next((n for n, pair in enumerate(pairs) if list(pair.annotators) == request.GET.getlist("of")), None)


def _tables(report: AgreementReport, number: int, pair: Summary) -> Iterator[dict[str, Any]]:
    counts: defaultdict[str, dict[tuple[str | None, ...], int]] = defaultdict(dict)
    for table, labels, count in report.cells.filter(pair=number).values_list("table", "labels", "count"):
        counts[table][tuple(labels)] = count
    for table in filter(counts.__contains__, TABLES):
        uses = Counter[str | None]()
        for (row, column), count in counts[table].items():
            uses.update({row: count})
            uses.update({column: count})
        labels = sorted(dict(uses.most_common(MOST_LABELS)), key=lambda label: label is None)
        rows = [
            (
                value_name(table, row),
                [
                    (
                        counts[table].get((row, column)),
                        row == column,
                        _pair_query(pair, table=table, row=row, column=column),
                    )
                    for column in labels
                ],
            )
            for row in labels
        ]
        differences = sum(count for cell, count in counts[table].items() if None not in cell and cell[0] != cell[1])
        yield {"name": table, "title": attribute_name(table), "rows": rows, "differences": differences}


def _in_context(project: Project, annotators: tuple[str, ...], found: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    documents = project.documents.filter(name__in={example["document"] for example in found}, deleted_at=None)
    by_name = {document.name: document for document in documents}
    texts = dict(documents.values_list("pk", "content__text"))
    theirs = Layer.objects.filter(document__in=documents, owner__username__in=annotators)
    layers = {(document, name): pk for pk, document, name in theirs.values_list("pk", "document", "owner__username")}
    for example in found:
        if document := by_name.get(example["document"]):
            ids = example["gold_id"], example["system_id"]
            yield {
                "document": document,
                "ends": example["words"].split(" … "),
                "pieces": _excerpt(texts[document.pk], example["spans"]),
                "at": example["spans"][0][0] if example["spans"] else 0,
                "layers": [
                    (name, layers.get((document.pk, name)), id) for name, id in zip(annotators, ids, strict=True)
                ],
            }


def _excerpt(text: str, spans: list[list[int]]) -> list[tuple[str, bool]]:
    """The marked words and whole words around them, each piece with whether it is marked."""
    pieces: list[tuple[str, bool]] = []
    at = 0
    for start, end in spans:
        between = text[at:start]
        if len(between) > CONTEXT * (2 if pieces else 1):
            between = (_beginning(between) if pieces else "") + " … " + between[-CONTEXT:].partition(" ")[2]
        pieces += [(between, False), (text[max(at, start) : end], True)]
        at = max(at, end)
    rest = text[at : at + CONTEXT + 1]
    return [*(piece for piece in pieces if piece[0]), (_beginning(rest) + " …" if len(rest) > CONTEXT else rest, False)]


def _beginning(text: str) -> str:
    return text[:CONTEXT].rpartition(" ")[0]
