from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.i18n import JavaScriptCatalog

from annotation.editor import api, views
from annotation.layers.models import Revision

layer_api = [
    path("", api.SnapshotView.as_view(), name="api-layer"),
    path("edit/", api.EditView.as_view(), name="api-edit"),
    path("undo/", api.StepView.as_view(kind=Revision.Kind.UNDO), name="api-undo"),
    path("redo/", api.StepView.as_view(kind=Revision.Kind.REDO), name="api-redo"),
    path("restore/", api.RestoreView.as_view(), name="api-restore"),
    path("finish/", api.FinishView.as_view(), name="api-finish"),
    path("reopen/", api.ReopenView.as_view(), name="api-reopen"),
    path("history/", api.HistoryView.as_view(), name="api-history"),
    path("overview/", api.OverviewView.as_view(), name="api-overview"),
    path("mark/", api.MarkView.as_view(), name="api-mark"),
    path("pair/", api.PairView.as_view(), name="api-pair"),
    path("tree/", api.TreeView.as_view(), name="api-tree"),
    path("timeline/", api.TimelineView.as_view(), name="api-timeline"),
]

urlpatterns = [
    path("documents/<int:document>/", views.editor, name="editor"),
    path("guideline/", views.guideline, name="guideline"),
    path(
        "catalogue.js",
        login_not_required(JavaScriptCatalog.as_view(packages=["annotation.editor"])),
        name="javascript-catalog",
    ),
    path("api/layers/<int:pk>/", include(layer_api)),
    path("api/calendars/date/", api.DateView.as_view(), name="api-date"),
]
