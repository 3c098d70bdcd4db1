from importlib import import_module

from django.apps import AppConfig


class DashboardConfig(AppConfig):
    name = "annotation.dashboard"

    def ready(self) -> None:
        import_module("annotation.dashboard.totals")
