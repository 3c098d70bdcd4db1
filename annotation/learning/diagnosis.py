"""Two jobs that look into the corpus without making a model: likely mistakes, and the learning curve."""

from collections.abc import Iterator
from typing import Any

from annotation.jobs.running import Run
from annotation.learning.artifacts import encoder_of
from annotation.learning.assessment import Trial, figures, place, trials_of
from annotation.learning.material import HELD_OUT_SHARE, Material, gather
from annotation.learning.models import PARTS
from classifiers.model import Model, held_out_predictions
from corpus.comparison.scores import count
from corpus.document import Document, Item

SURE = 0.8
MOST_MISTAKES = 500
CURVE_SHARES = (0.125, 0.25, 0.5, 0.75, 1)


def likely_mistakes(run: Run) -> dict[str, Any]:
    """Finished annotations with which a model that never saw their document confidently disagrees."""
    material = gather(run, None, run.stretch(0, 0.1))
    predictions = held_out_predictions(
        material.documents.values(),
        starter=Model.starter(material.lang),
        encoder=encoder_of(run.project),
        progress=run.stretch(0.1, 1),
    )
    found = [
        mistake
        for gold, proposed, related in predictions
        for table, system in (("class", proposed), ("relation", related))
        for mistake in _disagreements(material, gold, system, table)
    ]
    return {"mistakes": sorted(found, key=lambda mistake: -mistake["confidence"])[:MOST_MISTAKES]}


def _disagreements(material: Material, gold: Document, system: Document, table: str) -> Iterator[dict[str, Any]]:
    items: dict[str, Item] = {**system.annotations.marks, **system.annotations.links}
    for (labelled, predicted), examples in count(gold, system).confusions[table].items():
        for example in examples if labelled != predicted else ():
            confidence = items[example.system_id].confidence if example.system_id else None
            if confidence and confidence >= SURE:
                facts = {"table": table, "gold": labelled, "system": predicted, "confidence": confidence}
                yield place(material, gold.name, example.words, example.spans) | facts


def learning_curve(run: Run) -> dict[str, Any]:
    """Models trained on more and more of the corpus, all scored on the same documents."""
    material = gather(run, None, run.stretch(0, 0.05))
    starter: Model | None = Model.starter(material.lang)
    known = starter.fingerprints if starter else frozenset()
    order = sorted(material.fingerprints, key=lambda key: (key in known, key))
    cut = max(1, int(HELD_OUT_SHARE * len(order)))
    if not known.isdisjoint(order[:cut]):
        starter = None
    test, pool = material.among(set(order[:cut])), sorted(order[cut:])
    sizes = sorted({max(1, round(share * len(pool))) for share in CURVE_SHARES})

    def point(size: int, trials: list[Trial]) -> dict[str, Any]:
        return {"documents": size, **figures(trials, PARTS)}

    points = [point(0, trials_of(starter, test, run.stretch(0.05, 0.1)))]
    for step, size in enumerate(sizes):
        first, last = (0.1 + 0.9 * sum(sizes[:end]) / sum(sizes) for end in (step, step + 1))
        training = material.among(set(pool[:size]))
        model = Model.train(
            training, starter=starter, encoder=encoder_of(run.project), progress=run.stretch(first, last)
        )
        points.append(point(size, trials_of(model, test, run.stretch(last, last))))
    return {"points": points, "held_out": len(test), "on_starter": starter is not None}
