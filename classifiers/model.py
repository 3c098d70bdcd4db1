"""A trained model: the tagger, the relation SVM, and a manifest of what they learnt from.

It is a folder or a zip of data files, and needs nothing beside it but its encoder, if it has one.
"""

import shutil
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile, is_zipfile
from zlib import error as ZlibError

import msgspec

from classifiers import BUNDLED, Progress, no_progress, within
from classifiers.encoder import Encoder
from classifiers.events.tagger import Tagger
from classifiers.parsing import parsed
from classifiers.pipeline import annotate
from classifiers.relations.classifier import RelationClassifier
from corpus.document import Document, Language
from corpus.errors import Refusal
from corpus.formats.limits import UNZIPPED_BYTES
from corpus.schema import LANGUAGES
from corpus.text import fingerprint
from corpus.translation import gettext as _
from corpus.translation import gettext_noop

FORMAT = 1  # goes up when the files or the features change
MANIFEST = "manifest.json"
PARTS = ("tagger", "relations")
FOLDS = 3  # of cross-validation; five take twice as long


class Versioned(msgspec.Struct):
    format: int


class Manifest(Versioned):
    lang: Language
    encoders: dict[str, str]  # for each part that needs one
    sources: list[str]  # the public data behind it, with their terms
    learnt: dict[str, list[str]]  # for each part that it has, the fingerprints of the texts that it learnt from
    files: dict[str, str]  # their SHA-256


@dataclass
class Model:
    """Where a part is None, the rules do its work."""

    lang: Language
    tagger: Tagger | None = None
    relations: RelationClassifier | None = None
    learnt: dict[str, list[str]] = field(default_factory=dict)
    sources: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what training left out, and why

    @property
    def encoder(self) -> Encoder | None:
        return next((part.encoder for part in (self.tagger, self.relations) if part and part.encoder), None)

    @property
    def fingerprints(self) -> frozenset[str]:
        """Of all the texts that it or its starter learnt from. Report no score on one of them."""
        return frozenset().union(*self.learnt.values())

    def check_language(self, document: Document) -> None:
        if document.lang != self.lang:
            message = _("The model is for {model_language} text, but {name} is in {language}.")
            names = {"model_language": _(LANGUAGES[self.lang].en), "language": _(LANGUAGES[document.lang].en)}
            raise Refusal(message.format(name=document.name, **names))

    def uncertainty(self, document: Document) -> float:
        """The share of its events that are expected to need correcting, from 0 to 1."""
        self.check_language(document)
        return (self.tagger or Tagger.blank(self.lang)).uncertainty(next(parsed([document])))

    @classmethod
    def train(
        cls,
        documents: Iterable[Document],
        *,
        starter: "Model | None" = None,
        encoder: Encoder | None = None,
        parts: Collection[str] = PARTS,
        keep: "Model | None" = None,
        progress: Progress = no_progress,
    ) -> "Model":
        """Trains the `parts` on top of the starter's. The others are those of `keep`, else the starter's.

        So is a part that has too little to learn from, with a note, as long as another one can be trained.
        """
        corpus = _prepared(list(documents), starter, within(progress, 0, 0.15))
        base, keep = starter or cls(corpus[0].lang), keep or starter or cls(corpus[0].lang)
        keep.check_language(corpus[0])
        sources = list(dict.fromkeys(base.sources + keep.sources))
        model = cls(base.lang, keep.tagger, keep.relations, dict(keep.learnt), sources)
        if encoder:  # first, so that a missing encoder is not taken for a lack of examples
            for done, document in enumerate(corpus):
                progress(0.15 + 0.45 * done / len(corpus), gettext_noop("Encoding the documents"))
                encoder.vectors(document)
        wanted = [part for part in PARTS if part in parts]
        prints = {fingerprint(document.text) for document in corpus}
        first = 0.6 if encoder else 0.15
        train_tagger = partial(Tagger.train, known=frozenset(base.learnt.get("tagger", ())))
        for done, part in enumerate(wanted):
            trainer = train_tagger if part == "tagger" else RelationClassifier.train
            stretch = within(progress, *(first + (1 - first) * end / len(wanted) for end in (done, done + 1)))
            try:
                setattr(model, part, trainer(corpus, starter=getattr(base, part), encoder=encoder, progress=stretch))
            except Refusal as refusal:
                model.notes.append(str(refusal))
            else:
                model.learnt[part] = sorted(prints.union(base.learnt.get(part, ())))
        if len(model.notes) == len(wanted):
            raise Refusal(" ".join(model.notes))
        return model

    @classmethod
    @cache
    def starter(cls, lang: Language) -> "Model":
        return cls.load(BUNDLED / f"starter-{lang}")

    def save(self, path: Path) -> None:
        """To a folder, or to a zip if the name ends in .zip."""
        with TemporaryDirectory() as temporary:
            draft = Path(temporary, "model")
            draft.mkdir()
            for name in PARTS:
                if part := getattr(self, name):
                    (draft / name).mkdir()
                    part.save(draft / name)
            files = {f.relative_to(draft).as_posix(): _digest(f) for f in sorted(draft.rglob("*")) if f.is_file()}
            learnt = {name: self.learnt.get(name, []) for name in PARTS if getattr(self, name)}
            encoders = {name: part.encoder.name for name in learnt if (part := getattr(self, name)).encoder}
            manifest = Manifest(FORMAT, self.lang, encoders, self.sources, learnt, files)
            (draft / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest), indent=1))
            if path.suffix == ".zip":
                shutil.make_archive(str(path.with_suffix("")), "zip", draft)
                return
            if (path / MANIFEST).is_file():  # an earlier model, whose files must not mix with this one's
                for name in PARTS:
                    shutil.rmtree(path / name, ignore_errors=True)
            shutil.copytree(draft, path, dirs_exist_ok=True)

    @classmethod
    def load(cls, path: Path, vector_cache: Path | None = None) -> "Model":
        """From a folder or a zip. `vector_cache` is where its encoder, if it has one, keeps vectors."""
        try:
            if not is_zipfile(path):
                return cls._read(path, path, vector_cache)
            with ZipFile(path) as archive, TemporaryDirectory() as temporary:
                if sum(entry.file_size for entry in archive.infolist()) > UNZIPPED_BYTES:
                    raise Refusal(_("{path} is too large to be a model.").format(path=path))
                archive.extractall(temporary)
                inner = next(Path(temporary).glob(f"*/{MANIFEST}"), Path(temporary, MANIFEST))
                return cls._read(inner.parent, path, vector_cache)
        except (BadZipFile, ZlibError, msgspec.DecodeError, OSError, ValueError, KeyError, EOFError) as error:
            message = _("The model {path} is damaged ({reason}). Copy or train it again.")
            raise Refusal(message.format(path=path, reason=error)) from error

    @classmethod
    def _read(cls, folder: Path, shown: Path, vector_cache: Path | None) -> "Model":
        if not (folder / MANIFEST).is_file():
            message = _("{path} is not a model: give a folder made by `perstime train`, or a downloaded zip.")
            raise Refusal(message.format(path=shown))
        content = (folder / MANIFEST).read_bytes()
        version = msgspec.json.decode(content, type=Versioned).format
        if version > FORMAT:
            raise Refusal(_("The model {path} needs a newer release of perstime.").format(path=shown))
        manifest = msgspec.json.decode(content, type=Manifest)
        present = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*") if file.is_file()}
        for name, digest in manifest.files.items():
            if name not in present or _digest(present[name]) != digest:
                raise ValueError(_("{name} is missing or changed").format(name=name))
        model = cls(manifest.lang, learnt=manifest.learnt, sources=manifest.sources)
        shared = {name: Encoder(name, vector_cache) for name in manifest.encoders.values()}
        encoders = {part: shared[name] for part, name in manifest.encoders.items()}
        if "tagger" in manifest.learnt:
            model.tagger = Tagger.load(folder / "tagger", encoder=encoders.get("tagger"))
        if "relations" in manifest.learnt:
            model.relations = RelationClassifier.load(folder / "relations", encoder=encoders.get("relations"))
        return model


def held_out_predictions(
    documents: Iterable[Document],
    *,
    starter: Model | None = None,
    encoder: Encoder | None = None,
    parts: Collection[str] = PARTS,
    folds: int = FOLDS,
    progress: Progress = no_progress,
) -> Iterator[tuple[Document, Document, Document]]:
    """For each document: itself, what a model that never saw it proposes, and its own links as that model labels them.

    The starter is left out for a fold that it has learnt from.
    """
    corpus = _prepared(list(documents), starter, within(progress, 0, 0.1))
    prints = [fingerprint(document.text) for document in corpus]
    distinct = sorted(set(prints))
    if len(distinct) < 2:
        raise Refusal(_("Cross-validation needs at least two different documents."))
    folds = min(folds, len(distinct))
    for fold in range(folds):
        held = set(distinct[fold::folds])
        model = Model.train(
            [document for document, key in zip(corpus, prints, strict=True) if key not in held],
            starter=starter if starter and held.isdisjoint(starter.fingerprints) else None,
            encoder=encoder,
            parts=parts,
            progress=within(progress, 0.1 + 0.9 * fold / folds, 0.1 + 0.9 * (fold + 1) / folds),
        )
        for document in (document for document, key in zip(corpus, prints, strict=True) if key in held):
            progress(0.1 + 0.9 * (fold + 1) / folds, gettext_noop("Predicting held-out documents"))
            related = model.relations.relate(document) if model.relations else document
            yield document, next(annotate([document], model)), related


def is_labelled(document: Document) -> bool:
    """One in which nothing is marked would teach that nothing is an event."""
    return any(not mark.is_creation_time for mark in document.annotations.marks.values())


def _prepared(documents: list[Document], starter: Model | None, progress: Progress) -> list[Document]:
    labelled = list(filter(is_labelled, documents))
    if not labelled:
        raise Refusal(_("There is nothing to learn from: no document has any marks."))
    if len({document.lang for document in labelled}) > 1:
        raise Refusal(_("These documents are in both Persian and English. Train one model for each language."))
    if starter:
        starter.check_language(labelled[0])
    corpus: list[Document] = []
    for document in parsed(labelled):
        progress(len(corpus) / len(labelled), gettext_noop("Parsing the documents"))
        corpus.append(document)
    return corpus


def _digest(file: Path) -> str:
    return sha256(file.read_bytes()).hexdigest()
