"""The list of projects, and a project's settings and word lists."""

from copy import copy

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from annotation.learning.requests import request_preannotation
from annotation.projects import access, lifecycle
from annotation.projects.access import project_or_404, signed_in
from annotation.projects.models import Assignment, Document, Role
from annotation.projects.pages.feedback import refusal_shown
from annotation.projects.pages.forms import NewProjectForm, SettingsForm, WordListsForm
from annotation.projects.word_lists import save_word_lists


def home(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    live = Q(documents__deleted_at=None)
    done = Q(documents__state__in=[Document.State.ANNOTATED, Document.State.GOLD])
    to_do = user.assignments.filter(project=OuterRef("pk"), status__in=Assignment.OPEN, document__deleted_at=None)
    projects = access.projects_for(user).annotate(
        total=Count("documents", filter=live),
        done=Count("documents", filter=live & done),
        to_do=Subquery(to_do.values("project").annotate(count=Count("*")).values("count")),
    )
    context = {
        "projects": projects.order_by("name"),
        "deleted": access.deleted_projects_for(user),
        "may_create": access.may_create_projects(user),
    }
    return render(request, "projects/home.html", context)


def new_project(request: HttpRequest) -> HttpResponse:
    if not access.may_create_projects(request.user):
        raise PermissionDenied
    form = NewProjectForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(lifecycle.create_project(creator=signed_in(request), settings=form.cleaned_data))
    return render(request, "projects/new.html", {"form": form})


def project(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect(project_or_404(request.user, pk))


def settings(request: HttpRequest, pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk, Role.ADMIN)
    form = SettingsForm(request.POST if request.method == "POST" else None, instance=copy(project))
    if form.is_valid():
        lifecycle.change_settings(
            project=project, settings={name: form.cleaned_data[name] for name in form.changed_data}
        )
        messages.success(request, _("The settings are saved."))
        return redirect("project-settings", pk)
    return render(request, "projects/settings.html", {"project": project, "form": form})


def word_lists(request: HttpRequest, pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk, Role.CURATOR)
    form = WordListsForm(request.POST if request.method == "POST" else None, lists=project.word_lists)
    if form.is_valid():
        with refusal_shown(request):
            save_word_lists(project=project, **form.lists())
            messages.success(request, _("The word lists are saved."))
            return preannotate(request, pk) if "again" in request.POST else redirect("word-lists", pk)
    unstarted = project.documents.filter(deleted_at=None, started=False).count()
    return render(request, "projects/word_lists.html", {"project": project, "form": form, "unstarted": unstarted})


@require_POST
def preannotate(request: HttpRequest, pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk, Role.CURATOR)
    jobs = request_preannotation(project=project, actor=signed_in(request), reparse="reparse" in request.POST)
    if not jobs:
        messages.info(
            request, _("There is no document to pre-annotate: those that someone has started are left alone.")
        )
        return redirect(project)
    return redirect("job", jobs[0].pk) if len(jobs) == 1 else redirect("jobs", pk)


def delete_project(request: HttpRequest, pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk, Role.ADMIN)
    if request.method != "POST":
        return render(request, "projects/delete_project.html", {"project": project})
    lifecycle.set_project_deleted(project=project, deleted=True)
    messages.success(request, _("The project is deleted. You can restore it below."))
    return redirect("home")


@require_POST
def restore_project(request: HttpRequest, pk: int) -> HttpResponse:
    project = get_object_or_404(access.deleted_projects_for(request.user), pk=pk)
    lifecycle.set_project_deleted(project=project, deleted=False)
    messages.success(request, _("The project is restored."))
    return redirect(project)
