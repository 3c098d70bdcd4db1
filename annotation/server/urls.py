from django.urls import path

from annotation.server import views

urlpatterns = [path("health/", views.health, name="health")]
