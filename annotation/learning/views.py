from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from annotation.jobs.models import Job
from annotation.jobs.queueing import enqueue
from annotation.jobs.registry import Kind
from annotation.layers.models import Layer
from annotation.layers.storage import finished_layers
from annotation.learning.charts import Point, line_chart
from annotation.learning.effort import effort_chart
from annotation.learning.installed import installed_stanza
from annotation.learning.kinds import CURVE, INSTALL_STANZA, MISTAKES, RETRAIN
from annotation.learning.measures import TOLERANCE, score_rows
from annotation.learning.models import PARTS, ModelVersion
from annotation.learning.requests import make_live, request_training
from annotation.learning.tables import label, tables
from annotation.projects.access import projects_for, role_of
from annotation.projects.models import LANGUAGES, Project, Role
from corpus.errors import Refusal

PAGE_SIZE = 50


def _project(request: HttpRequest, project: int, role: Role = Role.CURATOR) -> Project:
    return get_object_or_404(projects_for(request.user, role), pk=project)


def _show(request: HttpRequest, template: str, project: Project, **context: Any) -> HttpResponse:
    is_admin = role_of(request.user, project) == Role.ADMIN
    return render(request, f"learning/{template}.html", {"project": project, "is_admin": is_admin, **context})


def _latest(project: Project, kind: Kind) -> tuple[Job | None, dict[str, Any]]:
    """The last job of a kind, and the result of the last that succeeded."""
    jobs = project.jobs.filter(kind=kind.name)
    result = jobs.filter(state=Job.State.DONE).values_list("result", flat=True).first()
    return jobs.defer("result").first(), result or {}


@require_safe
def model_list(request: HttpRequest, project: int) -> HttpResponse:
    row = _project(request, project)
    versions = row.model_versions.defer(*ModelVersion.BULK)
    return _show(
        request,
        "models",
        row,
        page=Paginator(versions, PAGE_SIZE).get_page(request.GET.get("page")),
        starter_is_live=not versions.filter(is_live=True).exists(),
        finished=finished_layers(row).count(),
        job=_latest(row, RETRAIN)[0],
        chart=effort_chart(row),
        tolerance=TOLERANCE,
    )


@require_safe
def model_page(request: HttpRequest, project: int, model: int) -> HttpResponse:
    row = _project(request, project)
    version = get_object_or_404(row.model_versions, pk=model)
    page = Paginator(version.learnt_from, PAGE_SIZE).get_page(request.GET.get("page"))
    layers = Layer.objects.select_related("document", "owner").defer("json").in_bulk([pk for pk, _version in page])
    sources = [{"layer": layers[pk], "version": learnt} for pk, learnt in page if pk in layers]
    context = {"scores": score_rows(version.scores), "tables": tables(version.details), "sources": sources}
    on_fewer = version.scores["against_live"].get("documents") != version.scores["documents"]
    return _show(request, "model", row, version=version, page=page, on_fewer=on_fewer, **context)


@require_safe
def examples(request: HttpRequest, project: int, model: int, table: str, cell: int) -> HttpResponse:
    row = _project(request, project)
    version = get_object_or_404(row.model_versions, pk=model)
    try:
        found = version.details[table]["cells"][cell]
    except LookupError as error:
        raise Http404 from error
    labels = {"gold": label(table, found["gold"]), "system": label(table, found["system"])}
    places = [example | labels for example in found["examples"]]
    return _show(request, "examples", row, version=version, places=places, count=found["count"])


@require_safe
def mistakes(request: HttpRequest, project: int) -> HttpResponse:
    row = _project(request, project)
    job, result = _latest(row, MISTAKES)
    page = Paginator(result.get("mistakes", []), PAGE_SIZE).get_page(request.GET.get("page"))
    places = [found | {side: label(found["table"], found[side]) for side in ("gold", "system")} for found in page]
    return _show(request, "mistakes", row, job=job, page=page, places=places, has_run=bool(result))


@require_safe
def curve(request: HttpRequest, project: int) -> HttpResponse:
    row = _project(request, project)
    job, result = _latest(row, CURVE)
    rates = [(point["documents"], point["corrections_per_100_events"]) for point in result.get("points", [])]
    points = [Point(documents, rate, str(rate)) for documents, rate in rates if rate is not None]
    chart = line_chart(points, [point.y for point in points]) if points else None
    return _show(request, "curve", row, job=job, result=result, chart=chart)


@require_POST
def start(request: HttpRequest, project: int, kind: Kind, back: str) -> HttpResponse:
    row = _project(request, project, Role.ADMIN)
    params = {"parts": [part]} if kind == RETRAIN and (part := request.POST.get("parts")) in PARTS else {}
    try:
        request_training(kind, project=row, actor=cast(User, request.user), **params)
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect(back, project)


@require_POST
def go_live(request: HttpRequest, project: int, model: int | None = None) -> HttpResponse:
    row = _project(request, project, Role.ADMIN)
    version = None if model is None else get_object_or_404(row.model_versions, pk=model)
    make_live(project=row, version=version, actor=cast(User, request.user))
    message = _("{model} is live. Documents that nobody has started are getting its suggestions.")
    messages.success(request, message.format(model=version or _("Starter model")))
    return redirect("models", project)


@require_http_methods(["GET", "HEAD", "POST"])
def parsers(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise Http404
    if (lang := request.POST.get("lang")) in dict(LANGUAGES):
        enqueue(INSTALL_STANZA, project=None, actor=request.user, lang=lang)
        return redirect("installation")
    jobs, installed = Job.objects.filter(kind=INSTALL_STANZA.name), installed_stanza()
    languages = [
        {"code": code, "name": name, "has_stanza": code in installed, "job": jobs.filter(params__lang=code).first()}
        for code, name in LANGUAGES
    ]
    return render(request, "learning/parsers.html", {"languages": languages})
