"""Other people: a project's members and invitations, and the site's accounts."""

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from annotation.accounts import people as staff
from annotation.accounts.forms import InvitationForm, MemberForm, RoleForm
from annotation.accounts.invitations import invite, open_invitations
from annotation.projects.access import project_or_404, projects_for, signed_in
from annotation.projects.models import Role
from annotation.projects.pages.feedback import refusal_shown
from annotation.projects.paging import page_of


@never_cache
def people(request: HttpRequest, pk: int) -> HttpResponse:
    admin, project = signed_in(request), project_or_404(request.user, pk, Role.ADMIN)
    candidates = staff.known_to(admin).filter(is_active=True).exclude(memberships__project=project)
    action, link = request.POST.get("action"), None
    member_form = MemberForm(request.POST if action == "add" else None, candidates=candidates)
    invitation_form = InvitationForm(request.POST if action == "invite" else None)
    if member_form.is_valid():
        with refusal_shown(request):
            staff.add_member(project=project, **member_form.cleaned_data)
        return redirect("people", pk)
    if invitation_form.is_valid():
        link = staff.public_link(request, invite(project=project, inviter=admin, **invitation_form.cleaned_data)[1])
        invitation_form = InvitationForm()
    context = {
        "project": project,
        "members": project.memberships.select_related("user").order_by("-role", "user__username"),
        "roles": Role.choices,
        "managed": set(staff.managed_by(admin).values_list("pk", flat=True)),
        "invitations": open_invitations().filter(project=project),
        "invitation_form": invitation_form,
        "member_form": member_form if member_form.is_bound or candidates.exists() else None,
        "link": link,
    }
    return render(request, "accounts/people.html", context)


@require_POST
def member(request: HttpRequest, pk: int, member: int) -> HttpResponse:
    admin, project = signed_in(request), project_or_404(request.user, pk, Role.ADMIN)
    membership, form = get_object_or_404(project.memberships, pk=member), RoleForm(request.POST)
    with refusal_shown(request):
        if request.POST.get("action") == "remove":
            staff.remove_member(membership=membership, actor=admin)
            messages.success(
                request, _("{name} has left the project. Their work is kept.").format(name=membership.user)
            )
        elif form.is_valid():
            staff.change_role(membership=membership, actor=admin, **form.cleaned_data)
            messages.success(request, _("The role is changed."))
    return redirect("people", pk)


@require_POST
def revoke_invitation(request: HttpRequest, pk: int, invitation: int) -> HttpResponse:
    get_object_or_404(project_or_404(request.user, pk, Role.ADMIN).invitations, pk=invitation).delete()
    messages.success(request, _("The invitation is revoked."))
    return redirect("people", pk)


def users(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise Http404
    everyone = User.objects.order_by("username").prefetch_related("memberships__project")
    return render(request, "accounts/users.html", {"page": page_of(request, everyone)})


@never_cache
def user(request: HttpRequest, pk: int) -> HttpResponse:
    person, link = get_object_or_404(staff.managed_by(request.user), pk=pk), None
    action = request.POST.get("action")
    with refusal_shown(request):
        if action == "reset":
            link = staff.public_link(request, staff.reset_path(person))
        elif action in ("activate", "deactivate"):
            staff.change_account(user=person, is_active=action == "activate")
            return redirect("user", pk)
        elif action in ("promote", "demote") and request.user.is_superuser:
            staff.change_account(user=person, is_superuser=action == "promote")
            return redirect("user", pk)
    memberships = person.memberships.filter(project__in=projects_for(request.user)).select_related("project")
    return render(request, "accounts/user.html", {"person": person, "memberships": memberships, "link": link})
