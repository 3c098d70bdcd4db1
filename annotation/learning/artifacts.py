"""Between ModelVersion rows and the models that workers run."""

from functools import lru_cache
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from uuid import uuid4

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.utils.translation import gettext as _

from annotation.learning.models import ModelVersion
from annotation.projects.models import Project
from classifiers.encoder import DEFAULT_ENCODER, Encoder
from classifiers.model import Model
from corpus.errors import Refusal

VECTOR_CACHE = settings.HOME / "vectors"


def encoder_of(project: Project) -> Encoder | None:
    return _downloaded(Encoder(settings.ENCODER or DEFAULT_ENCODER, VECTOR_CACHE)) if project.use_encoder else None


def _downloaded(encoder: Encoder) -> Encoder:
    """By turning a project's switch on, its admin has asked for this download on each worker's machine."""
    if not encoder.is_installed():
        encoder.install()
    return encoder


def store(model: Model) -> str:
    with TemporaryDirectory() as folder:
        path = Path(folder, "model.zip")
        model.save(path)
        with path.open("rb") as file:
            return default_storage.save(f"models/{uuid4().hex}.zip", File(file))


def open_version(version: ModelVersion) -> Model:
    try:
        return _open(str(version.artifact.name))
    except (Refusal, OSError) as error:
        message = _("{model} can't be opened. Make another model live, or retrain. ({reason})")
        raise Refusal(message.format(model=version, reason=error)) from error


@lru_cache(maxsize=2)
def _open(name: str) -> Model:
    with TemporaryDirectory() as folder:
        path = Path(folder, "model.zip")
        with default_storage.open(name) as stored, path.open("wb") as copy:
            copyfileobj(stored, copy)
        model = Model.load(path, VECTOR_CACHE)
    if model.encoder:
        _downloaded(model.encoder)
    return model
