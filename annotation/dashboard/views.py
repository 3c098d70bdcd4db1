from typing import Any

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.dashboard import progress, statistics
from annotation.dashboard.totals import project_counts
from annotation.projects.access import curates, project_or_404, signed_in
from annotation.projects.api.base import ProjectView
from annotation.projects.comments import questions_for
from annotation.projects.listing import with_assignments
from annotation.projects.models import Document, Project, Role
from annotation.review.staleness import stale_golds

State = Document.State
SHOWN = 6  # documents in each of the dashboard's lists; the document list has the rest


def overview(user: User, project: Project) -> dict[str, Any]:
    """An annotator gets her own progress alone."""
    questions = questions_for(user, project).filter(resolved=False).count()
    if not curates(user, project):
        herself = User.objects.filter(pk=user.pk)
        people = progress.people(project, project.assignments.filter(user=user), herself)
        return {"people": people, "open_questions": questions, "states": None, "stale": None}
    annotators = project.memberships.filter(role=Role.ANNOTATOR, user__is_active=True).values("user")
    people = progress.people(project, project.assignments.all(), User.objects.filter(pk__in=annotators))
    stale = stale_golds(project).count()
    return {"people": people, "open_questions": questions, "states": progress.states(project), "stale": stale}


def dashboard(request: HttpRequest, pk: int) -> HttpResponse:
    project = project_or_404(request.user, pk)
    context: dict[str, Any] = overview(signed_in(request), project) | {"project": project}
    if states := context["states"]:
        counts = project_counts(project)
        documents = with_assignments(project.documents.filter(deleted_at=None), project.assignments.all())
        context |= {
            "by_state": statistics.table(
                "state", "", ((name, str(State(name).label), n) for name, n in states.items())
            ),
            "waiting": [
                *documents.filter(state=State.ADJUDICATING)[:SHOWN],
                *documents.filter(state=State.WAITING)[:SHOWN],
            ][:SHOWN],
            "waiting_count": states[State.WAITING] + states[State.ADJUDICATING],
            "in_progress": documents.filter(state=State.IN_PROGRESS)[:SHOWN],
            "working_seconds": sum(person.working_seconds for person in context["people"]),
            "sizes": statistics.sizes(counts),
            "tables": statistics.tables(counts),
        }
    return render(request, "dashboard/dashboard.html", context)


class PersonProgressSerializer(serializers.Serializer):
    username = serializers.CharField()
    assigned = serializers.IntegerField(help_text="Not yet started.")
    started = serializers.IntegerField()
    finished = serializers.IntegerField()
    working_seconds = serializers.FloatField()
    seconds_per_document = serializers.FloatField(allow_null=True)


class DashboardSerializer(serializers.Serializer):
    people = PersonProgressSerializer(many=True)
    states = serializers.DictField(child=serializers.IntegerField(), allow_null=True, help_text="For curators.")
    stale = serializers.IntegerField(allow_null=True, help_text="Golds whose sources have changed. For curators.")
    open_questions = serializers.IntegerField()


class StatisticsSerializer(serializers.Serializer):
    size = serializers.DictField(child=serializers.IntegerField())
    tables = serializers.DictField(child=serializers.DictField(child=serializers.IntegerField()))


class Dashboard(ProjectView):
    """Progress per person, and documents per state. An annotator gets her own progress alone."""

    serializer_class = DashboardSerializer

    def get(self, request: Request, project: int) -> Response:
        return Response(self.get_serializer(overview(self.user, self.project)).data)


class Statistics(ProjectView):
    """Counts over each finished document's gold, or else its layer that was finished first."""

    role, serializer_class = Role.CURATOR, StatisticsSerializer

    def get(self, request: Request, project: int) -> Response:
        counts = project_counts(self.project)
        size = {name: counts.get(f"size/{name}", 0) for name in statistics.SIZES}
        tables = {table.name: {row.value: row.count for row in table.rows} for table in statistics.tables(counts)}
        return Response({"size": size, "tables": tables})
