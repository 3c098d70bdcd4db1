from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from annotation.jobs.access import jobs_for
from annotation.jobs.api import ACTIONS
from annotation.projects.access import projects_for
from annotation.projects.models import Role
from corpus.errors import Refusal

JOBS_PER_PAGE = 30


@require_safe
def job_list(request: HttpRequest, project: int) -> HttpResponse:
    row = get_object_or_404(projects_for(request.user, Role.CURATOR), pk=project)
    jobs = row.jobs.select_related("actor").defer("params", "result", "log")
    page = Paginator(jobs, JOBS_PER_PAGE).get_page(request.GET.get("page"))
    mine = jobs_for(request.user, Role.ADMIN).filter(pk__in=[job.pk for job in page]).values_list("pk", flat=True)
    return render(request, "jobs/list.html", {"project": row, "page": page, "controlled": set(mine)})


@require_safe
def job_page(request: HttpRequest, job: int) -> HttpResponse:
    row = get_object_or_404(jobs_for(request.user), pk=job)
    controlled = jobs_for(request.user, Role.ADMIN).filter(pk=job).values_list("pk", flat=True)
    return render(request, "jobs/job.html", {"project": row.project, "job": row, "controlled": set(controlled)})


@require_POST
def job_action(request: HttpRequest, job: int, action: str) -> HttpResponse:
    try:
        ACTIONS[action](get_object_or_404(jobs_for(request.user, Role.ADMIN), pk=job))
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect("job", job)
