import io
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile

from corpus.document import Annotations
from corpus.formats import iso_timeml
from tests.corpus.formats.samples import RAIN

GOLD = iso_timeml.write(RAIN)
FEWER = RAIN.with_annotations(Annotations(RAIN.annotations.marks))


def uploaded(*files):
    return [SimpleUploadedFile(name, data.encode() if isinstance(data, str) else data) for name, data in files]


def statuses(report):
    return [line["status"] for line in report]


def unzipped(response):
    archive = zipfile.ZipFile(io.BytesIO(b"".join(response.streaming_content)))
    return {name: archive.read(name) for name in archive.namelist()}
