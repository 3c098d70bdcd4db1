from django.urls import path

from annotation.search import api, views

urlpatterns = [
    path("projects/<int:project>/search/", views.search, name="search"),
    path("projects/<int:project>/search/texts/<int:document>/", views.passage, name="passage"),
    path("projects/<int:project>/search/consistency/", views.varying, name="consistency"),
    path("projects/<int:project>/search/fixes/", views.fixes, name="fixes"),
    path("projects/<int:project>/search/fixes/new/", views.fix, name="fix"),
    path("projects/<int:project>/search/fixes/<int:fix>/undo/", views.undo, name="undo-fix"),
    path("api/projects/<int:project>/search/", api.Search.as_view(), name="api-search"),
    path("api/projects/<int:project>/consistency/", api.Consistency.as_view(), name="api-consistency"),
    path("api/projects/<int:project>/fixes/", api.Fixes.as_view(), name="api-fixes"),
    path("api/projects/<int:project>/fixes/<int:fix>/undo/", api.UndoFix.as_view(), name="api-undo-fix"),
]
