from typing import Any, cast

from django import forms
from django.contrib.auth.models import User
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from annotation.projects.models import LANGUAGES, Project
from annotation.transfer.exporting import SELECTIONS
from annotation.transfer.models import Upload
from corpus.errors import Refusal
from corpus.formats.draft import new_creation_time
from corpus.formats.writing import FORMATS

FORMAT_CHOICES = [(name, format.label) for name, format in FORMATS.items()]


class _ManyFilesInput(forms.FileInput):
    allow_multiple_selected = True


class _ManyFiles(forms.Field):
    """An empty file is let through, to get its line in the report while the others go in."""

    widget = _ManyFilesInput

    def to_python(self, value: list[UploadedFile] | None) -> list[UploadedFile]:
        return value or []


class UploadForm(forms.Form):
    files = _ManyFiles(label=_("Files or zips"), required=False)  # type: ignore[assignment]
    title = forms.CharField(label=_("Title"), required=False, max_length=500, widget=forms.TextInput({"dir": "auto"}))
    text = forms.CharField(
        label=_("Text"), required=False, strip=False, widget=forms.Textarea({"dir": "auto", "rows": 7})
    )
    created = forms.CharField(
        label=_("Creation date"),
        help_text=_("In either calendar, such as ۱۴۰۲/۷/۱۲ or 2023-10-04. A file's own date comes first."),
        required=False,
        max_length=100,
        widget=forms.TextInput({"dir": "auto"}),
    )
    lang = forms.ChoiceField(label=_("Language"), choices=[("", _("Each text's own")), *LANGUAGES], required=False)
    purpose = forms.ChoiceField(label=_("Bring in as"), choices=Upload.Purpose.choices, required=False)
    annotator = forms.ModelChoiceField(User.objects.none(), label=_("Annotator"), required=False)

    def __init__(self, project: Project, *args: Any) -> None:
        super().__init__(*args)
        members = User.objects.filter(memberships__project=project).order_by("username")
        self.fields["annotator"].queryset = members  # type: ignore[attr-defined]

    def clean_files(self) -> list[UploadedFile]:
        """Django takes the ZWNJ out of a file's name («نامه‌ها»), so the page sends each name in a field too."""
        names = cast(QueryDict, self.data).getlist("spelling")
        spellings = {"".join(filter(str.isprintable, name)): name for name in names}
        for file in self.cleaned_data["files"]:
            file.name = spellings.get(file.name, file.name)
        return self.cleaned_data["files"]

    def clean_purpose(self) -> str:
        return self.cleaned_data["purpose"] or Upload.Purpose.AUTO

    def clean_created(self) -> str:
        typed = self.cleaned_data["created"]
        try:
            if typed:
                new_creation_time(typed, ())
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal
        return typed


class ExportForm(forms.Form):
    to = forms.ChoiceField(choices=FORMAT_CHOICES, required=False)
    layers = forms.ChoiceField(choices=list(SELECTIONS.items()), required=False)
    layer = forms.IntegerField(min_value=1, max_value=2**63 - 1, required=False)

    def clean_to(self) -> str:
        return self.cleaned_data["to"] or "iso-timeml"
