from django.db.models import QuerySet
from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.jobs.api import JobSerializer
from annotation.projects.access import project_or_404
from annotation.projects.api.base import ProjectView
from annotation.projects.models import Role
from annotation.releases import requesting
from annotation.releases.models import Release
from annotation.releases.provenance import IMPORTED_GOLD
from annotation.transfer.api import AnyAccept

MADE = ["job", "created_at", "frozen_at", "sha256", "size", "parts"]


class ReleaseSerializer(serializers.ModelSerializer[Release]):
    job = JobSerializer(read_only=True, allow_null=True)
    parts = serializers.DictField(child=serializers.IntegerField(), read_only=True, help_text="Documents in each.")
    model_labelled = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text=f"Usernames whose layers a model made, and “{IMPORTED_GOLD}”. By default, as in the last release.",
    )

    class Meta:
        model = Release
        fields = ["id", *requesting.SETTINGS, *MADE]
        read_only_fields = MADE


class CardTableSerializer(serializers.Serializer):
    head = serializers.ListField(child=serializers.CharField())
    rows = serializers.ListField(child=serializers.ListField(child=serializers.CharField()))


class CardSectionSerializer(serializers.Serializer):
    title = serializers.CharField()
    paragraphs = serializers.ListField(child=serializers.CharField())
    tables = CardTableSerializer(many=True)


class ReleaseWithCardSerializer(ReleaseSerializer):
    card = CardSectionSerializer(many=True, read_only=True)

    class Meta(ReleaseSerializer.Meta):
        fields = [*ReleaseSerializer.Meta.fields, "card"]


class Releases(ProjectView, generics.ListAPIView):
    """The project's releases, the newest first."""

    role, serializer_class = Role.CURATOR, ReleaseSerializer
    queryset = Release.objects.none()

    def get_queryset(self) -> QuerySet[Release]:
        return self.project.releases.select_related("job").defer(*Release.BULK)

    @extend_schema(responses={202: ReleaseSerializer})
    def post(self, request: Request, project: int) -> Response:
        """Freeze the finished layers as they stand now. It can be downloaded once `frozen_at` is set."""
        release = requesting.request_release(project=self.project, actor=self.user, **self.validated())
        return Response(ReleaseSerializer(release).data, status.HTTP_202_ACCEPTED)


class ReleaseView(ProjectView):
    role, serializer_class = Role.CURATOR, ReleaseWithCardSerializer

    @property
    def release(self) -> Release:
        return get_object_or_404(self.project.releases.defer("versions", "placed"), pk=self.kwargs["release"])


class OneRelease(ReleaseView):
    def get(self, request: Request, project: int, release: int) -> Response:
        """A release with its job's progress and its data card."""
        return Response(self.get_serializer(self.release).data)

    def delete(self, request: Request, project: int, release: int) -> Response:
        """For the project's admins. Its file is deleted for good."""
        project_or_404(self.user, project, Role.ADMIN)
        requesting.delete_release(self.release)
        return Response(status=status.HTTP_204_NO_CONTENT)


class Download(ReleaseView):
    content_negotiation_class = AnyAccept

    @extend_schema(responses={(200, "application/zip"): OpenApiTypes.BINARY})
    def get(self, request: Request, project: int, release: int) -> HttpResponseBase:
        """The zip: the same bytes every time."""
        return requesting.download(self.release)
