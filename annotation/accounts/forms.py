from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from annotation.accounts.models import ApiToken, Invitation
from annotation.projects.models import Role


class TokenForm(forms.ModelForm):
    class Meta:
        model = ApiToken
        fields = ["name"]
        labels = {"name": _("What it is for")}


class InvitationForm(forms.ModelForm):
    class Meta:
        model = Invitation
        fields = ["note", "role"]


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(label=_("Role"), choices=Role.choices, coerce=int)


class MemberForm(RoleForm):
    prefix, field_order = "member", ["user", "role"]

    def __init__(self, *args: Any, candidates: QuerySet[User]) -> None:
        super().__init__(*args)
        self.fields["user"] = forms.ModelChoiceField(candidates, label=_("Person"), empty_label=None)
        self.order_fields(self.field_order)
