"""The documents to adjudicate, and the way into the editor on their gold."""

from django.contrib import messages
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from annotation.layers.models import Layer
from annotation.projects.access import documents_for, project_or_404, signed_in
from annotation.projects.models import Document, Role
from annotation.projects.pages.feedback import refusal_shown
from annotation.projects.paging import page_of
from annotation.review.adjudication import next_to_adjudicate, start
from annotation.review.staleness import stale_among, stale_golds

State = Document.State


@require_safe
def adjudication(request: HttpRequest, pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk, Role.CURATOR)
    documents, stale = project.documents.filter(deleted_at=None), stale_golds(project)
    lists = {
        "open": (_("To adjudicate"), documents.filter(state__in=[State.WAITING, State.ADJUDICATING])),
        "single": (_("Finished by one person"), documents.filter(state=State.ANNOTATED)),
        "stale": (_("Stale"), documents.filter(pk__in=stale.values("document"))),
        "gold": (_("Gold"), documents.filter(state=State.GOLD)),
    }
    shown = request.GET["show"] if request.GET.get("show") in lists else "open"
    layers = Layer.objects.filter(owner__isnull=False).select_related("owner").defer("json").order_by("owner_id")
    listed = lists[shown][1].prefetch_related(Prefetch("layers", layers))
    page = page_of(request, listed)
    context = {
        "project": project,
        "lists": [(name, label, found.count(), name == shown) for name, (label, found) in lists.items()],
        "page": page,
        "stale": stale_among(project, page),
    }
    return render(request, "review/adjudication.html", context)


@require_http_methods(["GET", "POST"])
def adjudicate(request: HttpRequest, pk: int) -> HttpResponse:
    """Looking starts nothing: only a POST makes the gold."""
    document = get_object_or_404(documents_for(request.user, Role.CURATOR).select_related("project"), pk=pk)
    gold = document.layers.filter(owner=None).defer("json").first()
    if request.method == "POST" and not gold:
        with refusal_shown(request):
            gold = start(document=document, actor=signed_in(request))
    if gold:
        return redirect(f"{reverse('editor', args=[document.pk])}?layer={gold.pk}")
    layers = document.layers.select_related("owner").defer("json").order_by("owner_id")
    context = {"project": document.project, "document": document, "layers": layers}
    return render(request, "review/start.html", context | {"can_start": any(layer.finished_at for layer in layers)})


@require_POST
def next_adjudication(request: HttpRequest, pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk, Role.CURATOR)
    if document := next_to_adjudicate(project=project, curator=signed_in(request)):
        return adjudicate(request, document.pk)
    messages.info(request, _("No other document is ready for you to adjudicate."))
    return redirect("adjudication", pk)
