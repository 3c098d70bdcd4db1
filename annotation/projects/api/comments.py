"""Comments and questions."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import generics, serializers, status
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.layers.models import Layer
from annotation.projects import comments
from annotation.projects.access import layers_for
from annotation.projects.api.base import ProjectView, View
from annotation.projects.models import Comment


class CommentSerializer(serializers.ModelSerializer):
    author = serializers.CharField(source="author.username", read_only=True)
    reply_to = serializers.IntegerField(source="reply_to_id", required=False, allow_null=True)
    can_delete = serializers.SerializerMethodField()

    class Meta:
        model = Comment
        fields = [
            "id", "layer", "mark", "words", "author", "text", "reply_to", "is_question", "resolved", "created_at",
            "can_delete",
        ]  # fmt: skip
        read_only_fields = ["layer", "words", "resolved"]

    def get_can_delete(self, comment: Comment) -> bool:
        return comments.can_delete(self.context["request"].user, comment)


class ResolutionSerializer(serializers.Serializer):
    resolved = serializers.BooleanField()


@extend_schema_view(get=extend_schema(parameters=[OpenApiParameter("mark", description="A mark's or link's id.")]))
class Comments(View, generics.ListAPIView):
    """The comments on a layer, oldest first."""

    serializer_class, queryset = CommentSerializer, Comment.objects.none()

    def layer(self) -> Layer:
        return get_object_or_404(layers_for(self.user).defer("json"), pk=self.kwargs["pk"])

    def get_queryset(self) -> QuerySet[Comment]:
        rows = self.layer().comments.select_related("author").prefetch_related("replies")
        mark = self.request.query_params.get("mark")
        return rows.filter(mark=serializers.CharField().run_validation(mark)) if mark else rows

    @extend_schema(responses={201: CommentSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """Adds a comment or a reply. One with `is_question` also goes to the curators' inbox."""
        layer, data = self.layer(), self.validated()
        comment = comments.add_comment(layer=layer, author=self.user, reply_to=data.pop("reply_to_id", None), **data)
        return Response(self.get_serializer(comment).data, status.HTTP_201_CREATED)


class OneComment(View):
    serializer_class = ResolutionSerializer

    def get_object(self) -> Comment:
        return get_object_or_404(comments.comments_for(self.user), pk=self.kwargs["pk"])

    @extend_schema(responses=CommentSerializer)
    def patch(self, request: Request, **_kwargs: Any) -> Response:
        """Closes or reopens a comment."""
        comment = self.get_object()
        comments.set_resolved(comment=comment, **self.validated())
        return Response(CommentSerializer(comment, context=self.get_serializer_context()).data)

    def delete(self, request: Request, **_kwargs: Any) -> Response:
        """Deletes a comment of yours, until someone else has replied."""
        comment = self.get_object()
        if not comments.can_delete(self.user, comment):
            raise PermissionDenied(_("You can delete only your own comment, and only until someone replies."))
        comment.delete()
        return Response(status=status.HTTP_204_NO_CONTENT)


class Questions(ProjectView, generics.ListAPIView):
    """The curators' inbox, open questions first. An annotator gets her own."""

    serializer_class, queryset = CommentSerializer, Comment.objects.none()

    def get_queryset(self) -> QuerySet[Comment]:
        return comments.questions_for(self.user, self.project).prefetch_related("replies")
