from importlib import import_module

from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "annotation.review"

    def ready(self) -> None:
        import_module("annotation.review.staleness")
