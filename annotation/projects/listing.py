"""The document list and its filters, for the page and the API."""

from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.utils.translation import gettext_lazy as _

from annotation.projects.access import assignments_for, curates
from annotation.projects.models import Assignment, Document, Project
from annotation.review.staleness import stale_golds
from corpus.spelling import fold

DELETED, STALE = "deleted", "stale"
STATES = dict(Document.State.choices) | {STALE: _("Stale gold"), DELETED: _("Deleted")}
ORDERS = {
    "": (_("Oldest first"), "pk"),
    "newest": (_("Newest first"), "-pk"),
    "name": (_("By name"), "name"),
    "least_sure": (_("Least sure first"), "-uncertainty"),
}
ANY = [("", _("Any"))]


class DocumentFilter(forms.Form):
    q = forms.CharField(
        label=_("Name or title"), required=False, max_length=200, widget=forms.SearchInput(attrs={"dir": "auto"})
    )
    state = forms.ChoiceField(label=_("State"), required=False, choices=[*ANY, *STATES.items()])
    annotator = forms.ChoiceField(label=_("Annotator"), required=False)
    status = forms.ChoiceField(label=_("Assignment"), required=False, choices=[*ANY, *Assignment.Status.choices])
    order = forms.ChoiceField(
        label=_("Order"), required=False, choices=[(name, label) for name, (label, _field) in ORDERS.items()]
    )

    def __init__(self, query: Any, *, project: Project, user: User) -> None:
        super().__init__(query)
        self.project, self.assignments = project, assignments_for(user, project)
        self.is_curator = curates(user, project)
        if self.is_curator:
            # Those who have left are listed too, for their work is still here.
            has_work = project.assignments.filter(user=OuterRef("pk"))
            people = User.objects.filter(Q(pk__in=project.memberships.values("user")) | Exists(has_work))
            names = people.order_by("username").values_list("username", "username")
            self.fields["annotator"] = forms.ChoiceField(label=_("Annotator"), required=False, choices=[*ANY, *names])
        else:
            del self.fields["state"], self.fields["annotator"]

    def documents(self) -> QuerySet[Document]:
        """None at all if a filter is not valid."""
        if not self.is_valid():
            return Document.objects.none()
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        documents = self.project.documents.filter(deleted_at__isnull=chosen.get("state") != DELETED)
        if chosen.get("state") == STALE:
            documents = documents.filter(pk__in=stale_golds(self.project).values("document"))
        elif chosen.get("state") in Document.State.values:
            documents = documents.filter(state=chosen["state"])
        for word in chosen.get("q", "").split():
            documents = documents.filter(search_key__contains=fold(word))
        if chosen.keys() & {"annotator", "status"}:
            statuses = [chosen["status"]] if "status" in chosen else [*Assignment.OPEN, Assignment.Status.FINISHED]
            assignments = self.assignments.filter(status__in=statuses)
            if "annotator" in chosen:
                assignments = assignments.filter(user__username=chosen["annotator"])
            documents = documents.filter(pk__in=assignments.values("document"))
        return documents.order_by(ORDERS[chosen.get("order", "")][1], "pk")


def with_assignments(documents: QuerySet[Document], visible: QuerySet[Assignment]) -> QuerySet[Document]:
    """Each gets `shares`: those of its assignments that the reader may see."""
    return documents.prefetch_related(Prefetch("assignments", visible.select_related("user"), to_attr="shares"))
