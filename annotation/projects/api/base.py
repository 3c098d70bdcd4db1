"""What the API's views share."""

from functools import cached_property
from typing import Any

from django.contrib.auth.models import User
from rest_framework import serializers
from rest_framework.generics import GenericAPIView

from annotation.projects.access import project_or_404, signed_in
from annotation.projects.models import Project, Role


class View(GenericAPIView):
    metadata_class = None  # the schema describes the API, and DRF's answer to OPTIONS needs a queryset

    @property
    def user(self) -> User:
        return signed_in(self.request)

    def validated(self, instance: object = None, *, partial: bool = False) -> dict[str, Any]:
        serializer = self.get_serializer(instance, data=self.request.data, partial=partial)
        serializer.is_valid(raise_exception=True)
        return serializer.validated_data


class ProjectView(View):
    """Under /api/projects/{project}/. To anyone below `role`, it is not there."""

    role = Role.ANNOTATOR

    @cached_property
    def project(self) -> Project:
        return project_or_404(self.user, self.kwargs["project"], self.role)

    def initial(self, *args: Any, **kwargs: Any) -> None:
        super().initial(*args, **kwargs)
        self.project  # noqa: B018  # refuse before the body is read


class RoleField(serializers.ChoiceField):
    """A role by its name."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__([role.name.lower() for role in Role], **kwargs)

    def to_internal_value(self, data: Any) -> Any:
        return Role[super().to_internal_value(data).upper()]

    def to_representation(self, value: Any) -> str:
        return Role(value).name.lower()
