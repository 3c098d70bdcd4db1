from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_GET, require_http_methods

from annotation.jobs.access import jobs_for
from annotation.jobs.models import Job
from annotation.jobs.queueing import cancel, retry
from annotation.learning.kinds import PREANNOTATE
from annotation.projects.access import documents_for, project_or_404, signed_in
from annotation.projects.models import Role
from annotation.projects.paging import page_of
from annotation.transfer import exporting
from annotation.transfer.forms import ExportForm, UploadForm
from annotation.transfer.models import Line
from annotation.transfer.uploading import start_upload
from corpus.errors import Refusal
from corpus.formats import limits
from corpus.formats.writing import FORMATS

_WHAT_IT_HOLDS = {
    "iso-timeml": _("Stand-off, as in the PersTimeML paper. Holds everything."),
    "timeml": _("Inline, as in TempEval-3. A split event keeps one piece, and dates are Gregorian only."),
    "mae": _("With the task's DTD. Holds everything."),
    "brat": _("With annotation.conf. Holds everything."),
    "tempeval2": _("Tables of tokens, events, times and six relations. No signals."),
    "conllu": _("The text and its parse, with events in a column. No times or links."),
    "conll09": _("Tokens and their parse, with events in a column. No times or links."),
    "json": _("A file for each document. Holds everything."),
    "jsonl": _("One file, ready for pandas or datasets. Holds everything."),
}


@require_http_methods(["GET", "POST"])
def upload(request: HttpRequest, pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk, Role.CURATOR)
    form = UploadForm(project, request.POST, request.FILES) if request.method == "POST" else UploadForm(project)
    if form.is_valid():
        try:
            return redirect(start_upload(project=project, actor=signed_in(request), **form.cleaned_data))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    counts = {status: Count("lines", filter=Q(lines__status=status)) for status in ("added", "failed")}
    uploads = project.uploads.defer("text", "files").select_related("job__actor").annotate(**counts).order_by("-id")
    bounds = {
        "files": settings.DATA_UPLOAD_MAX_NUMBER_FILES,
        "bytes": limits.UPLOAD_BYTES,
        "megabytes": limits.UPLOAD_BYTES // limits.MEGABYTE,
    }
    context = {"project": project, "form": form, "page": page_of(request, uploads), "limits": bounds}
    return render(request, "transfer/upload.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "POST"])
def report(request: HttpRequest, pk: int, upload_pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk, Role.CURATOR)
    upload = get_object_or_404(project.uploads.defer("text"), pk=upload_pk)
    job = jobs_for(request.user, Role.ADMIN).filter(pk=upload.job_id or 0).first()  # if she may stop it
    if request.method == "POST" and job:
        try:
            (retry if request.POST.get("action") == "resume" else cancel)(job)
        except Refusal as refusal:
            messages.error(request, str(refusal))
        return redirect(upload)
    status, lines, totals = request.GET.get("status"), upload.lines.select_related("document"), upload.totals()
    later = project.jobs.filter(kind=PREANNOTATE.name, state__in=Job.ACTIVE, pk__gt=upload.job_id or 0)
    context = {
        "project": project,
        "upload": upload,
        "preannotation": later.order_by("pk").first(),
        "may_stop": bool(job),
        "status": status,
        "totals": [(value, label, totals[value]) for value, label in Line.Status.choices if totals[value]],
        "page": page_of(request, lines.filter(status=status) if status in totals else lines),
    }
    return render(request, "transfer/report.html", context)


@require_GET
def export(request: HttpRequest, pk: int) -> HttpResponseBase:
    project, user = project_or_404(request.user, pk), signed_in(request)
    if "to" in request.GET:
        asked = _asked(request)
        try:
            return exporting.project_download(user=user, project=project, to=asked["to"], layers=asked["layers"])
        except Refusal as refusal:
            messages.error(request, str(refusal))
    selections = [
        (name, exporting.SELECTIONS[name], exporting.selected(user, project, name).count())
        for name in exporting.selections_for(user, project)
    ]
    formats = [(name, format.label, _WHAT_IT_HOLDS[name]) for name, format in FORMATS.items()]
    usual = next((name for name, _label, count in selections if count), None)
    context = {"project": project, "selections": selections, "usual": usual, "formats": formats}
    return render(request, "transfer/export.html", context)


@require_GET
def export_document(request: HttpRequest, pk: int) -> HttpResponseBase:
    document, asked = get_object_or_404(documents_for(request.user), pk=pk), _asked(request)
    return exporting.document_download(user=signed_in(request), document=document, to=asked["to"], layer=asked["layer"])


def _asked(request: HttpRequest) -> dict[str, Any]:
    form = ExportForm(request.GET)
    if not form.is_valid():
        raise BadRequest(form.errors.as_text())
    return form.cleaned_data
