from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from annotation.projects.access import curates, documents_for, project_or_404, signed_in
from annotation.projects.models import Project, Role
from annotation.projects.pages.feedback import refusal_shown
from annotation.projects.paging import page_of
from annotation.search import consistency
from annotation.search.concordance import PER_PAGE, page_of_hits
from annotation.search.fixing import MOST_MARKS, fix_marks, undo_fix
from annotation.search.forms import PassageForm, ScopeForm, SearchForm, attribute_choices
from annotation.search.indexing import catch_up


@require_safe
def search(request: HttpRequest, project: int) -> HttpResponse:
    user = signed_in(request)
    row = project_or_404(user, project)
    form = SearchForm(request.GET, project=row, user=user)
    context: dict[str, Any] = {"project": row, "form": form, "is_curator": form.is_curator}
    if form.is_valid() and (query := form.query):
        context["job"] = catch_up(project=row, actor=user)
        size = MOST_MARKS if query.labelled else PER_PAGE
        context["results"] = page_of_hits(user, row, query, form.page_number, size)
        if form.is_curator and query.kind not in {"", "TLINK", "SIGNAL"}:
            context["values"] = attribute_choices(but="calendar")
        if query.labelled:
            [context["variation"]] = consistency.variations(consistency.labellings(row, form.owner), [query.labelled])
    return render(request, "search/lemma.html" if "variation" in context else "search/search.html", context)


@require_safe
def passage(request: HttpRequest, project: int, document: int) -> HttpResponse:
    """A hit in a text that she has no layer of. Reading it here doesn't begin one."""
    row = get_object_or_404(documents_for(request.user).select_related("project"), project=project, pk=document)
    if not (form := PassageForm(request.GET)).is_valid():
        raise BadRequest(form.errors.as_text())
    text, start = row.content.text, form.cleaned_data["at"] or 0
    end = max(start, form.cleaned_data["to"] or 0)
    context = {"project": row.project, "document": row, "is_curator": curates(request.user, row.project), "at": start}
    parts = {"before": text[:start], "hit": text[start:end], "after": text[end:]}
    return render(request, "search/passage.html", context | parts)


@require_safe
def varying(request: HttpRequest, project: int) -> HttpResponse:
    user = signed_in(request)
    row = project_or_404(user, project)
    form = ScopeForm(request.GET, project=row, user=user)
    context: dict[str, Any] = {"project": row, "form": form, "is_curator": form.is_curator}
    if form.is_valid():
        context["job"] = catch_up(project=row, actor=user)
        rows = consistency.labellings(row, form.owner)
        page = Paginator(consistency.varying_lemmas(rows), PER_PAGE).get_page(form.page_number)
        context |= {"page": page, "variations": consistency.variations(rows, page)}
    return render(request, "search/consistency.html", context)


@require_safe
def fixes(request: HttpRequest, project: int) -> HttpResponse:
    row = project_or_404(signed_in(request), project, Role.CURATOR)
    page = page_of(request, row.fixes.select_related("actor"))
    return render(request, "search/fixes.html", {"project": row, "page": page, "is_curator": True})


def _back(request: HttpRequest, project: Project) -> HttpResponse:
    target = request.POST.get("next", "")
    is_ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, None)
    return redirect(target if is_ours else reverse("fixes", args=[project.pk]))


@require_POST
def fix(request: HttpRequest, project: int) -> HttpResponse:
    user = signed_in(request)
    row = project_or_404(user, project, Role.CURATOR)
    attribute, _is, value = request.POST.get("set", "").partition("=")
    with refusal_shown(request):
        size = fix_marks(
            project=row, actor=user, choices=request.POST.getlist("hit"), attribute=attribute, value=value
        ).size
        done = ngettext(
            "{count} mark was changed. You can undo this under Fixes.",
            "{count} marks were changed. You can undo this under Fixes.",
            size,
        )
        messages.success(request, done.format(count=size))
    return _back(request, row)


@require_POST
def undo(request: HttpRequest, project: int, fix: int) -> HttpResponse:
    user = signed_in(request)
    row = project_or_404(user, project, Role.CURATOR)
    undone = get_object_or_404(row.fixes, pk=fix)
    with refusal_shown(request):
        restored = undo_fix(fix=undone, actor=user)
        done = ngettext("{count} mark has its old value again.", "{count} marks have their old values again.", restored)
        messages.success(request, done.format(count=restored))
        if left := undone.size - restored:
            kept = ngettext(
                "{count} mark had been changed since, and stays as it is.",
                "{count} marks had been changed since, and stay as they are.",
                left,
            )
            messages.warning(request, kept.format(count=left))
    return redirect("fixes", project)
