from functools import cache
from typing import cast

from django.conf import settings
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from annotation.editor.page import page_data
from annotation.layers.models import Layer
from annotation.projects.access import documents_for, layers_for
from annotation.projects.work import open_layer


@cache
def _modules() -> list[str]:
    """The page names them all, so that the browser needn't discover them import by import."""
    return sorted(f"editor/{path.name}" for path in (settings.ASSETS / "static/editor").glob("*.js"))


def _show(request: HttpRequest, layer: Layer) -> HttpResponse:
    context = {
        "layer": layer,
        "document": layer.document,
        "project": layer.document.project,
        "data": page_data(layer, cast(User, request.user)),
        "modules": _modules(),
    }
    return render(request, "editor/editor.html", context)


@never_cache
@ensure_csrf_cookie
def editor(request: HttpRequest, document: int) -> HttpResponse:
    """Her own layer, begun if need be, or with ?layer= one that she may see."""
    row = get_object_or_404(documents_for(request.user).select_related("project"), pk=document)
    if "layer" in request.GET:
        if not request.GET["layer"].isdecimal():
            raise Http404
        return _show(request, get_object_or_404(layers_for(request.user), document=row, pk=request.GET["layer"][:18]))
    # Beginning freezes the proposals, so she has to ask for it while they are still to come.
    if not (row.started or row.proposed_by or request.method == "POST"):
        return render(request, "editor/waiting.html", {"document": row, "project": row.project})
    layer = open_layer(document=row, user=cast(User, request.user))
    return redirect(request.get_full_path()) if request.method == "POST" else _show(request, layer)


def guideline(request: HttpRequest) -> HttpResponse:
    return render(request, "editor/guideline_page.html")
