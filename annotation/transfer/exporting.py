"""Which layers go out, and as which files."""

from collections.abc import Iterator
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from annotation.layers.models import Layer
from annotation.layers.storage import finished_layers, load, load_layers
from annotation.projects.access import curates, layers_for
from annotation.projects.models import Document, Project
from annotation.transfer.folders import Folder
from corpus import document as corpus
from corpus.errors import Refusal
from corpus.formats.archive import chunks, zipped
from corpus.formats.reading import REPORT_NAME
from corpus.formats.report import Report
from corpus.formats.sources import file_stem
from corpus.formats.writing import FORMATS, Entry, files

SELECTIONS = {
    "finished": gettext_lazy("Finished documents: the gold, else the first finished layer"),
    "gold": gettext_lazy("Finished gold only"),
    "all": gettext_lazy("Every layer, finished or not, in a folder for each person"),
    "mine": gettext_lazy("My own layers, finished or not"),
    "unstarted": gettext_lazy("Documents that nobody has started, with the machine's proposals"),
}
_BARE_FILES = {"iso-timeml": "application/xml", "json": "application/json"}  # one file that holds everything


def selections_for(user: User, project: Project) -> list[str]:
    return list(SELECTIONS) if curates(user, project) else ["mine"]


def selected(user: User, project: Project, selection: str) -> QuerySet[Any]:
    """Layers, or the documents that have none."""
    if selection not in selections_for(user, project):
        raise PermissionDenied(_("Annotators can export only their own layers."))
    layers = layers_for(user).filter(document__project=project).order_by("document_id")
    return {
        "finished": finished_layers(project),
        "gold": finished_layers(project).filter(owner=None),
        "all": layers,
        "mine": layers.filter(owner=user),
        "unstarted": project.documents.filter(started=False, deleted_at=None),
    }[selection]


def _loaded(chosen: QuerySet[Any]) -> Iterator[corpus.Document]:
    if chosen.model is Layer:
        return (document for _layer, document in load_layers(chosen))
    return map(load, chosen.select_related("content").iterator(chunk_size=50))


def project_download(*, user: User, project: Project, to: str, layers: str = "") -> HttpResponseBase:
    selection = layers or selections_for(user, project)[0]
    chosen = selected(user, project, selection)
    if not chosen.exists():
        raise Refusal(_("There is nothing of that kind to export yet."))
    folders = {"": chosen}
    if selection == "all":
        owners = chosen.order_by("owner").values_list("owner", "owner__username").distinct()
        folders = {
            Folder(name or "", finished).path: some
            for pk, name in owners
            for finished in (True, False)
            if (some := chosen.filter(owner=pk, finished_at__isnull=not finished)).exists()
        }
    report = Report()
    entries = (
        (folder + name, content)
        for folder, some in folders.items()
        for name, content in files(_loaded(some), to, report)
    )
    return _zip_download(project.name, to, entries, report)


def document_download(*, user: User, document: Document, to: str, layer: int | None = None) -> HttpResponseBase:
    """The named layer; else the finished one, the gold or her own, of those that she may see; else the proposals."""
    visible = layers_for(user).filter(document=document)
    usual = (visible & finished_layers(document.project), visible.filter(owner=None), visible.filter(owner=user))
    chosen = get_object_or_404(visible, pk=layer) if layer else next(filter(None, map(QuerySet.first, usual)), None)
    report = Report()
    entries = files([load(document, chosen)], to, report)
    if to not in _BARE_FILES:
        return _zip_download(document.name, to, entries, report)
    ((name, content),) = entries
    return _attachment(HttpResponse(b"".join(chunks(content)), _BARE_FILES[to]), name)


def _zip_download(name: str, to: str, entries: Iterator[Entry], report: Report) -> HttpResponseBase:
    def with_report() -> Iterator[Entry]:
        yield from entries
        if report.notes:
            heading = _("What {format} could not hold. ISO-TimeML, MAE, brat and JSON hold everything.")
            lines = [heading.format(format=FORMATS[to].label), "", *map(str, report.notes), ""]
            yield REPORT_NAME, "\n".join(lines).encode("utf-8-sig")

    response = StreamingHttpResponse(filter(None, zipped(with_report())), "application/zip")
    return _attachment(response, f"{file_stem(name)}-{to}.zip")


def _attachment(response: HttpResponseBase, name: str) -> HttpResponseBase:
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
