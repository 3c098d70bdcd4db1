from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from annotation.accounts.invitations import invite
from annotation.accounts.models import ApiToken
from annotation.accounts.tokens import issue_token
from annotation.projects.models import Project, Role
from annotation.projects.work import next_document
from tests.annotation.projects.helpers import JSON, add_documents, annotate
from tests.conftest import PASSWORD

NEW = "another long password"
SIGN_UP = {"username": "مریم", "password1": NEW, "password2": NEW}


def sign_in(name, password=PASSWORD, address="127.0.0.1"):
    return Client(REMOTE_ADDR=address).post(reverse("login"), {"username": name, "password": password})


def script_of(user):
    return Client(headers={"Authorization": f"Token {issue_token(user=user, name='script')[1]}"})


def use_reset_link(link):
    client = Client()
    opened = client.get(link)
    return (
        opened.status_code == 302 and client.post(opened.url, {"new_password1": NEW, "new_password2": NEW}).url == "/"
    )


def test_sign_in_is_throttled_by_user_and_address(annotator, teammate, settings):
    for _ in range(settings.AXES_FAILURE_LIMIT):
        sign_in("annotator", "a wrong guess")
    locked = sign_in("annotator")
    assert (locked.status_code, "Too many attempts" in locked.text) == (429, True)
    assert sign_in("teammate").status_code == 302
    assert sign_in("annotator", address="127.0.0.2").status_code == 302


def test_an_invitation_lets_one_new_person_in(project, admin, client_of):
    page = client_of(admin).post(reverse("people", args=[project.pk]), {"action": "invite", "role": Role.CURATOR})
    link, guest = page.context["link"], Client()
    assert "too short" in guest.post(link, SIGN_UP | {"password1": "abc", "password2": "abc"}).text
    assert guest.post(link, SIGN_UP).url == project.get_absolute_url()
    assert guest.get(reverse("api-project", args=[project.pk])).json()["role"] == "curator"
    assert Client().post(link, SIGN_UP | {"username": "second"}).status_code == 404
    assert sign_in("مریم", NEW).status_code == 302


def test_an_account_joins_by_consent_and_is_never_demoted(project, admin, outsider, curator, client_of):
    for user, role in ((outsider, Role.ANNOTATOR), (curator, Role.CURATOR)):
        link = client_of(admin).post(reverse("api-invitations", args=[project.pk]), {}, JSON).json()["link"]
        assert "Join as" in client_of(user).get(link).text
        assert project.invitations.exists()
        client_of(user).post(link)
        assert project.memberships.get(user=user).role == role


@pytest.mark.parametrize(
    "spoil",
    [
        lambda project: project.invitations.update(expires_at=timezone.now() - timedelta(seconds=1)),
        lambda project: project.memberships.update(role=Role.CURATOR),
        lambda project: User.objects.update(is_active=False),
        lambda project: Project.objects.update(deleted_at=timezone.now()),
    ],
    ids=["expired", "inviter demoted", "inviter deactivated", "project deleted"],
)
def test_an_invitation_lapses(project, admin, spoil):
    link = invite(project=project, inviter=admin)[1]
    spoil(project)
    assert Client().post(link, SIGN_UP).status_code == 404


def test_a_reset_link_works_once_and_ends_other_access(admin, annotator, client_of, settings):
    browser, script = client_of(annotator), script_of(annotator)
    for _ in range(settings.AXES_FAILURE_LIMIT):
        sign_in("annotator", "forgotten")
    link = client_of(admin).post(reverse("user", args=[annotator.pk]), {"action": "reset"}).context["link"]
    assert use_reset_link(link)
    assert not use_reset_link(link)
    assert sign_in("annotator", NEW).status_code == 302
    assert [client.get(reverse("api-me")).status_code for client in (browser, script)] == [401, 401]


def test_a_reset_link_opens_nothing_that_is_closed_to_its_maker(project, admin, annotator, outsider, client_of):
    client, url = client_of(admin), reverse("api-reset-link", args=[annotator.pk])
    link = client.post(url).json()["link"]
    Project.objects.create(name="Other").memberships.create(user=annotator)
    assert not use_reset_link(link)
    assert client.post(url).status_code == 404

    root = User.objects.create_superuser("root")
    project.memberships.create(user=root)
    assert client.post(reverse("api-reset-link", args=[root.pk])).status_code == 404
    assert client.post(reverse("api-members", args=[project.pk]), {"username": "outsider"}, JSON).status_code == 404
    assert client_of(root).post(url).status_code == 200


def test_only_a_site_admin_makes_another(admin, annotator, client_of):
    url = reverse("api-user", args=[annotator.pk])
    client_of(admin).post(reverse("user", args=[annotator.pk]), {"action": "promote"})
    assert client_of(admin).patch(url, {"is_superuser": True}, JSON).status_code == 403
    assert not User.objects.filter(is_superuser=True).exists()
    assert (
        client_of(User.objects.create_superuser("root")).patch(url, {"is_superuser": True}, JSON).json()["is_superuser"]
    )


def test_deactivating_keeps_her_work_and_frees_the_rest(project, admin, annotator, teammate, client_of):
    done, begun = add_documents(project, 2)
    annotate(done, annotator)
    annotate(begun, annotator, finished=False)
    browser, script, url = client_of(annotator), script_of(annotator), reverse("user", args=[annotator.pk])
    client_of(admin).post(url, {"action": "deactivate"})
    assert [client.get(reverse("api-me")).status_code for client in (browser, script)] == [401, 401]
    assert sign_in("annotator").status_code == 200
    assert annotator.layers.count() == 2
    assert next_document(project=project, user=teammate) == begun
    client_of(admin).post(url, {"action": "activate"})
    assert sign_in("annotator").status_code == 302


def test_roles_change_but_a_project_keeps_an_admin(project, admin, annotator, client_of):
    client, url = client_of(admin), reverse("api-members", args=[project.pk])
    own, other = (f"{url}{row['id']}/" for row in client.get(url).json()["results"])
    assert client.patch(own, {"role": "curator"}, JSON).status_code == client.delete(own).status_code == 400
    assert client.patch(other, {"role": "curator"}, JSON).json()["role"] == "curator"
    assert client.delete(other).status_code == 204
    assert client_of(annotator).get(project.get_absolute_url()).status_code == 404


def test_a_token_is_shown_once_stored_hashed_and_revocable(annotator, client_of):
    browser = client_of(annotator)
    key = browser.post(reverse("account"), {"name": "nightly"}).context["key"]
    script = Client(headers={"Authorization": f"Token {key}"})
    [token] = script.get(reverse("api-tokens")).json()["results"]
    assert (token["name"], token["key"]) == ("nightly", None)
    assert key not in browser.get(reverse("account")).text + str(ApiToken.objects.values().get())
    browser.post(reverse("revoke-token", args=[token["id"]]))
    assert script.get(reverse("api-me")).status_code == 401


def test_language_and_theme_switch_before_signing_in(db):
    client, back = Client(), {"next": reverse("login")}
    client.post(reverse("set_language"), {"language": "fa"} | back)
    assert (
        '<html lang="fa" dir="rtl" data-theme="dark">'
        in client.post(reverse("set-theme"), {"theme": "dark"} | back, follow=True).text
    )
    assert client.post(reverse("set-theme"), {"next": "//elsewhere.example/"}).url == "/"
