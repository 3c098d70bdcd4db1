import re
from typing import Any

from django import forms
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from annotation.projects.lifecycle import MACHINE_SETTINGS, WORK_SETTINGS
from annotation.projects.models import Comment, Project
from corpus.schema import CLASSES

HELP = {
    "lang": _("The language of its texts. It can't be changed later."),
    "annotators_per_document": _(
        "“Next document” gives each document to this many people, who don't see each other's work."
    ),
    "doubled_percent": _("This share, spread evenly, gets one more annotator, so that agreement can be measured."),
    "events_first": _(
        "Annotators mark events and times, a curator adjudicates them, and then everyone links the same events. "
        "It applies to documents that nobody has started."
    ),
    "queue_order": _("A model learns most from the documents that it is least sure of."),
    "suggestions": _("Suggestions save time, but raise agreement, as annotators start from the same ones."),
    "use_encoder": _(
        "More accurate, and slower. It needs the full installation, and the next retraining downloads XLM-R (1.1 GB)."
    ),
    "retrain_every": _("With 0, models are retrained only when someone asks."),
}


class NewProjectForm(forms.ModelForm):
    class Meta:
        model = Project
        fields = ["name", "lang"]
        help_texts = HELP
        widgets = {"name": forms.TextInput(attrs={"dir": "auto"})}


class SettingsForm(NewProjectForm):
    class Meta(NewProjectForm.Meta):
        fields = ["name", *WORK_SETTINGS, *MACHINE_SETTINGS]

    def sections(self) -> list[tuple[object, list[forms.BoundField]]]:
        groups = [(_("Project"), ["name"]), (_("Work"), WORK_SETTINGS), (_("Suggestions and models"), MACHINE_SETTINGS)]
        return [(title, [self[name] for name in names]) for title, names in groups]


class WordsField(forms.CharField):
    """Words and phrases, parted by line breaks or by commas of either script."""

    def __init__(self, label: Any, words: list[str], rows: int) -> None:
        box = forms.Textarea(attrs={"rows": rows, "dir": "auto", "spellcheck": "false"})
        super().__init__(label=label, required=False, initial="\n".join(words), widget=box, show_hidden_initial=True)

    def clean(self, value: Any) -> list[str]:
        return re.split("[\r\n\t,،;؛]", super().clean(value))


class WordListsForm(forms.Form):
    def __init__(self, *args: Any, lists: dict[str, Any]) -> None:
        super().__init__(*args)
        self.fields["always"] = WordsField(_("Always an event"), lists.get("always", []), 7)
        self.fields["never"] = WordsField(_("Never an event"), lists.get("never", []), 7)
        for name, label in CLASSES.items():
            words = [word for word, listed in lists.get("classes", {}).items() if listed == name]
            self.fields[name] = WordsField(label.shown_in(get_language()), words, 3)

    def class_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in CLASSES]

    def lists(self) -> dict[str, Any]:
        classes = [(word, name) for name in CLASSES for word in self._merged(name)]
        return {"always": self._merged("always"), "never": self._merged("never"), "classes": classes}

    def _merged(self, name: str) -> list[str]:
        """What she typed, with what another curator has added or removed since her page was shown."""
        stored = self.fields[name].initial.splitlines()
        shown = set(self.data.get(self[name].html_initial_name, self.fields[name].initial).splitlines())
        removed = shown.difference(stored)
        typed = [word for word in self.cleaned_data[name] if word not in removed]
        return typed + [word for word in stored if word not in shown]


class ReplyForm(forms.ModelForm):
    class Meta:
        model = Comment
        fields = ["text"]
