from django.urls import include, path

from annotation.learning import api, views
from annotation.learning.kinds import CURVE, MISTAKES, RETRAIN

pages = [
    path("", views.model_list, name="models"),
    path("retrain/", views.start, {"kind": RETRAIN, "back": "models"}, name="retrain"),
    path("starter/live/", views.go_live, name="starter-live"),
    path("mistakes/", views.mistakes, name="mistakes"),
    path("mistakes/find/", views.start, {"kind": MISTAKES, "back": "mistakes"}, name="find-mistakes"),
    path("curve/", views.curve, name="curve"),
    path("curve/draw/", views.start, {"kind": CURVE, "back": "curve"}, name="draw-curve"),
    path("<int:model>/", views.model_page, name="model"),
    path("<int:model>/live/", views.go_live, name="model-live"),
    path("<int:model>/<slug:table>/<int:cell>/", views.examples, name="model-examples"),
]
endpoints = [
    path("retrain/", api.Retrain.as_view(), name="api-retrain"),
    path("mistakes/", api.Diagnose.as_view(), {"kind": MISTAKES}, name="api-mistakes"),
    path("learning-curve/", api.Diagnose.as_view(), {"kind": CURVE}, name="api-curve"),
    path("corrections/", api.EffortList.as_view(), name="api-corrections"),
    path("live-model/", api.LiveModel.as_view(), name="api-live-model"),
    path("models/", api.ModelList.as_view(), name="api-models"),
    path("models/<int:model>/", api.ModelDetail.as_view(), name="api-model"),
    path("models/<int:model>/download/", api.ModelDownload.as_view(), name="api-model-download"),
]
urlpatterns = [
    path("parsers/", views.parsers, name="installation"),
    path("projects/<int:project>/models/", include(pages)),
    path("api/projects/<int:project>/", include(endpoints)),
]
