"""From text to proposals: parse, mark, link. With rules alone, no learning library is loaded."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from classifiers.parsing import parsed
from classifiers.relations.candidates import rule_links
from classifiers.rules import WordLists, propose_marks
from corpus.document import Annotations, Document
from corpus.edits import renumbered

if TYPE_CHECKING:
    from classifiers.model import Model


def annotate(
    documents: Iterable[Document], model: "Model | None", word_lists: WordLists | None = None
) -> Iterator[Document]:
    """Each document with proposals in place of its annotations. Only its creation time is kept."""
    for document in parsed(documents):
        if model:
            model.check_language(document)
        tagger, relations = (model.tagger, model.relations) if model else (None, None)
        created = document.annotations.creation_time
        bare = document.with_annotations(Annotations.of([created] if created else []))
        marks = tagger.tag(bare, word_lists) if tagger else propose_marks(bare, word_lists)
        if created and created.spans:
            dateline = set(bare.parse.indexes(created.spans))
            marks = [mark for mark in marks if dateline.isdisjoint(bare.parse.indexes(mark.spans))]
        marked = bare.with_annotations(renumbered(marks, bare.annotations))
        links = relations.propose(marked) if relations else rule_links(marked)
        yield marked.with_annotations(replace(marked.annotations, links={link.id: link for link in links}))
