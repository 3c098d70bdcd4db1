from django.urls import path

from annotation.releases import api, views

ALL = "projects/<int:project>/releases"
ONE = f"{ALL}/<int:release>"
urlpatterns = [
    path(f"{ALL}/", views.releases, name="releases"),
    path(f"{ONE}/", views.one_release, name="release"),
    path(f"{ONE}/download/", views.download, name="download-release"),
    path(f"{ONE}/delete/", views.delete, name="delete-release"),
    path(f"api/{ALL}/", api.Releases.as_view(), name="api-releases"),
    path(f"api/{ONE}/", api.OneRelease.as_view(), name="api-release"),
    path(f"api/{ONE}/download/", api.Download.as_view(), name="api-download-release"),
]
