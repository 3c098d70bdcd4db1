"""Comments on a layer, and questions for the curators."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from annotation.layers.models import Layer
from annotation.layers.storage import load
from annotation.projects.access import Visitor, layers_for
from annotation.projects.models import Comment, Project
from corpus.errors import Refusal

LONGEST_QUOTE = 200


def comments_for(user: Visitor) -> QuerySet[Comment]:
    return Comment.objects.filter(Exists(layers_for(user).filter(pk=OuterRef("layer")))).select_related("author")


def questions_for(user: Visitor, project: Project) -> QuerySet[Comment]:
    """All of a project's for its curators, and her own for an annotator. Open ones come first."""
    visible = layers_for(user).filter(pk=OuterRef("layer"), document__project=project)
    questions = Comment.objects.filter(Exists(visible), is_question=True).select_related("author")
    return questions.select_related("layer__document").defer("layer__json").order_by("resolved", "-pk")


@transaction.atomic
def add_comment(
    *, layer: Layer, author: User, text: str, mark: str = "", is_question: bool = False, reply_to: int | None = None
) -> Comment:
    """Someone else's reply to a question answers it, and the asker's own opens it again."""
    if reply_to is None:
        words = _quote(layer, mark)[:LONGEST_QUOTE] if mark else ""
        return layer.comments.create(author=author, text=text, mark=mark, words=words, is_question=is_question)
    replied = layer.comments.filter(pk=reply_to).first()
    if replied is None:
        raise Refusal(_("The comment that this replies to is not on this layer."))
    first = replied.reply_to or replied
    if first.is_question:
        set_resolved(comment=first, resolved=author.pk != first.author_id)
    return layer.comments.create(author=author, text=text, mark=first.mark, words=first.words, reply_to=first)


def set_resolved(*, comment: Comment, resolved: bool) -> None:
    comment.resolved = resolved
    comment.save(update_fields=["resolved"])


def can_delete(user: Visitor, comment: Comment) -> bool:
    """Only its author, and not once it would take someone else's reply with it."""
    return all(each.author_id == user.pk for each in [comment, *comment.replies.all()])


def _quote(layer: Layer, id: str) -> str:
    document = load(layer.document, layer, parse=False)
    marks, links = document.annotations.marks, document.annotations.links
    if id not in marks and id not in links:
        raise Refusal(_("There is no mark or link {id}.").format(id=id))
    ends = [marks[id]] if id in marks else [marks[links[id].source], marks[links[id].target]]
    return " — ".join(document.words(mark) or mark.attrs.get("value", "") for mark in ends)
