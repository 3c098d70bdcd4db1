"""Where Stanza's models are: in the storage that the web server and all workers share."""

from pathlib import Path

from django.conf import settings

from corpus.document import Language
from corpus.schema import LANGUAGES


def stanza_folder(lang: Language) -> Path:
    return Path(settings.MEDIA_ROOT, "stanza", lang)


def installed_stanza() -> dict[Language, Path]:
    return {lang: stanza_folder(lang) for lang in LANGUAGES if stanza_folder(lang).is_dir()}
