from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from annotation.projects.models import Project
from annotation.releases.models import Release, latest_frozen
from annotation.releases.provenance import IMPORTED_GOLD, labellers
from annotation.releases.requesting import SETTINGS, models_among


class ReleaseForm(forms.ModelForm):
    """It starts from the last release's settings."""

    model_labelled = forms.MultipleChoiceField(
        label=_("Labelled by a model"),
        help_text=_("Tick those whose layers a model made. The data card calls them model-labelled."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    class Meta:
        model = Release
        fields = SETTINGS
        widgets = {
            **dict.fromkeys(("name", "licence", "authors"), forms.TextInput({"dir": "auto"})),
            "description": forms.Textarea({"dir": "auto", "rows": 4}),
        }

    def __init__(self, project: Project, data: QueryDict | None = None) -> None:
        initial: dict[str, Any] = {"card_language": get_language()}
        if earlier := latest_frozen(project):
            initial = forms.model_to_dict(earlier, SETTINGS, exclude=["name", "split_afresh"])
        super().__init__(data, initial=initial | {"model_labelled": models_among(project)}, label_suffix="")
        choices = [(name, _("The imported gold") if name == IMPORTED_GOLD else name) for name in labellers(project)]
        self.fields["model_labelled"].choices = choices  # type: ignore[attr-defined]
        if not earlier:
            del self.fields["split_afresh"]
