from datetime import timedelta

from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError, InterfaceError
from django.db.models.functions import Now
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from annotation.jobs.models import Job

LONG_WAIT = timedelta(minutes=1)


@login_not_required
@require_safe
def health(request: HttpRequest) -> JsonResponse:
    """200 while people can annotate, which they can with the workers down."""
    try:
        waiting = Job.objects.filter(state=Job.State.QUEUED, created_at__lt=Now() - LONG_WAIT).values("queue")
        busy = Job.objects.filter(state=Job.State.RUNNING, lease_until__gt=Now()).values("queue")
        stalled = waiting.exclude(queue__in=busy).exists()
    except (DatabaseError, InterfaceError):
        return JsonResponse({"database": "down"}, status=503)
    return JsonResponse({"database": "ok", "jobs": "stalled" if stalled else "ok"})
