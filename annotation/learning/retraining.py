"""The job that trains a new model version, scores it, and makes it live if it is no worse."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Max
from django.utils.translation import gettext as _

from annotation.jobs.running import Run
from annotation.learning import artifacts
from annotation.learning.assessment import Trial, details, figures, judge, trials_of
from annotation.learning.material import Material, choose_held_out, gather
from annotation.learning.models import PARTS, ModelVersion
from annotation.learning.requests import make_live
from annotation.projects.models import Project
from classifiers.model import FOLDS, Model, held_out_predictions
from corpus.document import Language
from corpus.errors import Refusal

FEWEST_HELD_OUT = 3  # with fewer, the scores come from cross-validation


def retrain(run: Run, parts: Sequence[str] = PARTS, from_scratch: bool = False, lang: Language | None = None) -> None:
    material = gather(run, lang, run.stretch(0, 0.1))
    starter = Model.starter(material.lang)
    live = _live_model(run, material.lang) or starter
    held_out = _held_out(run.project, material, starter)
    training, test = material.among(material.fingerprints - held_out), material.among(held_out)
    encoder = artifacts.encoder_of(run.project)
    how: dict[str, Any] = {"starter": None if from_scratch else starter, "encoder": encoder, "parts": parts}

    cross_validate = len(test) < FEWEST_HELD_OUT
    trained = 0.35 if cross_validate else 0.8
    run.log(_("Learning from {count} documents.").format(count=len(training)))
    model = Model.train(training, keep=live, progress=run.stretch(0.1, trained), **how)
    for note in model.notes:
        run.log(note)
    if cross_validate:
        trials = _cross_validate(run, material, how, trained)
    else:
        trials = trials_of(model, test, run.stretch(trained, 0.88))

    scores = _scores(run, material, trials, live, parts)
    scores["folds"] = min(FOLDS, len(trials)) * cross_validate
    is_no_worse, verdict = judge(scores["against_live"]["new"], scores["against_live"]["live"])
    run.log(verdict)
    version = ModelVersion(
        project=run.project,
        lang=material.lang,
        settings={"parts": list(parts), "encoder": encoder and encoder.name, "from_scratch": from_scratch},
        document_count=len(training),
        verdict=verdict,
        scores=scores,
        details=details(trials, parts, material),
        learnt_from=[[layer.pk, layer.version] for layer in (material.layers[document.name] for document in training)],
        fingerprints=sorted(model.fingerprints),
        held_out=sorted(held_out),
        artifact=artifacts.store(model),
    )
    with run.finish() as result:
        Project.objects.select_for_update().get(pk=run.project.pk)  # two workers must not take one number
        version.number = 1 + (run.project.model_versions.aggregate(last=Max("number"))["last"] or 0)
        version.save()
        if is_no_worse:
            make_live(project=run.project, version=version, actor=run.job.actor)
        result.update(model=version.pk)


def _live_model(run: Run, lang: Language) -> Model | None:
    version = run.project.model_versions.filter(lang=lang, is_live=True).first()
    try:
        return artifacts.open_version(version) if version else None
    except Refusal as refusal:  # retraining is the way out of a damaged model
        run.log(str(refusal))
        return None


def _held_out(project: Project, material: Material, starter: Model) -> set[str]:
    held_before: set[str] = set()
    ever_learnt = set(starter.fingerprints)
    for held, learnt in project.model_versions.filter(lang=material.lang).values_list("held_out", "fingerprints"):
        held_before.update(held)
        ever_learnt.update(learnt)
    return choose_held_out(material.fingerprints, held_before - ever_learnt, ever_learnt)


def _cross_validate(run: Run, material: Material, how: dict[str, Any], done: float) -> list[Trial]:
    documents = material.documents.values()
    try:
        folds = held_out_predictions(documents, progress=run.stretch(done, 0.88), **how)
        return [Trial(gold, proposed, None if related is gold else related) for gold, proposed, related in folds]
    except Refusal as refusal:
        run.log(_("There is too little for cross-validation: {reason}").format(reason=refusal))
        return []


def _scores(run: Run, material: Material, trials: list[Trial], live: Model, parts: Sequence[str]) -> dict[str, Any]:
    """The live model is scored only on texts that it has not learnt from, and the new one again on just those."""
    known = live.fingerprints
    fair = [trial for trial in trials if material.fingerprint(trial.gold.name) not in known]
    return {
        "documents": len(trials),
        "new": figures(trials, parts),
        "rules": figures(trials_of(None, [trial.gold for trial in trials], run.stretch(0.88, 0.9)), parts),
        "against_live": {
            "documents": len(fair),
            "new": figures(fair, parts),
            "live": figures(trials_of(live, [trial.gold for trial in fair], run.stretch(0.9, 0.99)), parts),
        },
    }
