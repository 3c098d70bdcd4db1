from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from annotation.jobs import queueing
from annotation.jobs.access import jobs_for
from annotation.jobs.models import Job
from annotation.projects.access import projects_for
from annotation.projects.models import Role

ACTIONS = {"cancel": queueing.cancel, "retry": queueing.retry}


class JobSerializer(serializers.ModelSerializer[Job]):
    title = serializers.CharField(source="__str__")

    class Meta:
        model = Job
        fields = ["id", "project", "kind", "title", "state", "attempt", "progress", "step", "error"]
        fields += ["created_at", "started_at", "ended_at"]


class JobDetailSerializer(JobSerializer):
    class Meta(JobSerializer.Meta):
        fields = [*JobSerializer.Meta.fields, "log", "result"]


class JobList(generics.ListAPIView[Job]):
    """A project's jobs, the newest first."""

    serializer_class = JobSerializer
    queryset = Job.objects.none()

    def get_queryset(self) -> QuerySet[Job]:
        project = get_object_or_404(projects_for(self.request.user, Role.CURATOR), pk=self.kwargs["project"])
        return project.jobs.defer("params", "result", "log")


class JobDetail(APIView):
    @extend_schema(responses=JobDetailSerializer)
    def get(self, request: Request, job: int) -> Response:
        """Poll this until `state` is done, failed or cancelled."""
        return Response(JobDetailSerializer(get_object_or_404(jobs_for(request.user), pk=job)).data)


class JobAction(APIView):
    @extend_schema(request=None, responses=JobSerializer)
    def post(self, request: Request, job: int, action: str) -> Response:
        """Cancel a job that has not ended, or retry one that failed or was cancelled."""
        row = get_object_or_404(jobs_for(request.user, Role.ADMIN), pk=job)
        ACTIONS[action](row)
        return Response(JobSerializer(row).data)
