from django.urls import path

from annotation.dashboard import views

urlpatterns = [
    path("projects/<int:pk>/dashboard/", views.dashboard, name="dashboard"),
    path("api/projects/<int:project>/dashboard/", views.Dashboard.as_view(), name="api-dashboard"),
    path("api/projects/<int:project>/statistics/", views.Statistics.as_view(), name="api-statistics"),
]
