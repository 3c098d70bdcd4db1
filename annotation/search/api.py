from typing import Any, TypeVar

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from annotation.projects.api.base import ProjectView
from annotation.projects.models import Role
from annotation.projects.paging import Pages
from annotation.search import consistency
from annotation.search.concordance import Hit, page_of_hits
from annotation.search.fixing import MOST_MARKS, fix_marks, undo_fix
from annotation.search.forms import GOLD_NAME, TAGS, ScopeForm, SearchForm
from annotation.search.indexing import catch_up
from annotation.search.models import Fix
from corpus.schema import CLASSES, RELATIONS

FormT = TypeVar("FormT", bound=ScopeForm)
ANNOTATOR = OpenApiParameter("annotator", description=f"A username, or {GOLD_NAME}. An annotator gets her own layers.")
PARAMETERS = [
    OpenApiParameter("word", description="A word or phrase, in any spelling. Alone, it searches the texts."),
    OpenApiParameter("lemma", description="A dictionary form. Alone, it searches the texts."),
    OpenApiParameter("tag", enum=[tag for tag, _ in TAGS if tag]),
    OpenApiParameter("class", enum=list(CLASSES)),
    OpenApiParameter("attribute", description="Any attribute, as name=value: tense=PAST."),
    OpenApiParameter("value", description="A time's value."),
    OpenApiParameter("relation", enum=list(RELATIONS), description="Its inverse matches too."),
    OpenApiParameter("signal", description="The words of a link's signal."),
    OpenApiParameter("labelled", description="A lemma from the consistency list: the events counted there."),
    ANNOTATOR,
    OpenApiParameter("page", int),
    OpenApiParameter("page_size", int),
]


class HitSerializer(serializers.Serializer[Hit]):
    document = serializers.IntegerField(source="document.pk")
    name = serializers.CharField(source="document.name")
    layer = serializers.IntegerField(source="layer.pk", allow_null=True, help_text="Null for words of the text.")
    annotator = serializers.CharField(source="layer.owner.username", allow_null=True)
    id = serializers.CharField(source="item.id", allow_null=True)
    tag = serializers.CharField(source="item.tag", allow_null=True)
    attrs = serializers.DictField(source="item.attrs", child=serializers.CharField(), allow_null=True)
    confirmed = serializers.BooleanField(source="item.confirmed", allow_null=True)
    relation = serializers.CharField(source="item.relation", allow_null=True)
    ends = serializers.DictField(child=serializers.CharField(), help_text="A link's source, target and signal.")
    spans = serializers.ListField(child=serializers.ListField(child=serializers.IntegerField()))
    before = serializers.CharField()
    words = serializers.CharField()
    after = serializers.CharField()
    url = serializers.CharField(help_text="Opens it in the editor.")
    choice = serializers.CharField(help_text="Names it to a fix.")


class HitPageSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    count_is_exact = serializers.BooleanField(help_text="False if there are more hits than were counted.")
    indexing = serializers.BooleanField(help_text="True while the latest changes may be missing.")
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = HitSerializer(many=True)


class VariationSerializer(serializers.Serializer[Any]):
    lemma = serializers.CharField()
    shown = serializers.CharField()
    classes = serializers.DictField(child=serializers.IntegerField())


class FixSerializer(serializers.ModelSerializer[Fix]):
    actor = serializers.CharField(source="actor.username", read_only=True)
    size = serializers.IntegerField(read_only=True)
    hits = serializers.ListField(
        child=serializers.CharField(), write_only=True, max_length=MOST_MARKS, help_text="The `choice` of each hit."
    )

    class Meta:
        model = Fix
        fields = ["id", "actor", "attribute", "value", "hits", "size", "words", "created_at", "undone_at"]
        read_only_fields = ["words", "undone_at"]


class UndoneSerializer(serializers.Serializer[Any]):
    restored = serializers.IntegerField()
    left = serializers.IntegerField(help_text="Marks that had been changed since, and stay as they are.")


class FilteredView(ProjectView):
    def valid(self, kind: type[FormT]) -> FormT:
        form = kind(self.request.query_params, project=self.project, user=self.user)
        if not form.is_valid():
            raise serializers.ValidationError({name: [*map(str, errors)] for name, errors in form.errors.items()})
        return form


class Search(FilteredView):
    serializer_class = HitPageSerializer

    @extend_schema(parameters=PARAMETERS)
    def get(self, request: Request, project: int) -> Response:
        """The concordance. All the parameters that are given must hold."""
        form = self.valid(SearchForm)
        job = catch_up(project=self.project, actor=self.user)
        size = Pages().get_page_size(request) or 1
        results = page_of_hits(self.user, self.project, form.query, form.page_number, size)
        url = request.build_absolute_uri()
        page = {
            "count": results.total,
            "count_is_exact": results.is_total_exact,
            "indexing": job is not None,
            "next": replace_query_param(url, "page", results.number + 1) if results.has_next else None,
            "previous": replace_query_param(url, "page", results.number - 1) if results.number > 1 else None,
            "results": results.hits,
        }
        return Response(HitPageSerializer(page).data)


class Consistency(FilteredView):
    serializer_class = VariationSerializer

    @extend_schema(parameters=[ANNOTATOR], responses=VariationSerializer(many=True))
    def get(self, request: Request, project: int) -> Response:
        """The lemmas whose events were given different classes, the commonest first."""
        rows = consistency.labellings(self.project, self.valid(ScopeForm).owner)
        catch_up(project=self.project, actor=self.user)
        lemmas = self.paginate_queryset(consistency.varying_lemmas(rows)) or []
        return self.get_paginated_response(VariationSerializer(consistency.variations(rows, lemmas), many=True).data)


class Fixes(ProjectView, generics.ListAPIView):
    """The project's bulk fixes, the newest first."""

    role = Role.CURATOR
    serializer_class = FixSerializer
    queryset = Fix.objects.none()

    def get_queryset(self) -> QuerySet[Fix]:
        return self.project.fixes.select_related("actor")

    @extend_schema(responses={201: FixSerializer})
    def post(self, request: Request, project: int) -> Response:
        """Give the chosen marks one value of one attribute: all of them, or none."""
        given = self.validated()
        fix = fix_marks(project=self.project, actor=self.user, choices=given.pop("hits"), **given)
        return Response(FixSerializer(fix).data, status.HTTP_201_CREATED)


class UndoFix(ProjectView):
    role = Role.CURATOR
    serializer_class = UndoneSerializer

    @extend_schema(request=None)
    def post(self, request: Request, project: int, fix: int) -> Response:
        """Undo a fix. Marks that have been changed since stay as they are."""
        row = get_object_or_404(self.project.fixes, pk=fix)
        restored = undo_fix(fix=row, actor=self.user)
        return Response({"restored": restored, "left": row.size - restored})
