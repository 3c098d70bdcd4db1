"""The job that parses documents and gives proposals to those that nobody has started."""

from statistics import fmean

from django.utils.translation import gettext as _
from msgspec import convert

from annotation.jobs.running import Run
from annotation.layers.storage import load, store_proposals
from annotation.learning.artifacts import open_version
from annotation.learning.models import BY_NOBODY, BY_RULES, BY_STARTER
from annotation.learning.parsers import with_parses
from annotation.projects.models import Project
from classifiers.model import Model
from classifiers.pipeline import annotate
from classifiers.rules import WordLists
from corpus.document import Annotations, Document
from corpus.errors import Refusal


def preannotate(run: Run, ids: list[int], reparse: bool) -> dict[str, int]:
    rows = list(run.project.documents.filter(pk__in=ids, deleted_at=None).select_related("content"))
    run.progress(0, _("Loading the parser and the model"))
    proposer = Proposer(run.project)
    proposed = 0
    documents = with_parses(run, rows, [load(row) for row in rows], again=reparse)
    for done, (row, document) in enumerate(zip(rows, documents, strict=True)):
        run.progress(done / len(rows), row.name)
        if not row.started:
            proposals, by = proposer.propose(document)
            with run.commit():
                proposed += store_proposals(document=row, proposals=proposals, by=by, uncertainty=_doubt(proposals))
    run.log(_("Documents with new proposals: {proposed} of {count}.").format(proposed=proposed, count=len(rows)))
    if proposer.failure:
        raise Refusal(_("The starter model made the proposals instead. {reason}").format(reason=proposer.failure))
    return {"documents": len(rows), "proposed": proposed}


class Proposer:
    """Proposes as the project's settings say. If its own model fails, annotators still get the starter's proposals."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.word_lists = convert(project.word_lists, WordLists)
        self.failure: Refusal | None = None

    def propose(self, document: Document) -> tuple[Annotations, str]:
        self.project.refresh_from_db(fields=["suggestions"])  # like the live model, it may change during a long job
        if self.project.suggestions == Project.Suggestions.NONE:
            return Annotations.of(filter(None, [document.annotations.creation_time])), BY_NOBODY
        if self.project.suggestions == Project.Suggestions.RULES:
            return self._with(None, document), BY_RULES
        live = self.project.model_versions.filter(lang=document.lang, is_live=True).only(
            "number", "artifact", "project"
        )
        if not self.failure and (version := live.first()):
            try:
                return self._with(open_version(version), document), version.tag
            except Refusal as refusal:
                self.failure = refusal
        return self._with(Model.starter(document.lang), document), BY_STARTER

    def _with(self, model: Model | None, document: Document) -> Annotations:
        return next(annotate([document], model, self.word_lists)).annotations


def _doubt(proposals: Annotations) -> float:
    doubts = [1 - event.confidence for event in proposals.tagged("EVENT") if event.confidence is not None]
    return fmean(doubts) if doubts else 0
