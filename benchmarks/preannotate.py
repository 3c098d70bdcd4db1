"""The speed of pre-annotation by rule, beside the bare parser's, and how it grows with the text."""

import os
import re
import subprocess
import sys
import tempfile
from collections import deque
from functools import partial
from pathlib import Path

from benchmarks.common import arguments, best_seconds, report
from classifiers.parsing import parsed
from classifiers.pipeline import annotate
from corpus.document import Annotations, Document, creation_time

CREATED = "2018-09-30"
SENTENCES_PER_DOCUMENT = 15
LINE_WORDS = 5000


def texts(data: Path) -> list[str]:
    """Treebank sentences, none repeated, so that the large input is no easier for the caches than real text."""
    sentences = re.findall(r"^# text = (.*)", (data / "ud/fa-gold-train.conllu").read_text("utf-8"), re.MULTILINE)
    starts = range(0, len(sentences), SENTENCES_PER_DOCUMENT)
    return [" ".join(sentences[start : start + SENTENCES_PER_DOCUMENT]) for start in starts]


def dated(pieces: list[str]) -> list[Document]:
    created = Annotations.of([creation_time(CREATED)])
    return [Document(str(number), text, annotations=created) for number, text in enumerate(pieces)]


def parse(documents: list[Document]) -> None:
    deque(parsed(documents), maxlen=0)


def by_rule(documents: list[Document]) -> None:
    deque(annotate(documents, None), maxlen=0)


def seconds_per_character(documents: list[Document]) -> float:
    return best_seconds(partial(by_rule, documents)) / sum(len(document.text) for document in documents)


def growth(small: list[Document], large: list[Document]) -> float:
    """How many times as long ten times the text takes."""
    return round(10 * seconds_per_character(large) / seconds_per_character(small), 1)


def command_overhead(pieces: list[str]) -> float:
    """`perstime annotate --rules` over `perstime parse`, from start to exit, with nothing cached."""
    with tempfile.TemporaryDirectory() as folder:
        (source := Path(folder, "texts")).mkdir()
        for number, text in enumerate(pieces):
            (source / f"{number}.txt").write_text(text, "utf-8")

        def seconds(*words: str) -> float:
            command = [sys.executable, "-m", "annotation", *words, str(source), "-o", str(Path(folder, "out"))]
            run = partial(subprocess.run, command, check=True, capture_output=True)
            return best_seconds(run, clock=lambda: os.times().children_user + os.times().children_system)

        return round(seconds("annotate", "--rules", "--created", CREATED) / seconds("parse"), 2)


def main(data: Path) -> None:
    pieces = texts(data)
    large, small = dated(pieces), dated(pieces[::10])
    tokens = sum(len(document.parse.tokens) for document in parsed(large))
    # In turns, so that a busy spell of the machine slows both. The best round has the rules' word caches full.
    rounds = [[best_seconds(partial(work, large), repeats=1) for work in (parse, by_rule)] for _ in range(3)]
    parser_seconds, seconds = map(min, zip(*rounds, strict=True))
    line = dated([" ".join(re.findall(r"[\w\u200c]+", " ".join(pieces))[:LINE_WORDS])])
    report(
        tokens=tokens,
        tokens_per_second=round(tokens / seconds),
        parser_tokens_per_second=round(tokens / parser_seconds),
        overhead=round(seconds / parser_seconds, 2),
        command_overhead=command_overhead(pieces),
        tenfold_many_documents=growth(small, large),
        tenfold_one_document=growth(dated(["\n".join(pieces[::10])]), dated(["\n".join(pieces)])),
        unpunctuated_line_seconds=round(best_seconds(partial(by_rule, line)), 2),
    )


if __name__ == "__main__":
    main(arguments(__doc__).parse_args().data)
