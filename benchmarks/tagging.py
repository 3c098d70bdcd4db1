"""Accuracy from raw text, on documents that no model here has learnt from. Needs perstime[full] for the encoder."""

import time
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from benchmarks.common import arguments, persian_split, report
from classifiers.encoder import DEFAULT_ENCODER, Encoder
from classifiers.events import baseline
from classifiers.events.clues import Clues
from classifiers.events.lessons import Lesson, from_annotations
from classifiers.events.tagger import Tagger
from classifiers.model import Model
from classifiers.parsing import parsed
from classifiers.pipeline import annotate
from classifiers.starters import is_held_out
from corpus.comparison.counts import percent
from corpus.comparison.scores import pooled
from corpus.document import Document
from corpus.formats import read
from corpus.text import fingerprint

Figures = dict[str, float | None]
FEW = 5


def load(paths: Iterable[Path]) -> list[Document]:
    return [document for path in paths for document in read(path)]


def scores(name: str, model: Model | None, gold: list[Document]) -> Figures:
    """The system gets each text and its date. For `relate`, it also gets the marks and the linked pairs."""
    if model and not model.fingerprints.isdisjoint(fingerprint(document.text) for document in gold):
        raise SystemExit(f"{name} has learnt from the documents that it would be scored on")
    raw = list(parsed(replace(document, segmentation=None, analysis=None) for document in gold))
    figures = pooled(zip(gold, annotate(raw, model), strict=True)).figures()
    related = (
        pooled(zip(gold, map(model.relations.relate, raw), strict=True)).figures() if model and model.relations else {}
    )
    figures |= {measure: related.get(measure) for measure in ("event_event_accuracy", "event_time_accuracy")}
    print(name, figures, flush=True)
    return figures


def paper_system(training: list[Document], check: list[Document]) -> Figures:
    """Its class accuracy is for given events."""
    tables = baseline.tables(training + check, held_out={document.name for document in check})
    return {
        "event_token_f1": tables["table2"]["All"]["learning"]["f"],
        "class_accuracy": tables["table3"]["All"]["learning"]["accuracy"],
    }


def vectors_only(document: Document, encoder: Encoder) -> dict[str, Lesson]:
    """Lessons in which nothing is particular to a language: no words, no parse and no rules."""
    lessons = from_annotations(Clues(document, encoder))
    return {
        name: Lesson(examples._replace(keys=examples.keys[:, :1] * 0, hints=examples.hints * 0), targets)
        for name, (examples, targets) in lessons.items()
        if name in ("token", "class")
    }


def transfer(english: list[Document], training: list[Document], check: list[Document], encoder: Encoder) -> dict:
    """What English labels give Persian through the encoder: alone, and as the start for a tagger."""
    learnt = Tagger.blank("en", encoder).taught([vectors_only(document, encoder) for document in english])
    tests = [vectors_only(document, encoder) for document in check]
    (found, marked), (guessed, classes) = (
        np.hstack([[learnt.ask(name, each[name].examples).argmax(1), each[name].targets.argmax(1)] for each in tests])
        for name in ("token", "class")
    )
    results: dict[str, Figures] = {
        "english_alone": {
            "event_token_f1": percent(2 * int(found @ marked), int(found.sum() + marked.sum())),
            "class_accuracy": percent(int((guessed == classes).sum()), len(classes)),
        }
    }
    blank = Tagger.blank("fa", encoder)
    head_start = Tagger("fa", blank.models | {name: learnt.models[name] for name in ("token", "class")}, encoder)
    for documents in (training[:: len(training) // FEW][:FEW], training):
        for name, start in (
            (f"persian_{len(documents)}", blank),
            (f"english_then_persian_{len(documents)}", head_start),
        ):
            figures = scores(name, Model("fa", Tagger.train(documents, starter=start, encoder=encoder)), check)
            results[name] = {measure: figures[measure] for measure in ("event_token_f1", "class_accuracy")}
    return results


def speed(paths: list[Path]) -> dict[str, float]:
    """CPU seconds on all of the Persian sample, once the libraries are loaded and compiled."""
    documents, starter = load(paths), Model.starter("fa")
    list(annotate(documents[:1], Model.train(documents[:5], starter=starter)))
    started = time.process_time()
    documents = list(parsed(documents))
    seconds = {"parse": time.process_time() - started}
    for name, work in {
        "train_tagger": lambda: Model.train(documents, starter=starter, parts=["tagger"]),
        "train_relations": lambda: Model.train(documents, starter=starter, parts=["relations"]),
        "annotate_by_rules": lambda: list(annotate(documents, None)),
        "annotate_by_starter": lambda: list(annotate(documents, starter)),
    }.items():
        started = time.process_time()
        work()
        seconds[name] = time.process_time() - started
    seconds["retrain_over_parse"] = (seconds["train_tagger"] + seconds["train_relations"]) / seconds["parse"]
    return {name: round(value, 2) for name, value in seconds.items()}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--encoder", default=DEFAULT_ENCODER, help="its rows are left out if it is not installed")
    parser.add_argument("--vectors", type=Path, help="a folder that keeps the encoder's work for the next run")
    options = parser.parse_args()
    training_paths, check_paths = persian_split(options.data)
    seconds = speed(training_paths + check_paths)
    training, check = list(parsed(load(training_paths))), list(parsed(load(check_paths)))
    english = list(parsed(read(options.data / "timeml/tempeval3-training")))
    english_training, english_check = [d for d in english if not is_held_out(d)], list(filter(is_held_out, english))
    results: dict[str, object] = {}
    encoder = Encoder(options.encoder, options.vectors)
    has_encoder = encoder.is_installed()
    for learn, gold in ((training, check), (english_training, english_check)):
        lang = gold[0].lang
        models = {"rules": None, "from_scratch": Model.train(learn), "starter": Model.starter(lang)}
        if has_encoder:
            models["encoder"] = Model.train(learn, starter=Model.starter(lang), encoder=encoder)
        rows = {name: scores(f"{lang} {name}", model, gold) for name, model in models.items()}
        results[lang] = {"documents": len(gold), "paper": paper_system(learn, gold), **rows}
    if has_encoder:
        results["transfer"] = transfer(english_training, training, check, encoder)
    else:
        print(f"No rows for the encoder. Get it with: perstime install_encoder {options.encoder}")
    report(**results, seconds=seconds)


if __name__ == "__main__":
    main()
