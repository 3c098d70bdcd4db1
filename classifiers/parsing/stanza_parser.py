"""Stanza as the second parser. It is given our tokens, so both parsers cut a text alike."""

import re
import shutil
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from classifiers import Progress, no_progress
from classifiers.parsing.base import Parser, Word
from corpus.document import Document, Language
from corpus.errors import Refusal
from corpus.spelling import ZWNJ, unify
from corpus.translation import gettext as _

MODELS = ("pos", "lemma", "depparse")
RESOURCES = "resources.json"
BATCH_SENTENCES = 500


def _stanza() -> ModuleType:
    try:
        return import_module("stanza")
    except ImportError as error:
        raise Refusal(_("Stanza needs more libraries. In perstime's folder, run: pip install '.[full]'")) from error


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


class StanzaParser(Parser):
    def __init__(self, lang: Language, folder: Path) -> None:
        """`folder` is laid out as Stanza's own downloads are: resources.json, and a folder for each language."""
        stanza = _stanza()
        self.name = f"stanza-{lang} {stanza.__version__}"
        try:
            self.pipeline = stanza.Pipeline(
                lang,
                dir=str(folder),
                processors=",".join(["tokenize", *MODELS]),
                tokenize_pretokenized=True,
                download_method=None,
                use_gpu=False,
                logging_level="ERROR",
            )
        except Exception as error:  # a damaged file raises whatever torch does
            message = _("Stanza's model in {folder} can't be loaded: {reason}")
            raise Refusal(message.format(folder=folder, reason=_first_line(error))) from error

    @staticmethod
    def spell(word: str) -> str:
        """With its joiners, as in the treebanks that the published models learnt from."""
        return ZWNJ.join(filter(None, map(unify, re.split(rf"[{ZWNJ}\s]", word))))

    def analyse(self, sentences: list[list[str]]) -> Iterator[list[Word]]:
        for first in range(0, len(sentences), BATCH_SENTENCES):
            for sentence in self.pipeline(sentences[first : first + BATCH_SENTENCES]).sentences:
                yield [
                    Word(
                        word.lemma or word.text,
                        word.upos,
                        word.xpos or "",
                        word.feats or "",
                        word.head - 1,
                        word.deprel,
                    )
                    for word in sentence.words
                ]


def install(lang: Language, target: Path, source: Path | None = None, progress: Progress = no_progress) -> None:
    """Downloads the models, or copies them from `source`. `target` changes only once they have parsed a sentence."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=".") as temporary:
        draft = Path(temporary, "new")
        if source is None:
            _download(lang, draft, progress)
        elif (source / RESOURCES).is_file() and (source / lang).is_dir():
            progress(0.2, _("Copying Stanza's models"))
            shutil.copytree(source / lang, draft / lang)
            shutil.copy(source / RESOURCES, draft)
        else:
            message = _("{folder} is not a folder of Stanza's: it needs resources.json and a folder named {lang}.")
            raise Refusal(message.format(folder=source, lang=lang))
        progress(0.9, _("Trying Stanza's models"))
        next(StanzaParser(lang, draft).parse([Document("trial", "1 2 3", lang)]))
        if target.exists():
            target.rename(Path(temporary, "old"))
        draft.rename(target)


def _download(lang: Language, folder: Path, progress: Progress) -> None:
    stanza = _stanza()
    for done, model in enumerate(MODELS):
        progress(0.9 * done / len(MODELS), _("Downloading Stanza's model {name}").format(name=model))
        try:
            stanza.download(lang, str(folder), package=None, processors={model: "default"}, logging_level="ERROR")
        except Exception as error:  # the hub's client, requests and Stanza each raise their own
            message = _("Stanza's model could not be downloaded, so the parser stays as it was: {reason}")
            raise Refusal(message.format(reason=_first_line(error))) from error
