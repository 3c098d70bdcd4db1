"""One's own account: signing in, joining, passwords, tokens and the theme."""

from typing import Any

from axes.utils import reset as lift_lockout
from django.contrib import messages
from django.contrib.auth import login, views
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse_lazy
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from annotation.accounts.forms import TokenForm
from annotation.accounts.invitations import accept, find_invitation
from annotation.accounts.people import ResetTokens
from annotation.accounts.tokens import issue_token
from annotation.projects.access import signed_in
from annotation.projects.pages.feedback import refusal_shown

BACKEND = "django.contrib.auth.backends.ModelBackend"
YEAR = 365 * 24 * 3600


class ChangePassword(SuccessMessageMixin, views.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("account")
    success_message = _("Your password is changed.")


class ResetPassword(views.PasswordResetConfirmView):
    template_name = "accounts/reset.html"
    token_generator = ResetTokens()
    post_reset_login = True
    post_reset_login_backend = BACKEND
    success_url = reverse_lazy("home")

    def form_valid(self, form: Any) -> HttpResponse:
        form.user.api_tokens.all().delete()  # whoever had the old password may have made some
        lift_lockout(username=form.user.username)
        return super().form_valid(form)


@login_not_required
@never_cache
@sensitive_post_parameters()
def join(request: HttpRequest, key: str) -> HttpResponse:
    invitation = find_invitation(key)
    if invitation is None:
        return render(request, "accounts/join.html", status=404)
    form: UserCreationForm[User] = UserCreationForm(request.POST if request.method == "POST" else None)
    if request.method == "POST" and (request.user.is_authenticated or form.is_valid()):
        user = request.user if request.user.is_authenticated else form.save(commit=False)
        with refusal_shown(request):
            accept(invitation=invitation, user=user)
            login(request, user, BACKEND)
            return redirect(invitation.project)
    return render(request, "accounts/join.html", {"invitation": invitation, "form": form})


@never_cache
def account(request: HttpRequest) -> HttpResponse:
    user, key = signed_in(request), None
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        key, form = issue_token(user=user, **form.cleaned_data)[1], TokenForm()
    return render(request, "accounts/account.html", {"form": form, "key": key, "tokens": user.api_tokens.all()})


@require_POST
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    get_object_or_404(signed_in(request).api_tokens, pk=pk).delete()
    messages.success(request, _("The token is revoked."))
    return redirect("account")


@login_not_required
@require_POST
def set_theme(request: HttpRequest) -> HttpResponse:
    back, theme = request.POST.get("next", ""), request.POST.get("theme")
    is_local = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    response = redirect(back if is_local else "home")
    response.set_cookie("theme", theme if theme in ("light", "dark") else "auto", max_age=YEAR, samesite="Lax")
    return response
