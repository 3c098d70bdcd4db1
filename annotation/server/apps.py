from django.apps import AppConfig
from django.utils.translation import gettext

from corpus.translation import use_catalogue


class ServerConfig(AppConfig):
    name = "annotation.server"

    def ready(self) -> None:
        use_catalogue(gettext)
