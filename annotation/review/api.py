from django.db.models import QuerySet
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import status
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from annotation.projects.access import documents_for, project_or_404, signed_in
from annotation.projects.models import Document, Role
from annotation.review import adjudication
from annotation.review.agreement import Standing, standing
from annotation.review.models import ConfusionCell
from annotation.review.serializers import AdjudicationSerializer, ConfusionCellSerializer, DecideSerializer
from annotation.review.showing import adjudication_state
from annotation.transfer.api import AnyAccept
from corpus.comparison.report import as_csv, as_data
from corpus.errors import Refusal

MEASURING = OpenApiResponse(OpenApiTypes.OBJECT, 'The "job" that is measuring it. Ask again when that is done.')


def _standing(request: Request, project: int) -> Standing:
    return standing(project=project_or_404(request.user, project, Role.CURATOR), actor=signed_in(request))


def _document(request: Request, pk: int) -> Document:
    return get_object_or_404(documents_for(request.user, Role.CURATOR).select_related("content"), pk=pk)


class AgreementView(APIView):
    @extend_schema(responses={200: OpenApiTypes.OBJECT, 202: MEASURING})
    def get(self, request: Request, project: int) -> Response:
        """Agreement on the documents that several have finished. It is what `perstime agreement --json` prints."""
        now = _standing(request, project)
        if now.job:
            return Response({"job": now.job.pk}, status.HTTP_202_ACCEPTED)
        overall, *pairs = now.summaries
        return Response(as_data(overall, pairs))


class AgreementCsvView(APIView):
    content_negotiation_class = AnyAccept

    @extend_schema(responses={(200, "text/csv"): OpenApiTypes.STR, 202: MEASURING})
    def get(self, request: Request, project: int) -> HttpResponseBase:
        """Agreement as CSV. It has a row for each figure, overall and for each pair."""
        now = _standing(request, project)
        if now.job:
            return Response({"job": now.job.pk}, status.HTTP_202_ACCEPTED)
        overall, *pairs = now.summaries
        # Without the byte order mark, Excel garbles Persian names.
        content = as_csv(overall, pairs).encode("utf-8-sig")
        headers = {"Content-Disposition": 'attachment; filename="agreement.csv"'}
        return HttpResponse(content, "text/csv; charset=utf-8", headers=headers)


class ConfusionsView(ListAPIView):
    """The cells of the confusion tables, with examples, as last measured. `pair` is a place in the report's pairs."""

    serializer_class = ConfusionCellSerializer
    queryset = ConfusionCell.objects.none()

    def get_queryset(self) -> QuerySet[ConfusionCell]:
        return ConfusionCell.objects.filter(report=_standing(self.request, self.kwargs["project"]).report)


class AdjudicationView(APIView):
    @extend_schema(responses=AdjudicationSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The differences between the annotators, settled and open."""
        return Response(adjudication_state(_document(request, pk)))

    @extend_schema(request=None, responses=AdjudicationSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Starts the gold from the finished layers, or brings in what they have changed since."""
        document = _document(request, pk)
        adjudication.start(document=document, actor=signed_in(request))
        return Response(adjudication_state(document))


class DecisionsView(APIView):
    @extend_schema(request=DecideSerializer, responses=AdjudicationSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Settles one difference."""
        document = _document(request, pk)
        asked = DecideSerializer(data=request.data)
        asked.is_valid(raise_exception=True)
        if not (started := adjudication.adjudication_of(document)):
            raise Refusal(_("Start the adjudication first."))
        adjudication.decide(adjudication=started, actor=signed_in(request), **asked.validated_data)
        return Response(adjudication_state(document))
