"""Each feature lists its own pages and its part of /api/, with whole paths."""

from django.conf import settings
from django.urls import include, path

urlpatterns = [path("", include(f"{feature}.urls")) for feature in settings.FEATURES if feature != "annotation.layers"]
