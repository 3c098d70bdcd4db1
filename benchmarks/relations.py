"""The relation classifier's accuracy: in the papers' setting, in the annotator's, and on the Persian check documents.

python benchmarks/relations.py --data DATA [--encoder FacebookAI/xlm-roberta-base]

The English figures and those named scratch or encoder are trained here, with no starter.
"""

import time
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from benchmarks.common import arguments, persian_split, report
from classifiers.encoder import Encoder
from classifiers.model import Model
from classifiers.parsing import parsed
from classifiers.pipeline import annotate
from classifiers.relations.classifier import RelationClassifier
from classifiers.relations.experiments import Experiment
from classifiers.relations.presets import KERNEL, Settings
from corpus.comparison.scores import pooled
from corpus.document import Document
from corpus.formats import read
from corpus.reasoning import Reasoner

Figures = dict[str, float | None]
TASKS = {"E": "tlinks-main-events.tab", "F": "tlinks-subordinated-events.tab"}


def right(experiment: Experiment) -> np.ndarray:
    """By the annotator's kernel, with the C that each fold's own training pairs choose."""
    return experiment.searched(lambda _settings: KERNEL, Settings(), ["cost"])[0]


def timebank(data: Path) -> Figures:
    documents = list(parsed(read(data / "timeml/timebank-1.1", "en")))
    experiments = {"timebank": Experiment(documents), "timebank_annotator": Experiment(documents, setting="annotator")}
    return {name: experiment.percent(right(experiment)) for name, experiment in experiments.items()}


def given_to_participants(experiment: Experiment, listing: Path) -> np.ndarray:
    """Which of the key's pairs the shared task's systems were asked about."""
    given = {tuple(line.split("\t")[:3]) for line in listing.read_text().splitlines()}
    return np.array([(e.layout.document.name, e.a.id, e.b.id) in given for e in experiment.examples])


def tempeval2(data: Path) -> Figures:
    folder, figures = data / "timeml/tempeval2", Figures()
    training, key = (list(parsed(read(folder / part, "en"))) for part in ("training", "test-key"))
    for task, listing in TASKS.items():
        name = f"tempeval2_{task.lower()}"
        experiment = Experiment(training, key, task=task)
        hits, asked = right(experiment), given_to_participants(experiment, folder / "test-participants" / listing)
        figures[name] = experiment.percent(hits)
        figures[f"{name}_participants"] = round(100 * hits[asked].mean(), 2)
        hidden = Experiment(training, key, "annotator", task)
        figures[f"{name}_annotator"] = hidden.percent(right(hidden))
    return figures


def blanked(document: Document) -> Document:
    """With its pairs, but nothing of how they are related."""
    links = {link.id: replace(link, relation="VAGUE", signal=None) for link in document.annotations.tlinks}
    return document.with_annotations(replace(document.annotations, links=links))


def persian(data: Path, encoder: Encoder | None) -> Figures:
    training, check = (list(parsed(d for path in paths for d in read(path))) for paths in persian_split(data))
    starter, started = Model.starter("fa"), time.process_time()
    classifiers = {"": starter.relations, "scratch_": RelationClassifier.train(training)}
    figures: Figures = {"training_seconds": round(time.process_time() - started, 1)}
    if encoder:
        classifiers["encoder_"] = RelationClassifier.train(training, starter=starter.relations, encoder=encoder)
    for prefix, classifier in classifiers.items():
        assert classifier
        scores = pooled((gold, classifier.relate(blanked(gold))) for gold in check).figures()
        figures |= {prefix + name: scores[name] for name in ("event_event_accuracy", "event_time_accuracy")}
    raw = [replace(document, segmentation=None, analysis=None) for document in check]
    for prefix, model in {"": starter, "rules_": None}.items():
        proposed = list(annotate(raw, model))
        figures[f"{prefix}link_f1"] = pooled(zip(check, proposed, strict=True)).figures()["link_f1"]
        figures[f"{prefix}contradictions"] = sum(len(Reasoner(d.annotations).contradictions()) for d in proposed)
    return figures


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--only", choices=["timebank", "tempeval2", "persian"], help="run one part")
    parser.add_argument("--encoder", metavar="NAME", help="also train the Persian classifier with this encoder")
    parser.add_argument("--vectors", type=Path, help="a folder that keeps the encoder's work for the next run")
    options = parser.parse_args()
    encoder = Encoder(options.encoder, options.vectors) if options.encoder else None
    parts = {"timebank": timebank, "tempeval2": tempeval2, "persian": lambda data: persian(data, encoder)}
    chosen = [options.only] if options.only else parts
    report(**{name: figure for part in chosen for name, figure in parts[part](options.data).items()})


if __name__ == "__main__":
    main()
