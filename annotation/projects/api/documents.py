"""Documents, and who works on them."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.layers.models import Layer
from annotation.projects import access, work
from annotation.projects.api.base import ProjectView, View
from annotation.projects.lifecycle import set_documents_deleted
from annotation.projects.listing import ORDERS, STATES, DocumentFilter, with_assignments
from annotation.projects.models import Assignment, Document, Role
from corpus.errors import Refusal

FILTERS = [
    OpenApiParameter("q", description="Words of the name or title, in any spelling."),
    OpenApiParameter("state", enum=list(STATES), description="For curators."),
    OpenApiParameter("annotator", description="A username. For curators."),
    OpenApiParameter("status", enum=Assignment.Status.values, description="Of an assignment that you may see."),
    OpenApiParameter("order", enum=[name for name in ORDERS if name]),
]


class AssignmentSerializer(serializers.ModelSerializer):
    user = serializers.CharField(source="user.username")

    class Meta:
        model = Assignment
        fields = ["id", "document", "user", "layer", "status", "working_seconds"]


class DocumentSerializer(serializers.ModelSerializer):
    title = serializers.CharField(source="__str__")
    assignments = AssignmentSerializer(many=True, source="shares", help_text="An annotator sees her own alone.")

    class Meta:
        model = Document
        fields = [
            "id", "project", "name", "title", "lang", "created", "token_count", "parser", "proposed_by",
            "uncertainty", "state", "stage", "assignments", "added_at", "deleted_at",
        ]  # fmt: skip


class DocumentTextSerializer(DocumentSerializer):
    text = serializers.CharField(source="content.text")

    class Meta(DocumentSerializer.Meta):
        fields = [*DocumentSerializer.Meta.fields, "meta", "text"]


class LayerSummarySerializer(serializers.ModelSerializer):
    owner = serializers.CharField(source="owner.username", allow_null=True, help_text="Null for the gold.")

    class Meta:
        model = Layer
        fields = ["id", "document", "owner", "version", "updated_at", "finished_at", "working_seconds"]


class AssignSerializer(serializers.Serializer):
    documents = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=2**63 - 1), allow_empty=False, max_length=5000
    )
    users = serializers.ListField(child=serializers.CharField(), allow_empty=False, max_length=20)


def described(view: View, document: Document) -> Response:
    visible = access.assignments_for(view.user, document.project)
    return Response(view.get_serializer(with_assignments(Document.objects.filter(pk=document.pk), visible).get()).data)


@extend_schema_view(get=extend_schema(parameters=FILTERS))
class Documents(ProjectView, generics.ListAPIView):
    """A project's documents."""

    serializer_class, queryset = DocumentSerializer, Document.objects.none()

    def get_queryset(self) -> QuerySet[Document]:
        filters = DocumentFilter(self.request.query_params, project=self.project, user=self.user)
        if not filters.is_valid():
            raise serializers.ValidationError({name: [*map(str, errors)] for name, errors in filters.errors.items()})
        return with_assignments(filters.documents(), filters.assignments)


class OneDocument(View):
    """A document with its text."""

    serializer_class = DocumentTextSerializer

    def get(self, request: Request, pk: int) -> Response:
        return described(self, get_object_or_404(access.documents_for(self.user), pk=pk))

    def delete(self, request: Request, pk: int) -> Response:
        """Deletes a document, which can be undone. For curators."""
        project = get_object_or_404(access.documents_for(self.user, Role.CURATOR), pk=pk).project
        set_documents_deleted(project=project, documents=project.documents.filter(pk=pk), deleted=True)
        return Response(status=status.HTTP_204_NO_CONTENT)


class RestoreDocument(View):
    """Brings back a deleted document, with all its layers."""

    serializer_class = DocumentSerializer

    @extend_schema(request=None)
    def post(self, request: Request, pk: int) -> Response:
        row = Document.objects.filter(pk=pk, project__in=access.projects_for(self.user, Role.CURATOR))
        document = get_object_or_404(row)
        set_documents_deleted(project=document.project, documents=row, deleted=False)
        return described(self, document)


class Layers(View, generics.ListAPIView):
    """The layers of a document that you may see."""

    serializer_class, queryset = LayerSummarySerializer, Layer.objects.none()

    def document(self) -> Document:
        return get_object_or_404(access.documents_for(self.user), pk=self.kwargs["pk"])

    def get_queryset(self) -> QuerySet[Layer]:
        layers = access.layers_for(self.user).filter(document=self.document())
        return layers.select_related("owner").defer("json").order_by("pk")

    @extend_schema(request=None)
    def post(self, request: Request, pk: int) -> Response:
        """Opens your own layer. If you have none, it starts from the proposals as they are now."""
        return Response(self.get_serializer(work.open_layer(document=self.document(), user=self.user)).data)


class NextDocument(ProjectView):
    """Your unfinished document, or else a new one, which becomes yours. 204 when nothing is left."""

    serializer_class = DocumentSerializer

    @extend_schema(request=None, responses={200: DocumentSerializer, 204: None})
    def post(self, request: Request, project: int) -> Response:
        document = work.next_document(project=self.project, user=self.user)
        return described(self, document) if document else Response(status=status.HTTP_204_NO_CONTENT)


class Assignments(ProjectView, generics.ListAPIView):
    """Who has which document: all for a curator, and your own for an annotator."""

    serializer_class, queryset = AssignmentSerializer, Assignment.objects.none()

    def get_queryset(self) -> QuerySet[Assignment]:
        return access.assignments_for(self.user, self.project).filter(document__deleted_at=None).select_related("user")

    @extend_schema(request=AssignSerializer, responses={204: None})
    def post(self, request: Request, project: int) -> Response:
        """A curator gives each of the documents to each of the users."""
        row = access.project_or_404(self.user, project, Role.CURATOR)
        wanted = AssignSerializer(data=request.data)
        wanted.is_valid(raise_exception=True)
        ids, names = wanted.validated_data["documents"], wanted.validated_data["users"]
        documents, users = (
            row.documents.filter(pk__in=ids, deleted_at=None),
            work.workers(row).filter(username__in=names),
        )
        if missing := set(ids) - set(documents.values_list("pk", flat=True)):
            raise Refusal(_("This project has no document {id}.").format(id=min(missing)))
        if strangers := set(names) - {user.username for user in users}:
            raise Refusal(_("{name} is not an active member of this project.").format(name=min(strangers)))
        work.assign(project=row, documents=documents, users=list(users))
        return Response(status=status.HTTP_204_NO_CONTENT)


class OneAssignment(ProjectView):
    """Withdraws an unfinished assignment, so that the document goes to someone else. Its layer is kept.

    An annotator can give back her own.
    """

    serializer_class = AssignmentSerializer

    def delete(self, request: Request, pk: int, **_kwargs: Any) -> Response:
        row = access.assignments_for(self.user, self.project).filter(pk=pk)
        if get_object_or_404(row).status == Assignment.Status.FINISHED:
            raise Refusal(_("Finished work can't be withdrawn. Reopen it first."))
        work.withdraw(project=self.project, assignments=row)
        return Response(status=status.HTTP_204_NO_CONTENT)


class ReopenAssignment(ProjectView):
    """Gives finished work back to its annotator. For curators."""

    role, serializer_class = Role.CURATOR, AssignmentSerializer

    @extend_schema(request=None)
    def post(self, request: Request, pk: int, **_kwargs: Any) -> Response:
        assignment = get_object_or_404(self.project.assignments, pk=pk, document__deleted_at=None)
        if assignment.layer and assignment.layer.finished_at:
            work.reopen(assignment.layer)
            assignment.refresh_from_db()
        return Response(self.get_serializer(assignment).data)
