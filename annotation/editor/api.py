"""One layer: reading it, changing it, and asking about it. A change does no reasoning, so that it is quick."""

from functools import cached_property
from typing import Any, cast

import msgspec
from django.contrib.auth.models import User
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound, PermissionDenied
from rest_framework.request import Request
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from annotation.editor import finishing, questions, serializers
from annotation.editor.describing import described
from annotation.editor.history import history
from annotation.editor.loading import document_of, may_write, snapshot
from annotation.layers import writing
from annotation.layers.models import Layer, Revision
from annotation.projects.access import layers_for
from annotation.projects.models import Document, Project
from annotation.transfer.api import AnyAccept
from corpus.analysis import ROOT
from corpus.calendars import date_attrs, in_both
from corpus.checks import findings
from corpus.document import Annotations, Mark
from corpus.errors import Refusal
from corpus.reasoning import drawing, timeline

OBJECT = OpenApiTypes.OBJECT
OBJECTS = {200: {"type": "array", "items": {"type": "object"}}}


def _json(body: object) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(body), content_type="application/json")


def _read(serializer: type[Serializer], request: Request) -> dict[str, Any]:
    given = serializer(data=request.query_params if request.method == "GET" else request.data)
    given.is_valid(raise_exception=True)
    return given.validated_data


def _written(revision: Revision) -> HttpResponse:
    return _json({"version": revision.version, "operations": msgspec.Raw(revision.operations_json)})


def _mark(annotations: Annotations, id: str) -> Mark:
    if id not in annotations.marks:
        raise NotFound(_("There is no mark or link {id}.").format(id=id))
    return annotations.marks[id]


class LayerView(APIView):
    @cached_property
    def layer(self) -> Layer:
        layer = get_object_or_404(layers_for(self.user).select_related("document__project"), pk=self.kwargs["pk"])
        if self.request.method == "POST" and not may_write(self.user, layer):
            raise PermissionDenied(_("Only its owner can change this layer."))
        return layer

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def unfinished(self, request_id: str) -> Layer:
        """The layer, for a change. The write path lets a curator's change into a finished gold; the editor doesn't."""
        if self.layer.finished_at and not self.layer.revisions.filter(request_id=request_id).exists():
            raise Refusal(_("This document is finished. Reopen it to change it."))
        return self.layer

    def snapshot(self) -> HttpResponse:
        self.layer.refresh_from_db(fields=["version", "json", "finished_at"])
        return _json(snapshot(self.layer, self.layer.annotations))


class SnapshotView(LayerView):
    @extend_schema(responses=serializers.Snapshot)
    def get(self, request: Request, pk: int) -> HttpResponse:
        """A layer's marks and links. Offsets count code points; a field with its default value is left out."""
        return self.snapshot()


class EditView(LayerView):
    @extend_schema(request=serializers.Edit, responses=serializers.Written)
    def post(self, request: Request, pk: int) -> HttpResponse:
        """Applies operations, all or none. They merge with later changes unless both set one field, which is a 409."""
        edit = _read(serializers.Edit, request)
        layer = self.unfinished(edit["request_id"])
        edit["operations"] = described(layer, edit["operations"])
        return _written(writing.edit(layer=layer, actor=self.user, **edit))


class StepView(LayerView):
    kind = Revision.Kind.UNDO

    @extend_schema(request=serializers.Step, responses=serializers.Written)
    def post(self, request: Request, pk: int) -> HttpResponse:
        """Undoes your last change, or redoes the last that you undid."""
        step = _read(serializers.Step, request)
        return _written(writing.step(layer=self.unfinished(**step), actor=self.user, kind=self.kind, **step))


class RestoreView(LayerView):
    @extend_schema(request=serializers.Restore, responses=serializers.Written)
    def post(self, request: Request, pk: int) -> HttpResponse:
        """Makes the layer as it was at a version, in one step that can be undone."""
        restore = _read(serializers.Restore, request)
        return _written(writing.restore(layer=self.unfinished(restore["request_id"]), actor=self.user, **restore))


class FinishView(LayerView):
    @extend_schema(request=serializers.Finish, responses=serializers.Snapshot)
    def post(self, request: Request, pk: int) -> HttpResponse:
        """Refused while links contradict each other."""
        finishing.finish(layer=self.layer, actor=self.user, **_read(serializers.Finish, request))
        return self.snapshot()


class ReopenView(LayerView):
    @extend_schema(request=None, responses=serializers.Snapshot)
    def post(self, request: Request, pk: int) -> HttpResponse:
        """Opens a finished layer to changes again."""
        if self.layer.finished_at:
            writing.set_finished(layer=self.layer, finished=False)
        return self.snapshot()


class HistoryView(LayerView):
    @extend_schema(parameters=[serializers.HistoryQuery], responses=OBJECTS)
    def get(self, request: Request, pk: int) -> HttpResponse:
        """Who did what, the latest first."""
        return _json(list(history(self.layer, **_read(serializers.HistoryQuery, request))))


class OverviewView(LayerView):
    @extend_schema(responses=OBJECT)
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The findings, and the pairs that the link pass still has to ask about."""
        document, row = document_of(self.layer), self.layer.document
        guess = row.project.suggestions != Project.Suggestions.NONE
        links_wait = row.stage == Document.Stage.EVENTS
        left = [] if links_wait else questions.open_questions(document, guess=guess)
        # It is no fault that a signal has no link while one is still to be asked about.
        excused = set(document.annotations.marks) if links_wait else {question.signal for question in left}
        found = findings(*questions.standing(document))
        found = [finding for finding in found if finding.kind != "unlinked-signal" or finding.ids[0] not in excused]
        return _json({"findings": found, "questions": left})


class MarkView(LayerView):
    @extend_schema(parameters=[serializers.MarkQuery], responses=OBJECT)
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The nearest links that follow for a mark, and a time's value in each calendar."""
        annotations = self.layer.annotations
        mark = _mark(annotations, **_read(serializers.MarkQuery, request))
        calendars = in_both(mark.attrs) if mark.tag == "TIMEX3" else {}
        return _json({"inferred": questions.nearest_inferred(annotations, mark.id), "calendars": calendars})


class PairView(LayerView):
    @extend_schema(parameters=[serializers.PairQuery], responses=OBJECT)
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The relation that other links imply for two marks, and the shortest chain against each that they rule out."""
        annotations, pair = self.layer.annotations, _read(serializers.PairQuery, request)
        source, target = (_mark(annotations, pair[end]).id for end in ("source", "target"))
        return _json(questions.about_pair(annotations, source, target))


class TreeView(LayerView):
    @extend_schema(parameters=[serializers.TreeQuery], responses=OBJECTS)
    def get(self, request: Request, pk: int) -> HttpResponse:
        """A sentence's parse. Sentences, and heads within one, count from 0."""
        analysis, sentence = document_of(self.layer).analysis, _read(serializers.TreeQuery, request)["sentence"]
        if analysis is None or sentence >= len(analysis.sentences):
            return _json([])
        first, stop = analysis.sentences[sentence]
        words = analysis.tokens[first:stop]
        return _json([msgspec.structs.asdict(w) | {"head": None if w.head == ROOT else w.head - first} for w in words])


class TimelineView(LayerView):
    content_negotiation_class = AnyAccept

    @extend_schema(parameters=[serializers.TimelineQuery], responses={(200, "image/svg+xml"): OpenApiTypes.STR})
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The timeline of the text, or of a stretch of it, as an SVG file."""
        stretch = _read(serializers.TimelineQuery, request)
        document, reasoner = questions.standing(document_of(self.layer))
        layout = timeline.layout(document, reasoner, (stretch["start"], stretch["end"]))
        disposition = content_disposition_header(
            as_attachment=True, filename=f"{self.layer.document.name}-timeline.svg"
        )
        svg = drawing.svg(layout, rtl=document.lang == "fa")
        return HttpResponse(svg, "image/svg+xml; charset=utf-8", headers={"Content-Disposition": disposition})


class DateView(APIView):
    @extend_schema(parameters=[serializers.DateQuery], responses=OBJECT)
    def get(self, request: Request) -> HttpResponse:
        """A day, month or year of any calendar as the attributes of a TIMEX3."""
        date = _read(serializers.DateQuery, request)
        if date["day"] and not date["month"]:
            raise Refusal(_("A day needs its month."))
        if not date["day"]:
            date["time"] = ""
        return _json(date_attrs(**date))
