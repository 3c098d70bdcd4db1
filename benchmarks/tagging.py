"""Accuracy from raw text, on documents that no model here has learnt from. The encoder needs the [full] extra."""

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
ENGLISH_MEASURES = (
    "event_token_f1",
    "event_exact_f1",
    "class_accuracy",
    "class_f1",
    "timex_overlap_f1",
    "timex_value_f1",
)


def load(paths: Iterable[Path]) -> list[Document]:
    return [document for path in paths for document in read(path)]


def scores(name: str, *trials: tuple[Model | None, list[Document]]) -> Figures:
    """Pooled over the trials. A model gets each text and its date; for `relate`, also the marks and linked pairs."""
    annotated: list[tuple[Document, Document]] = []
    related: list[tuple[Document, Document]] = []
    for model, gold in trials:
        if model and not model.fingerprints.isdisjoint(fingerprint(document.text) for document in gold):
            raise SystemExit(f"{name} has learnt from the documents that it would be scored on")
        raw = list(map(from_raw_text, gold))
        annotated += zip(gold, annotate(raw, model), strict=True)
        if model and model.relations:
            related += zip(gold, map(model.relations.relate, raw), strict=True)
    figures, given_pairs = pooled(annotated).figures(), pooled(related).figures()
    figures |= {measure: given_pairs[measure] for measure in ("event_event_accuracy", "event_time_accuracy")}
    print(name, figures, flush=True)
    return figures


def from_raw_text(document: Document) -> Document:
    return next(parsed([replace(document, segmentation=None, analysis=None)])) if document.segmentation else document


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
        for name, (examples, targets, _) in lessons.items()
        if name in ("token", "class")
    }


def transfer(english: list[Document], training: list[Document], check: list[Document], encoder: Encoder) -> dict:
    """What English labels give Persian through the encoder: alone, and as the start for Persian labels."""

    def measured(tagger: Tagger) -> Figures:
        (found, marked), (guessed, classes) = (
            np.hstack([[tagger.ask(name, t[name].examples).argmax(1), t[name].targets.argmax(1)] for t in tests])
            for name in ("token", "class")
        )
        return {
            "event_token_f1": percent(2 * int(found @ marked), int(found.sum() + marked.sum())),
            "class_accuracy": percent(int((guessed == classes).sum()), len(classes)),
        }

    tests, persian = ([vectors_only(document, encoder) for document in part] for part in (check, training))
    blank = Tagger.blank("fa", encoder)
    head_start = blank.taught([vectors_only(document, encoder) for document in english])
    results = {"english_alone": measured(head_start)}
    for lessons in (persian[:: len(persian) // FEW][:FEW], persian):
        results[f"persian_{len(lessons)}"] = measured(blank.taught(lessons))
        results[f"english_then_persian_{len(lessons)}"] = measured(head_start.taught(lessons))
    return results


def persian_rows(training: list[Document], check: list[Document], encoder: Encoder | None) -> dict[str, Figures]:
    starter = Model.starter("fa")
    models = {"rules": None, "from_scratch": Model.train(training), "starter": starter}
    if encoder:
        models["encoder"] = Model.train(training, starter=starter, encoder=encoder)
    rows = {name: scores(f"fa {name}", (model, check)) for name, model in models.items()}
    # The starter knows all the training documents, so each half of the others is learnt from, for the other half.
    halves = check[::2], check[1::2]
    trials = [(Model.train(learn, starter=starter), gold) for learn, gold in (halves, halves[::-1])]
    return {"paper": paper_system(training, check), **rows, "five_more": scores("fa five_more", *trials)}


def english_rows(
    training: list[Document], check: list[Document], timebank: list[Document], encoder: Encoder | None
) -> dict[str, Figures]:
    """Marks only: benchmarks/relations.py measures English links. Only the older `timebank` has all its signals."""
    starter = Model.starter("en")
    models = {"from_scratch": Model.train(training, parts=["tagger"]), "starter": starter}
    if encoder:
        models["encoder"] = Model.train(training, starter=starter, encoder=encoder, parts=["tagger"])
    taggers = {"rules": None} | {name: Model("en", model.tagger, learnt=model.learnt) for name, model in models.items()}
    rows = {name: scores(f"en {name}", (model, check)) for name, model in taggers.items()}
    return {
        "paper": paper_system(training, check),
        **{name: {measure: row[measure] for measure in ENGLISH_MEASURES} for name, row in rows.items()},
        "signal_overlap_f1": {
            name: scores(f"en {name}, TimeBank 1.1", (taggers[name], timebank))["signal_overlap_f1"]
            for name in ("rules", "starter")
        },
    }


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
    timebank = list(parsed(filter(is_held_out, read(options.data / "timeml/timebank-1.1"))))
    named = Encoder(options.encoder, options.vectors)
    encoder = named if named.is_installed() else None
    results = {
        "fa": persian_rows(training, check, encoder),
        "en": english_rows(english_training, english_check, timebank, encoder),
    }
    if encoder:
        results["transfer"] = transfer(english_training, training, check, encoder)
    else:
        print(f"No rows for the encoder. Get it with: perstime install_encoder {options.encoder}")
    report(**results, seconds=seconds)


if __name__ == "__main__":
    main()
