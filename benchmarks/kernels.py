"""The tree kernels against SVM-Light-TK 1.5, and how training grows with the number of pairs.

python benchmarks/kernels.py --data DATA --peer PATH/svm_learn

Times are CPU seconds on one core. The peer's include reading its input, and ours building tables from the same trees.
"""

import gzip
import random
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, islice
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.common import arguments, best_seconds, report
from classifiers.kernels.base import Encoded, Kernel
from classifiers.kernels.machine import Lesson, Machine
from classifiers.kernels.svm import EXACT_LIMIT, LANDMARKS, Approximate, Gram, solver
from classifiers.kernels.trees import PartialTree, SubsetTree, Tree
from classifiers.parsing import parsed
from classifiers.relations.examples import Context, Example, posed
from classifiers.relations.experiments import cases
from classifiers.relations.guesses import guess
from classifiers.relations.presets import COSTS, KERNEL, PRESETS, Settings
from classifiers.relations.structures import Shape
from classifiers.rules import propose_marks
from corpus.document import Document
from corpus.edits import renumbered
from corpus.formats import read

T = TypeVar("T")
SMALL, LARGE, TESTED = 3_500, 35_000, 3_000
NOISE = 0.2  # the share of made-up pairs that get a random label, so that fitting them is as hard as real ones


def itself(tree: Tree) -> Tree:
    return tree


KERNELS = {"sst": (SubsetTree(itself), "1"), "pt": (PartialTree(itself), "3")}  # with the peer's -F


def gram_of(kernel: Kernel, encoded: Encoded) -> Gram:
    return lambda rows, columns: kernel.matrix(encoded.take(rows), encoded.take(columns))


def fitted(kernel: Kernel, examples: list, answers: np.ndarray) -> np.ndarray:
    """Encoding, the Gram matrix and a fit for each class. Returns the examples' scores."""
    learner = solver(gram_of(kernel, kernel.encode(examples)), len(examples))
    return learner.fit(answers, np.ones(len(examples))).scores


def peer_run(peer: Path, flag: str, trees: list[Tree], answers: np.ndarray) -> tuple[float, np.ndarray]:
    """Its CPU seconds for all the classes, and its scores of the first examples for the first, if it can classify."""
    seconds = 0.0
    with TemporaryDirectory() as folder:
        examples, model, scores = (Path(folder, name) for name in ("examples", "model", "scores"))
        for label in reversed(range(answers.max() + 1)):
            lines = [f"{1 if a == label else -1} |BT| {tree} |ET|\n" for a, tree in zip(answers, trees, strict=True)]
            examples.write_text("".join(lines))
            options = ["-t", "5", "-C", "T", "-F", flag, "-c", "1", "-m", "1000", "-v", "0"]
            before = resource.getrusage(resource.RUSAGE_CHILDREN)
            subprocess.run([peer, *options, examples, model], check=True, capture_output=True)
            after = resource.getrusage(resource.RUSAGE_CHILDREN)
            seconds += after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        examples.write_text("".join(lines[:500]))
        subprocess.run([peer.with_name("svm_classify"), examples, model, scores], check=True, capture_output=True)
        return seconds, np.loadtxt(scores)


def against_the_peer(data: Path, peer: Path | None) -> dict[str, float]:
    documents = list(parsed(read(data / "timeml/timebank-1.1", "en")))
    examples, labels, _ = zip(*cases(documents, "paper"), strict=True)
    answers = np.unique(labels, return_inverse=True)[1]
    trees = list(map(Shape(weighting="none"), examples))  # the peer has no weights

    def composite() -> None:
        fitted(PRESETS["TB-K-AAPD"](Settings()), [case.example for case in cases(documents, "paper")], answers)

    figures = {"trees": len(trees), "composite_seconds": best_seconds(composite, 2)}
    for name, (kernel, flag) in KERNELS.items():
        ours = fitted(kernel, trees, answers)  # and numba compiles
        figures[f"{name}_seconds"] = best_seconds(lambda kernel=kernel: fitted(kernel, trees, answers))  # type: ignore[misc]
        if peer:
            figures[f"peer_{name}_seconds"], theirs = peer_run(peer, flag, trees, answers)
            figures[f"{name}_speedup"] = figures[f"peer_{name}_seconds"] / figures[f"{name}_seconds"]
            figures[f"{name}_agreement"] = 100 * np.mean((theirs > 0) == (ours[: len(theirs), 0] > 0))
    if peer:
        figures["composite_speedup"] = figures["peer_sst_seconds"] / figures["composite_seconds"]
    return figures


def made_up_pairs(data: Path) -> Iterator[tuple[Example, str]]:
    """Pairs of the rules' events in the Persian treebank, no two with the same words, and labels by rule."""
    rng, seen = random.Random(0), set()
    for document in treebank(data):
        context = Context(document.with_annotations(renumbered(propose_marks(document), document.annotations)))
        for marks in context.by_sentence:
            for a, b in combinations([mark for mark in marks if mark.tag == "EVENT"][:5], 2):
                if (words := (document.words(a), document.words(b))) not in seen:
                    seen.add(words)
                    example = posed(context, a, b)
                    relation = guess(context, example.a, example.b, example.signal).relation
                    noise = rng.choice(["BEFORE", "AFTER", "SIMULTANEOUS", "INCLUDES", "IS_INCLUDED"])
                    yield example, noise if rng.random() < NOISE else relation


def treebank(data: Path) -> Iterator[Document]:
    """With the trees that it comes with, two hundred sentences to a document."""
    sentences = gzip.decompress((data / "ud/fa-silver.conllu.gz").read_bytes()).split(b"\n\n")
    with TemporaryDirectory() as folder:
        path = Path(folder, "part.conllu")
        for first in range(0, len(sentences) - 1, 200):
            path.write_bytes(b"\n\n".join(sentences[first : first + 200]))
            yield from parsed(read(path, "fa"))


def training(data: Path, count: int) -> tuple[float, float]:
    """The seconds to encode, calibrate and fit the annotator's machine, and the process's peak in GB."""
    examples, labels = zip(*islice(made_up_pairs(data), count), strict=True)
    assert len(examples) == count

    def train(count: int) -> None:
        lesson = Lesson(KERNEL.encode(examples[:count]), np.array(labels[:count]), np.arange(count) // 100)
        Machine.train(KERNEL, lesson, *COSTS)

    with threadpool_limits(1):
        train(100)
        Approximate(lambda rows, columns: np.eye(9, dtype=np.float32), 9, 9).fit(np.arange(9), np.ones(9))  # compiles
        started = time.process_time()
        train(count)
    return time.process_time() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def both_ways(name: str, pairs: list[tuple[Example, str]], tests: list[np.ndarray]) -> dict[str, float]:
    """The exact and the approximate model's accuracy on each set of rows, after learning from the other rows."""
    examples, labels = zip(*pairs, strict=True)
    answers, encoded = np.unique(labels, return_inverse=True)[1], KERNEL.encode(examples)
    right: dict[str, list[bool]] = {"exact": [], "approximate": []}
    for tested in tests:
        learnt = np.setdiff1d(np.arange(len(pairs)), tested)
        gram = gram_of(KERNEL, encoded.take(learnt))
        learners = solver(gram, len(learnt)), Approximate(gram, len(learnt), LANDMARKS)
        for hits, learner in zip(right.values(), learners, strict=True):
            fit = learner.fit(answers[learnt], np.full(len(learnt), COSTS[0]))
            scores = gram_of(KERNEL, encoded)(tested, learnt[learner.basis]) @ fit.coefficients + fit.biases
            hits.extend(scores.argmax(1) == answers[tested])
    return {f"{name}_{way}": 100 * float(np.mean(hits)) for way, hits in right.items()}


def on_real_pairs(data: Path) -> dict[str, float]:
    """Four folds of TempEval-3's training files, cut by document."""
    found = sorted(cases(parsed(read(data / "timeml/tempeval3-training", "en")), "annotator"), key=lambda c: c.text)
    texts = np.array([case.text for case in found])
    tests = [np.flatnonzero(np.isin(texts, part)) for part in np.array_split(np.unique(texts), 4)]
    return both_ways("tempeval3", [(case.example, case.answer) for case in found], tests)


def in_new_process(work: Callable[..., T], *values: object) -> T:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *values).result()


def at_scale(data: Path) -> dict[str, float]:
    (small, _), (large, peak) = (in_new_process(training, data, count) for count in (SMALL, LARGE))
    figures = {"small_seconds": small, "large_seconds": large, "growth": large / small, "large_peak_gb": peak}
    pairs = list(islice(made_up_pairs(data), EXACT_LIMIT + TESTED))
    return figures | both_ways("made_up", pairs, [np.arange(EXACT_LIMIT, len(pairs))]) | on_real_pairs(data)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--peer", type=Path, help="SVM-Light-TK's svm_learn, or its folder; svm_classify is beside it")
    parser.add_argument("--only", choices=["peer", "scale"], help="run one half")
    options = parser.parse_args()
    peer = options.peer and (options.peer / "svm_learn" if options.peer.is_dir() else options.peer).resolve()
    if peer and not (peer.is_file() and peer.with_name("svm_classify").is_file()):
        sys.exit(f"There is no svm_learn and svm_classify at {options.peer}.")
    figures: dict[str, float] = {}
    with threadpool_limits(1):
        if options.only != "scale":
            figures |= against_the_peer(options.data, peer)
        if options.only != "peer":
            figures |= at_scale(options.data)
    report(**{name: round(float(value), 2) for name, value in figures.items()})


if __name__ == "__main__":
    main()
