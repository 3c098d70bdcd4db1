"""A search's parameters, the same for the pages and the API."""

import re
from contextlib import suppress
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, Q
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from annotation.projects.access import curates
from annotation.projects.models import Project
from annotation.review.labels import attribute_name, value_name
from annotation.search.finding import Query
from annotation.search.models import GOLD
from annotation.search.terms import ANY_MARK, words_of
from corpus.calendars import read_date_attrs
from corpus.errors import Refusal
from corpus.schema import ATTRIBUTES, CLASSES, RELATIONS

GOLD_NAME = "(gold)"  # no username has brackets
LAST_PAGE = 10_000
MOST_WORDS = 8
_TIMEML_DATE = re.compile(r"\d{4}(-\w\w){1,2}(T.*)?", re.IGNORECASE)
ANY = [("", _("Any"))]
TAGS = [
    ("", _("Automatic")),
    (ANY_MARK, _("All marks")),
    ("EVENT", _("Events")),
    ("TIMEX3", _("Times")),
    ("SIGNAL", _("Signals")),
    ("TLINK", _("Links")),
]
Choices = list[tuple[str, str]]


def attribute_choices(*, but: str = "") -> list[tuple[str, Choices]]:
    """Each attribute's values as "name=VALUE", grouped under its name."""
    values: dict[str, dict[str, object]] = {}
    for name, attribute in (item for tags in ATTRIBUTES.values() for own in tags.values() for item in own.items()):
        if attribute.values and name != but:
            values.setdefault(name, {}).update(attribute.values)
    return [
        (attribute_name(name), [(f"{name}={v}", f"{attribute_name(name)}: {value_name(name, v)}") for v in own])
        for name, own in values.items()
    ]


def _text(label: Any) -> forms.CharField:
    return forms.CharField(label=label, required=False, max_length=150, widget=forms.SearchInput({"dir": "auto"}))


class PassageForm(forms.Form):
    at = forms.IntegerField(required=False, min_value=0)
    to = forms.IntegerField(required=False, min_value=0)


class ScopeForm(forms.Form):
    """Whose layers. An annotator has no choice: they are her own."""

    annotator = forms.ChoiceField(label=_("Annotator"), required=False)
    page = forms.IntegerField(required=False, min_value=1, max_value=LAST_PAGE, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict, *, project: Project, user: User) -> None:
        super().__init__(data, label_suffix="")
        self.user, self.is_curator = user, curates(user, project)
        members = Q(pk__in=project.memberships.values("user")) | Exists(project.assignments.filter(user=OuterRef("pk")))
        people = User.objects.filter(members if self.is_curator else Q(pk=user.pk))
        self.owners = dict(people.values_list("username", "pk"))
        names: list[tuple[str, Any]] = [(name, name) for name in sorted(self.owners)]
        everyone = [("", _("Everyone")), (GOLD_NAME, _("Gold"))] if self.is_curator else ANY
        self._offer("annotator", [*everyone, *names])

    def _offer(self, name: str, choices: list[Any]) -> None:
        self.fields[name].choices = choices  # type: ignore[attr-defined]

    @property
    def owner(self) -> int | None:
        name = self.cleaned_data["annotator"]
        if not self.is_curator:
            return self.user.pk
        return GOLD if name == GOLD_NAME else self.owners.get(name)

    @property
    def page_number(self) -> int:
        return self.cleaned_data["page"] or 1


class SearchForm(ScopeForm):
    word = _text(_("Word or phrase"))
    lemma = _text(_("Lemma"))
    tag = forms.ChoiceField(label=_("Look for"), required=False, choices=TAGS)
    attribute = forms.RegexField(r"^[^=]+=.+$", label=_("Attribute"), required=False, max_length=150)
    value = _text(_("Time value"))
    relation = forms.ChoiceField(label=_("Relation"), required=False)
    signal = _text(_("Link's signal"))
    labelled = forms.CharField(required=False, max_length=200, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict, *, project: Project, user: User) -> None:
        super().__init__(data, project=project, user=user)
        classes = [(name, value_name("class", name)) for name in CLASSES]
        self.fields["class"] = forms.CharField(label=_("Class"), required=False, max_length=150)
        self.fields["class"].widget = forms.Select(choices=[*ANY, *classes])
        self.fields["attribute"].widget = forms.Select(choices=[*ANY, *attribute_choices(but="class")])
        self._offer("relation", [*ANY, *((name, value_name("relation", name)) for name in RELATIONS)])

    def clean_word(self) -> str:
        word = self.cleaned_data["word"]
        if len(list(words_of(word, "fa"))) > MOST_WORDS:
            raise forms.ValidationError(_("Search for at most %(most)d words.") % {"most": MOST_WORDS})
        return word

    def clean_value(self) -> str:
        """«۱۴۰۲/۶/۱۵» or «۱۵ شهریور ۱۴۰۲» as 1402-06-15. The index has each time in every calendar that shows it."""
        typed = self.cleaned_data["value"]
        if not _TIMEML_DATE.fullmatch(typed):
            with suppress(Refusal):  # a duration, a week, PRESENT_REF
                attrs = read_date_attrs(typed)
                return attrs.get("calendarValue", attrs["value"]).replace("-XX", "")
        return typed

    @property
    def query(self) -> Query | None:
        """None if nothing was asked."""
        given = self.cleaned_data
        name, _is, value = given["attribute"].partition("=")
        attrs = {
            n: v
            for n, v in ({name: value} | {key: given[key] for key in ("class", "value") if given[key]}).items()
            if v
        }
        query = Query(
            **{field: given[field] for field in ("word", "lemma", "relation", "signal", "labelled")},
            tag=given["tag"] or (ANY_MARK if given["annotator"] else ""),
            attrs=attrs,
            owner=self.owner,
        )
        return query if query.word or query.lemma or query.kind else None
