"""The document list, one document's work, and what a curator does to either."""

import re
from typing import TypeVar

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from annotation.jobs.models import Job
from annotation.learning.effort import proposer_name
from annotation.learning.kinds import PREANNOTATE
from annotation.projects import work
from annotation.projects.access import project_or_404, signed_in
from annotation.projects.comments import comments_for
from annotation.projects.lifecycle import set_documents_deleted
from annotation.projects.listing import DELETED, DocumentFilter, with_assignments
from annotation.projects.models import Document, Project, Role
from annotation.projects.pages.feedback import refusal_shown
from annotation.projects.paging import page_of
from annotation.projects.states import annotators_wanted
from annotation.review.staleness import stale_among
from corpus.calendars import in_both
from corpus.errors import Refusal

EXCERPT = 600
RowT = TypeVar("RowT", bound=Model)


def documents(request: HttpRequest, pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk)
    filters = DocumentFilter(request.GET, project=project, user=signed_in(request))
    rows = with_assignments(filters.documents(), filters.assignments)
    page = page_of(request, rows.annotate(wanted=annotators_wanted(project)))
    context = {
        "project": project,
        "filters": filters,
        "page": page,
        "stale": stale_among(project, page) if filters.is_curator else (),
        "is_filtered": filters.has_changed(),
        "is_trash": filters.is_curator and request.GET.get("state") == DELETED,
        "is_preparing": project.jobs.filter(kind=PREANNOTATE.name, state__in=Job.ACTIVE).exists(),
        "workers": work.workers(project),
    }
    return render(request, "projects/documents.html", context)


def document(request: HttpRequest, pk: int, document: int) -> HttpResponse:
    project = project_or_404(request.user, pk, Role.CURATOR)
    row = get_object_or_404(project.documents, pk=document)
    if request.method == "POST":
        with refusal_shown(request):
            work.reopen(_choice(request, "reopen", row.layers.filter(document__deleted_at=None).defer("json")))
            messages.success(request, _("It is open again."))
        return redirect(row)
    comments = comments_for(request.user).filter(layer__document=row, reply_to=None)
    context = {
        "project": project,
        "document": row,
        "excerpt": row.content.text[: EXCERPT + 1],
        "created": in_both({"value": row.created}).values(),
        "proposer": proposer_name(row.proposed_by),
        "excerpt_length": EXCERPT,
        "shares": row.assignments.select_related("user", "layer").defer("layer__json"),
        "gold": row.layers.filter(owner=None).defer("json").first(),
        "is_stale": bool(stale_among(project, [row])),
        "comments": comments.select_related("layer__owner").defer("layer__json").prefetch_related("replies__author"),
        "workers": work.workers(project),
    }
    return render(request, "projects/document.html", context)


@require_POST
def next_document(request: HttpRequest, pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk)
    with refusal_shown(request):
        if found := work.next_document(project=project, user=signed_in(request)):
            return redirect("editor", found.pk)
        messages.info(request, _("Nothing is left for you to annotate in this project."))
    return redirect(project)


@require_POST
def give_back(request: HttpRequest, pk: int, document: int) -> HttpResponse:
    project = project_or_404(request.user, pk)
    hers = get_object_or_404(project.assignments, document=document, user=signed_in(request))
    if work.withdraw(project=project, assignments=project.assignments.filter(pk=hers.pk)):
        messages.success(request, _("It goes to someone else. What you did in it is kept."))
    return redirect(project)


@require_POST
def change_documents(request: HttpRequest, pk: int) -> HttpResponse:
    """Acts on the ticked documents, or on all that the filters in the query string let through."""
    project, action = project_or_404(request.user, pk, Role.CURATOR), request.POST.get("action", "")
    back = f"{project.get_absolute_url()}?{request.GET.urlencode()}"
    with refusal_shown(request):
        chosen = _chosen(request, project)
        if "stay" in request.POST and action != "delete":
            back = chosen[0].get_absolute_url()
        if action == "delete" and "confirmed" not in request.POST:
            ids = list(chosen.values_list("pk", flat=True))  # just these, whatever is uploaded meanwhile
            context = {"project": project, "ids": ids, "sample": chosen[:10], "back": back}
            return render(request, "projects/delete_documents.html", context)
        messages.success(request, _act(request, project, chosen, action))
    return redirect(back)


def _act(request: HttpRequest, project: Project, chosen: QuerySet[Document], action: str) -> str:
    count = chosen.count()
    match action:
        case "assign":
            work.assign(project=project, documents=chosen, users=[_worker(request, project)])
            done = ngettext("{count} document is assigned.", "{count} documents are assigned.", count)
        case "withdraw":
            hers = project.assignments.filter(document__in=chosen, user=_worker(request, project))
            count = work.withdraw(project=project, assignments=hers)
            done = ngettext("{count} assignment is withdrawn.", "{count} assignments are withdrawn.", count)
        case "restore":
            count = set_documents_deleted(project=project, documents=chosen, deleted=False)
            done = ngettext("{count} document is restored.", "{count} documents are restored.", count)
        case "delete":
            count = set_documents_deleted(project=project, documents=chosen, deleted=True)
            done = ngettext("{count} document is deleted.", "{count} documents are deleted.", count)
            trash = f"{project.get_absolute_url()}?state={DELETED}"
            return format_html(
                '{} <a href="{}">{}</a>', done.format(count=count), trash, _("Restore deleted documents")
            )
        case _:
            raise Refusal(_("Choose what to do with the documents."))
    return done.format(count=count)


def _chosen(request: HttpRequest, project: Project) -> QuerySet[Document]:
    if "all" in request.POST:
        chosen = DocumentFilter(request.GET, project=project, user=signed_in(request)).documents()
    else:
        ids = re.findall(r"\b[0-9]{1,18}\b", " ".join(request.POST.getlist("document")))
        chosen = project.documents.filter(pk__in=ids)
    if not chosen.exists():
        raise Refusal(_("Tick some documents first."))
    return chosen


def _worker(request: HttpRequest, project: Project) -> User:
    if not request.POST.get("user"):
        raise Refusal(_("Choose a person first."))
    return _choice(request, "user", work.workers(project))


def _choice(request: HttpRequest, name: str, among: QuerySet[RowT]) -> RowT:
    try:
        return forms.ModelChoiceField(among).clean(request.POST.get(name))
    except forms.ValidationError as error:
        raise Refusal(error.messages[0]) from error
