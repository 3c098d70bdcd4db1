"""From documents to files, one document in memory at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from msgspec.structs import replace

from corpus.document import Document
from corpus.formats import brat, conll_writer, iso_timeml, mae, records, tempeval2, timeml_writer
from corpus.formats.conll_reader import IMPORTED
from corpus.formats.limits import MEGABYTE
from corpus.formats.report import Report
from corpus.formats.sources import file_stem
from corpus.formats.vocabulary import Vocabulary
from corpus.translation import gettext_noop

Entry = tuple[str, bytes | IO[bytes]]  # a file's name and content


class Format(NamedTuple):
    label: str
    endings: tuple[str, ...]  # of a document's files
    write: Callable[[Document, Report], tuple[bytes, ...]]
    is_pooled: bool = False  # all documents share the files, and `endings` are their whole names
    has_parse: bool = False
    side_file: tuple[str, Callable[[Vocabulary], bytes]] | None = None


FORMATS = {
    "iso-timeml": Format("ISO-TimeML", (".xml",), lambda document, _: (iso_timeml.write(document),)),
    "timeml": Format("TimeML", (".tml",), lambda *given: (timeml_writer.write(*given),)),
    "mae": Format("MAE", (".xml",), lambda document, _: (mae.write(document),), side_file=(f"{mae.TASK}.dtd", mae.dtd)),
    "brat": Format(
        "brat",
        (".txt", ".ann"),
        lambda document, _: brat.write(document),
        side_file=("annotation.conf", brat.configuration),
    ),
    "tempeval2": Format("TempEval-2", tempeval2.TABLES, tempeval2.write, is_pooled=True),
    "conllu": Format("CoNLL-U", (".conllu",), lambda *given: (conll_writer.write_conllu(*given),), has_parse=True),
    "conll09": Format(
        "CoNLL-2009", (".conll09",), lambda *given: (conll_writer.write_conll09(*given),), has_parse=True
    ),
    "json": Format("JSON", (".json",), lambda document, _: (records.write(document),)),
    "jsonl": Format("JSON Lines", ("corpus.jsonl",), lambda document, _: (records.write(document),), is_pooled=True),
}


def files(documents: Iterable[Document], to: str, report: Report) -> Iterator[Entry]:
    """Each file that the documents make. `report` is complete once the last one is taken."""
    format = FORMATS[to]
    vocabulary = Vocabulary()
    taken: Counter[str] = Counter()
    with ExitStack() as stack:
        pools = [stack.enter_context(SpooledTemporaryFile(MEGABYTE)) for _ in format.endings if format.is_pooled]
        for document in documents:
            name = _unused(document.name, taken)
            if name != document.name:
                report.changed(gettext_noop("a name that another document has too, now numbered"), name)
                document = replace(document, name=name)
            contents = format.write(document, report)
            if document.analysis and document.analysis.parser == IMPORTED and not format.has_parse:
                report.left_out(gettext_noop("a parse that came with the text, whose tokens stay"))
            if format.side_file:
                vocabulary.add(document)
            if format.is_pooled:
                for pool, content in zip(pools, contents, strict=True):
                    pool.write(content)
            else:
                yield from zip((file_stem(name) + ending for ending in format.endings), contents, strict=True)
        for name, pool in zip(format.endings, pools, strict=False):
            pool.seek(0)
            yield name, pool
    if format.side_file:
        name, write = format.side_file
        yield name, write(vocabulary)


def _unused(name: str, taken: Counter[str]) -> str:
    """Windows and macOS take names that differ only in case for one. `taken` counts how often each was asked for."""
    stem = file_stem(name)
    while taken[file_stem(name).casefold()]:
        taken[stem.casefold()] += 1
        name = f"{stem.encode()[:200].decode(errors='ignore')}-{taken[stem.casefold()]}"
    taken[file_stem(name).casefold()] += 1
    return name
