from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from annotation.jobs.access import jobs_for
from annotation.layers.storage import finished_layers
from annotation.projects.access import project_or_404, role_of, signed_in
from annotation.projects.models import Role
from annotation.projects.pages.feedback import refusal_shown
from annotation.projects.paging import page_of
from annotation.releases import requesting
from annotation.releases.forms import ReleaseForm
from annotation.releases.models import Release
from annotation.review.staleness import stale_golds
from corpus.errors import Refusal


def _release_or_404(request: HttpRequest, project: int, release: int, role: Role = Role.CURATOR) -> Release:
    return get_object_or_404(
        project_or_404(request.user, project, role).releases.defer("versions", "placed"), pk=release
    )


@require_http_methods(["GET", "POST"])
def releases(request: HttpRequest, project: int) -> HttpResponse:
    row = project_or_404(request.user, project, Role.CURATOR)
    form = ReleaseForm(row, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return redirect(requesting.request_release(project=row, actor=signed_in(request), **form.cleaned_data))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    page = page_of(request, row.releases.select_related("job").defer(*Release.BULK))
    context = {"project": row, "form": form, "page": page}
    context |= {"has_layers": finished_layers(row).exists(), "has_stale": stale_golds(row).exists()}
    return render(request, "releases/releases.html", context, status=400 if form.errors else 200)


@require_safe
def one_release(request: HttpRequest, project: int, release: int) -> HttpResponse:
    row = _release_or_404(request, project, release)
    context = {
        "project": row.project,
        "release": row,
        "job": row.job,
        "controlled": jobs_for(request.user, Role.ADMIN).filter(release=row).values_list("pk", flat=True),
        "may_delete": role_of(request.user, row.project) == Role.ADMIN,
    }
    return render(request, "releases/release.html", context)


@require_safe
def download(request: HttpRequest, project: int, release: int) -> HttpResponseBase:
    row = _release_or_404(request, project, release)
    with refusal_shown(request):
        return requesting.download(row)
    return redirect(row)


@require_http_methods(["GET", "POST"])
def delete(request: HttpRequest, project: int, release: int) -> HttpResponse:
    row = _release_or_404(request, project, release, Role.ADMIN)
    if request.method == "GET":
        return render(request, "releases/delete.html", {"project": row.project, "release": row})
    requesting.delete_release(row)
    messages.success(request, _("The release was deleted."))
    return redirect("releases", project)
