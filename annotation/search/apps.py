from importlib import import_module

from django.apps import AppConfig


class SearchConfig(AppConfig):
    name = "annotation.search"

    def ready(self) -> None:
        import_module("annotation.search.receivers")
