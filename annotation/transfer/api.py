from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from annotation.projects.access import documents_for, project_or_404, projects_for, signed_in
from annotation.projects.models import LANGUAGES, Role
from annotation.transfer import exporting
from annotation.transfer.forms import FORMAT_CHOICES
from annotation.transfer.models import Line, Upload
from annotation.transfer.uploading import start_upload


class NewUploadSerializer(serializers.Serializer):
    files = serializers.ListField(child=serializers.FileField(allow_empty_file=True), required=False)
    text = serializers.CharField(required=False, allow_blank=True, trim_whitespace=False)
    title = serializers.CharField(required=False, allow_blank=True, max_length=500)
    created = serializers.CharField(required=False, allow_blank=True, max_length=100, help_text="In either calendar.")
    lang = serializers.ChoiceField(LANGUAGES, required=False)
    purpose = serializers.ChoiceField(Upload.Purpose.choices, required=False)
    annotator = serializers.CharField(required=False, help_text="The username of a member.")

    def validate_annotator(self, name: str) -> User:
        return User.objects.filter(username=name).first() or User(username=name, pk=0)  # who is in no project


class UploadSerializer(serializers.ModelSerializer):
    state = serializers.CharField(source="job.state", default="")
    totals = serializers.DictField(child=serializers.IntegerField())

    class Meta:
        model = Upload
        fields = ["id", "project", "label", "purpose", "job", "state", "totals", "added_at"]


class NoteSerializer(serializers.Serializer):
    kind = serializers.CharField(help_text="left_out, changed or flagged")
    message = serializers.CharField()
    count = serializers.IntegerField()
    examples = serializers.ListField(child=serializers.CharField())


class LineSerializer(serializers.ModelSerializer):
    status = serializers.CharField(help_text="added, duplicate, failed or skipped")
    counts = serializers.DictField(child=serializers.IntegerField())
    notes = NoteSerializer(many=True)

    class Meta:
        model = Line
        fields = ["place", "status", "message", "document", "counts", "notes"]


class ProjectExportSerializer(serializers.Serializer):
    to = serializers.ChoiceField(FORMAT_CHOICES, default="iso-timeml")
    layers = serializers.ChoiceField(list(exporting.SELECTIONS.items()), required=False)


class DocumentExportSerializer(serializers.Serializer):
    to = serializers.ChoiceField(FORMAT_CHOICES, default="iso-timeml")
    layer = serializers.IntegerField(min_value=1, max_value=2**63 - 1, required=False)


def _valid(serializer: serializers.Serializer) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data


def _uploads_for(request: Request) -> QuerySet[Upload]:
    return Upload.objects.filter(project__in=projects_for(request.user, Role.CURATOR)).select_related("job")


class Uploads(generics.ListAPIView):
    """The project's uploads, newest first."""

    serializer_class = UploadSerializer
    queryset = Upload.objects.none()

    def get_queryset(self) -> QuerySet[Upload]:
        project = project_or_404(self.request.user, self.kwargs["project"], Role.CURATOR)
        return _uploads_for(self.request).filter(project=project)

    @extend_schema(request=NewUploadSerializer, responses={202: UploadSerializer})
    def post(self, request: Request, project: int) -> Response:
        """Uploads files in any format, or a text. A job reads them: follow it, or stop it, under /api/jobs/."""
        row = project_or_404(request.user, project, Role.CURATOR)
        given = _valid(NewUploadSerializer(data=request.data))
        upload = start_upload(project=row, actor=signed_in(request), **given)
        return Response(UploadSerializer(upload).data, status.HTTP_202_ACCEPTED)


class UploadDetail(generics.RetrieveAPIView):
    """An upload's state and totals."""

    serializer_class = UploadSerializer
    queryset = Upload.objects.none()

    def get_queryset(self) -> QuerySet[Upload]:
        return _uploads_for(self.request)


class UploadReport(generics.ListAPIView):
    """A line for each file, or for each document in a file of several."""

    serializer_class = LineSerializer
    queryset = Line.objects.none()

    def get_queryset(self) -> QuerySet[Line]:
        return get_object_or_404(_uploads_for(self.request), pk=self.kwargs["pk"]).lines.all()


class AnyAccept(DefaultContentNegotiation):
    """A download's type follows from `to`, and errors are JSON, whatever the client says that it accepts."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: str | None = None) -> Any:
        return renderers[0], renderers[0].media_type


class ProjectExport(APIView):
    content_negotiation_class = AnyAccept

    @extend_schema(parameters=[ProjectExportSerializer], responses={(200, "application/zip"): OpenApiTypes.BINARY})
    def get(self, request: Request, project: int) -> HttpResponseBase:
        """The project as a zip. It has export-report.txt if the format lost something. Annotators get their own."""
        row = project_or_404(request.user, project)
        asked = _valid(ProjectExportSerializer(data=request.query_params))
        return exporting.project_download(user=signed_in(request), project=row, **asked)


class DocumentExport(APIView):
    content_negotiation_class = AnyAccept

    @extend_schema(parameters=[DocumentExportSerializer], responses={(200, "*/*"): OpenApiTypes.BINARY})
    def get(self, request: Request, pk: int) -> HttpResponseBase:
        """One layer: a file for iso-timeml and json, and a zip for the other formats."""
        document = get_object_or_404(documents_for(request.user), pk=pk)
        asked = _valid(DocumentExportSerializer(data=request.query_params))
        return exporting.document_download(user=signed_in(request), document=document, **asked)
