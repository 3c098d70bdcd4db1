"""Projects, their settings and their word lists."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field, extend_schema_view
from rest_framework import generics, serializers, status
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.learning.requests import request_preannotation
from annotation.projects import access, lifecycle
from annotation.projects.api.base import ProjectView, RoleField, View
from annotation.projects.models import Project, Role
from annotation.projects.word_lists import save_word_lists
from corpus.schema import CLASSES


class ProjectSerializer(serializers.ModelSerializer):
    role = serializers.SerializerMethodField(help_text="Yours.")

    class Meta:
        model = Project
        fields = ["id", "name", "lang", "role", *lifecycle.WORK_SETTINGS, *lifecycle.MACHINE_SETTINGS, "created_at"]

    @extend_schema_field(RoleField())
    def get_role(self, project: Project) -> str:
        return RoleField().to_representation(access.role_of(self.context["request"].user, project))


class SettingsSerializer(ProjectSerializer):
    class Meta(ProjectSerializer.Meta):
        read_only_fields = ["lang"]


class WordListsSerializer(serializers.Serializer):
    always = serializers.ListField(child=serializers.CharField(), default=list)
    never = serializers.ListField(child=serializers.CharField(), default=list)
    classes = serializers.DictField(child=serializers.ChoiceField(list(CLASSES)), default=dict)

    def validate_classes(self, classes: dict[str, str]) -> dict[str, str]:
        return {serializers.CharField().run_validation(word): name for word, name in classes.items()}


class PreannotationSerializer(serializers.Serializer):
    reparse = serializers.BooleanField(default=False, write_only=True, help_text="Parse every document again too.")
    jobs = serializers.ListField(child=serializers.IntegerField(), read_only=True)


@extend_schema_view(get=extend_schema(parameters=[OpenApiParameter("deleted", bool, description="The deleted ones.")]))
class Projects(View, generics.ListAPIView):
    """Your projects."""

    serializer_class = ProjectSerializer

    def get_queryset(self) -> QuerySet[Project]:
        deleted = self.request.query_params.get("deleted") in serializers.BooleanField.TRUE_VALUES
        return access.deleted_projects_for(self.user) if deleted else access.projects_for(self.user)

    @extend_schema(responses={201: ProjectSerializer})
    def post(self, request: Request) -> Response:
        """Makes a project. For site admins, and the admins of any project."""
        if not access.may_create_projects(self.user):
            raise PermissionDenied
        project = lifecycle.create_project(creator=self.user, settings=self.validated())
        return Response(self.get_serializer(project).data, status.HTTP_201_CREATED)


class OneProject(ProjectView):
    """A project and its settings."""

    serializer_class = SettingsSerializer

    def get(self, request: Request, project: int) -> Response:
        return Response(self.get_serializer(self.project).data)

    def patch(self, request: Request, project: int) -> Response:
        """Changes settings. For its admins."""
        row = access.project_or_404(self.user, project, Role.ADMIN)
        lifecycle.change_settings(project=row, settings=self.validated(row, partial=True))
        return Response(self.get_serializer(row).data)

    def delete(self, request: Request, project: int) -> Response:
        """Deletes a project, which can be undone. For its admins."""
        lifecycle.set_project_deleted(project=access.project_or_404(self.user, project, Role.ADMIN), deleted=True)
        return Response(status=status.HTTP_204_NO_CONTENT)


class RestoreProject(View):
    """Brings back a deleted project, as it was."""

    serializer_class = ProjectSerializer

    @extend_schema(request=None)
    def post(self, request: Request, project: int) -> Response:
        row = get_object_or_404(access.deleted_projects_for(self.user), pk=project)
        lifecycle.set_project_deleted(project=row, deleted=False)
        return Response(self.get_serializer(row).data)


class WordLists(ProjectView):
    """Words that are always an event, never one, or of a given class."""

    role, serializer_class = Role.CURATOR, WordListsSerializer

    def get(self, request: Request, project: int) -> Response:
        return Response(self.get_serializer(self.project.word_lists).data)

    def put(self, request: Request, project: int) -> Response:
        """Replaces all three lists."""
        lists: dict[str, Any] = self.validated()
        save_word_lists(project=self.project, **lists | {"classes": lists["classes"].items()})
        return self.get(request, project)


class Preannotate(ProjectView):
    """Renews the proposals of the documents that nobody has started."""

    role, serializer_class = Role.CURATOR, PreannotationSerializer

    @extend_schema(responses={202: PreannotationSerializer})
    def post(self, request: Request, project: int) -> Response:
        jobs = request_preannotation(project=self.project, actor=self.user, **self.validated())
        return Response({"jobs": [job.pk for job in jobs]}, status.HTTP_202_ACCEPTED)
