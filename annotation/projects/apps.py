from importlib import import_module

from django.apps import AppConfig


class ProjectsConfig(AppConfig):
    name = "annotation.projects"

    def ready(self) -> None:
        import_module("annotation.projects.receivers")
