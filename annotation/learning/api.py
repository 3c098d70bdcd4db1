from typing import Any, cast

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import FileResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from annotation.jobs.api import JobSerializer
from annotation.jobs.registry import Kind
from annotation.learning.effort import efforts
from annotation.learning.kinds import RETRAIN
from annotation.learning.models import PARTS, Effort, ModelVersion
from annotation.learning.requests import make_live, request_training
from annotation.projects.access import projects_for
from annotation.projects.models import LANGUAGES, Project, Role
from annotation.transfer.api import AnyAccept
from corpus.errors import Refusal


def _project(request: Request, project: int, role: Role = Role.CURATOR) -> Project:
    return get_object_or_404(projects_for(request.user, role), pk=project)


class ModelSerializer(serializers.ModelSerializer[ModelVersion]):
    class Meta:
        model = ModelVersion
        fields = ["id", "number", "lang", "is_live", "created_at", "settings", "document_count", "verdict", "scores"]


class ModelDetailSerializer(ModelSerializer):
    class Meta(ModelSerializer.Meta):
        fields = [*ModelSerializer.Meta.fields, "details", "learnt_from"]


class RetrainSerializer(serializers.Serializer[Any]):
    parts = serializers.ListField(child=serializers.ChoiceField(PARTS), allow_empty=False, required=False)
    from_scratch = serializers.BooleanField(required=False)
    lang = serializers.ChoiceField(LANGUAGES, required=False)


class LiveSerializer(serializers.Serializer[Any]):
    model = serializers.IntegerField(allow_null=True, help_text="A model's id, or null for the starter.")


class EffortSerializer(serializers.Serializer[Any]):
    layer = serializers.IntegerField()
    name = serializers.CharField()
    proposed_by = serializers.CharField()
    corrections = serializers.IntegerField()
    events = serializers.IntegerField()


class ModelList(generics.ListAPIView[ModelVersion]):
    """A project's model versions, the newest first."""

    serializer_class = ModelSerializer
    queryset = ModelVersion.objects.none()

    def get_queryset(self) -> QuerySet[ModelVersion]:
        return _project(self.request, self.kwargs["project"]).model_versions.defer(*ModelVersion.BULK)


class EffortList(generics.ListAPIView[Effort]):
    """How many of its proposed events each finished layer had to correct, in the order of finishing."""

    serializer_class = EffortSerializer
    queryset = Effort.objects.none()

    def get_queryset(self) -> QuerySet[Effort]:
        return efforts(_project(self.request, self.kwargs["project"]))


class ModelDetail(APIView):
    @extend_schema(responses=ModelDetailSerializer)
    def get(self, request: Request, project: int, model: int) -> Response:
        """A model version, with its tables and the layers that it learnt from."""
        return Response(
            ModelDetailSerializer(get_object_or_404(_project(request, project).model_versions, pk=model)).data
        )


class ModelDownload(APIView):
    content_negotiation_class = AnyAccept

    @extend_schema(responses={(200, "application/zip"): bytes})
    def get(self, request: Request, project: int, model: int) -> FileResponse:
        """A zip for `perstime annotate --model`."""
        version = get_object_or_404(_project(request, project).model_versions, pk=model)
        try:
            return FileResponse(version.artifact.open(), as_attachment=True, filename=f"model-{version.number}.zip")
        except FileNotFoundError as error:
            raise Refusal(_("This model's file is missing from the server.")) from error


class Retrain(APIView):
    @extend_schema(request=RetrainSerializer, responses={202: JobSerializer})
    def post(self, request: Request, project: int) -> Response:
        """Train the tagger, the relation SVM or (by default) both. The job's result has the new model's id."""
        row = _project(request, project, Role.ADMIN)
        form = RetrainSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        job = request_training(RETRAIN, project=row, actor=cast(User, request.user), **form.validated_data)
        return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED)


class Diagnose(APIView):
    @extend_schema(request=None, responses={202: JobSerializer})
    def post(self, request: Request, project: int, kind: Kind) -> Response:
        """Start the job. Its result holds the likely mistakes, or the points of the learning curve."""
        job = request_training(kind, project=_project(request, project, Role.ADMIN), actor=cast(User, request.user))
        return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED)


class LiveModel(APIView):
    @extend_schema(request=LiveSerializer, responses=LiveSerializer)
    def put(self, request: Request, project: int) -> Response:
        """Make any version live, or go back to the starter."""
        row = _project(request, project, Role.ADMIN)
        form = LiveSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        model = form.validated_data["model"]
        version = None if model is None else get_object_or_404(row.model_versions, pk=model)
        make_live(project=row, version=version, actor=cast(User, request.user))
        return Response(form.data)
