"""People in the REST API."""

from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.accounts import people
from annotation.accounts.invitations import invite, open_invitations
from annotation.accounts.models import ApiToken, Invitation
from annotation.accounts.tokens import issue_token
from annotation.projects.api.base import ProjectView, RoleField, View
from annotation.projects.models import Membership, Role


class UserSerializer(serializers.ModelSerializer):
    class Meta:
        model = User
        fields = ["id", "username", "is_active", "is_superuser"]
        read_only_fields = ["username"]


class TokenSerializer(serializers.ModelSerializer):
    key = serializers.CharField(read_only=True, allow_null=True, help_text="Given once, when the token is made.")

    class Meta:
        model = ApiToken
        fields = ["id", "name", "key", "created_at", "used_on"]
        read_only_fields = ["used_on"]


class InvitationSerializer(serializers.ModelSerializer):
    role = RoleField(required=False)
    link = serializers.CharField(read_only=True, allow_null=True, help_text="Given once, when the invitation is made.")

    class Meta:
        model = Invitation
        fields = ["id", "role", "note", "link", "expires_at"]
        read_only_fields = ["expires_at"]


class MemberSerializer(serializers.ModelSerializer):
    username = serializers.CharField(source="user.username")
    role = RoleField(required=False)

    class Meta:
        model = Membership
        fields = ["id", "user", "username", "role"]
        read_only_fields = ["user"]


class MemberRoleSerializer(serializers.Serializer):
    role = RoleField()


class ResetLinkSerializer(serializers.Serializer):
    link = serializers.CharField()


class Me(View, generics.RetrieveAPIView):
    """Whose token or session this is."""

    serializer_class = UserSerializer

    def get_object(self) -> User:
        return self.user


class Tokens(View, generics.ListAPIView):
    """Your API tokens."""

    serializer_class = TokenSerializer

    def get_queryset(self) -> QuerySet[ApiToken]:
        return ApiToken.objects.filter(user=self.user.pk)

    @extend_schema(responses={201: TokenSerializer})
    def post(self, request: Request) -> Response:
        """Makes a token."""
        token, key = issue_token(user=self.user, **self.validated())
        return Response({**TokenSerializer(token).data, "key": key}, status.HTTP_201_CREATED)


class Token(View, generics.DestroyAPIView):
    """Revokes a token of yours."""

    serializer_class = TokenSerializer

    def get_queryset(self) -> QuerySet[ApiToken]:
        return ApiToken.objects.filter(user=self.user.pk)


class Users(View, generics.ListAPIView):
    """The people of the projects in which you are an admin."""

    serializer_class = UserSerializer

    def get_queryset(self) -> QuerySet[User]:
        return people.known_to(self.user)


class Account(View):
    """Activates or deactivates an account. It must be only in projects that you run, unless you are a site admin."""

    serializer_class = UserSerializer

    def patch(self, request: Request, pk: int) -> Response:
        person = get_object_or_404(people.managed_by(self.user), pk=pk)
        flags = self.validated(person, partial=True)
        if "is_superuser" in flags and not self.user.is_superuser:
            raise PermissionDenied
        people.change_account(user=person, **flags)
        return Response(UserSerializer(person).data)


class ResetLink(View):
    """A link that sets a new password, once, within three days."""

    @extend_schema(request=None, responses=ResetLinkSerializer)
    def post(self, request: Request, pk: int) -> Response:
        person = get_object_or_404(people.managed_by(self.user), pk=pk)
        return Response({"link": people.public_link(request, people.reset_path(person))})


class Members(ProjectView, generics.ListAPIView):
    """A project's people."""

    role, serializer_class, queryset = Role.ADMIN, MemberSerializer, Membership.objects.none()

    def get_queryset(self) -> QuerySet[Membership]:
        return self.project.memberships.select_related("user").order_by("pk")

    @extend_schema(responses={201: MemberSerializer})
    def post(self, request: Request, project: int) -> Response:
        """Adds someone from another project of yours. Anyone else needs an invitation."""
        data = self.validated()
        user = get_object_or_404(people.known_to(self.user), **data.pop("user"))
        membership = people.add_member(project=self.project, user=user, **data)
        return Response(MemberSerializer(membership).data, status.HTTP_201_CREATED)


class Member(ProjectView):
    role, serializer_class = Role.ADMIN, MemberRoleSerializer

    def get_object(self) -> Membership:
        return get_object_or_404(self.project.memberships, pk=self.kwargs["pk"])

    @extend_schema(responses=MemberSerializer)
    def patch(self, request: Request, **_: Any) -> Response:
        """Changes a member's role."""
        membership = self.get_object()
        people.change_role(membership=membership, actor=self.user, **self.validated())
        return Response(MemberSerializer(membership).data)

    def delete(self, request: Request, **_: Any) -> Response:
        """Removes a member. Her work is kept."""
        people.remove_member(membership=self.get_object(), actor=self.user)
        return Response(status=status.HTTP_204_NO_CONTENT)


class InvitationView(ProjectView):
    role, serializer_class, queryset = Role.ADMIN, InvitationSerializer, Invitation.objects.none()

    def get_queryset(self) -> QuerySet[Invitation]:
        return open_invitations().filter(project=self.project)


class Invitations(InvitationView, generics.ListAPIView):
    """The invitations that are still open."""

    @extend_schema(responses={201: InvitationSerializer})
    def post(self, request: Request, project: int) -> Response:
        """Makes a link that lets one person join, within a week."""
        invitation, path = invite(project=self.project, inviter=self.user, **self.validated())
        body = {**InvitationSerializer(invitation).data, "link": people.public_link(request, path)}
        return Response(body, status.HTTP_201_CREATED)


class RevokeInvitation(InvitationView, generics.DestroyAPIView):
    """Revokes an invitation."""
