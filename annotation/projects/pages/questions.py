"""The curators' inbox, and an annotator's own questions."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from annotation.projects.access import project_or_404, signed_in
from annotation.projects.comments import add_comment, questions_for, set_resolved
from annotation.projects.pages.forms import ReplyForm
from annotation.projects.paging import page_of


def questions(request: HttpRequest, pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk)
    page = page_of(request, questions_for(request.user, project).prefetch_related("replies__author"))
    return render(request, "projects/questions.html", {"project": project, "page": page})


@require_POST
def answer(request: HttpRequest, pk: int, question: int) -> HttpResponse:
    asked = get_object_or_404(questions_for(request.user, project_or_404(request.user, pk)), pk=question)
    form = ReplyForm(request.POST)
    if "close" in request.POST and not request.POST.get("text", "").strip():
        set_resolved(comment=asked, resolved=True)
    elif form.is_valid():
        add_comment(layer=asked.layer, author=signed_in(request), reply_to=asked.pk, **form.cleaned_data)
    else:
        messages.error(request, str(form.errors["text"][0]))
    return redirect("questions", pk)
