"""The release job: one pass over the documents writes the zip and gathers the facts for its card."""

from collections.abc import Iterable, Iterator
from hashlib import file_digest, sha256
from tempfile import TemporaryFile
from typing import IO
from uuid import uuid4

import msgspec
from django.core.files import File
from django.core.files.storage import default_storage
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from annotation.jobs.running import Run
from annotation.layers.models import Layer
from annotation.layers.storage import load_layers
from annotation.layers.writing import annotations_at
from annotation.projects.models import Project
from annotation.releases.card import Facts, data_card
from annotation.releases.models import Release, latest_frozen
from annotation.releases.sections import markdown
from annotation.releases.splitting import PARTS, split
from annotation.review.agreement import measure
from corpus.document import Document
from corpus.errors import Refusal
from corpus.formats.archive import chunks, zipped
from corpus.formats.writing import Entry, files

AGREEMENT_SHARE = 0.3  # of the job's progress
LAYERS_PER_QUERY = 500


def freeze(run: Run, release: int) -> None:
    if not (row := run.project.releases.filter(pk=release).first()):
        raise Refusal(_("This release has been deleted."))
    earlier = latest_frozen(run.project)
    with TemporaryFile() as file:
        file.writelines(zipped(_with_checksums(_entries(run, row, earlier))))
        row.size = file.tell()
        file.seek(0)
        row.sha256 = file_digest(file, "sha256").hexdigest()
        row.archive = stored = default_storage.save(f"releases/{uuid4().hex}.zip", File(file))
    try:
        with run.finish() as result:
            Project.objects.select_for_update(no_key=True).get(pk=row.project_id)
            if latest_frozen(run.project) != earlier:  # the split must follow that one's
                raise Refusal(_("Another release was made or deleted meanwhile. Try this one again."))
            row.frozen_at = timezone.now()
            row.save(force_update=True)
            result["release"] = row.pk
    except BaseException:
        default_storage.delete(stored)
        raise


def _entries(run: Run, release: Release, earlier: Release | None) -> Iterator[Entry]:
    """The zip's files. Fills in the release's split and card on the way."""
    agreement = measure(run.project, run.stretch(0, AGREEMENT_SHARE)).overall()
    versions = dict(release.versions)
    present = Layer.objects.filter(document__project=run.project, document__deleted_at=None).order_by("document_id")
    texts = {id: text for id, text in present.values_list("pk", "document__fingerprint") if id in versions}
    if not texts:
        raise Refusal(_("All of its documents have been deleted."))
    before = earlier.placed if earlier and not release.split_afresh else {}
    release.placed = split(texts.values(), before, dev=release.dev_percent, test=release.test_percent)
    parts = {part: [id for id, text in texts.items() if release.placed[text] == part] for part in PARTS}
    release.parts = {part: len(ids) for part, ids in parts.items()}
    facts, progress, done = Facts(release), run.stretch(AGREEMENT_SHARE, 1), 0

    def documents(part: str) -> Iterator[Document]:
        nonlocal done
        for first in range(0, len(parts[part]), LAYERS_PER_QUERY):
            for layer, document in load_layers(present.filter(pk__in=parts[part][first : first + LAYERS_PER_QUERY])):
                progress(done / len(texts), _("Writing the documents"))
                if layer.version != versions[layer.pk]:
                    document = document.with_annotations(annotations_at(layer, versions[layer.pk]))
                facts.add(part, layer, document)
                done += 1
                yield document

    for part in filter(parts.get, PARTS):
        yield from ((f"{part}/{name}", content) for name, content in files(documents(part), release.to, facts.losses))
    with translation.override(release.card_language):
        card = data_card(facts, agreement, earlier)
        guideline = render_to_string("releases/guideline.html")
    release.card = msgspec.to_builtins(card)
    yield "README.md", markdown(card).encode()
    yield "guideline.html", guideline.encode()


def _with_checksums(entries: Iterable[Entry]) -> Iterator[Entry]:
    lines = []
    for name, content in entries:
        lines.append(f"{_checksum(content)}  {name}\n")
        yield name, content
    yield "SHA256SUMS", "".join(lines).encode()


def _checksum(content: bytes | IO[bytes]) -> str:
    digest = sha256()
    for chunk in chunks(content):
        digest.update(chunk)
    if not isinstance(content, bytes):
        content.seek(0)
    return digest.hexdigest()
