from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path
from django.views.i18n import set_language

from annotation.accounts import admin_views, api, views

urlpatterns = [
    path("login/", LoginView.as_view(template_name="accounts/login.html"), name="login"),
    path("logout/", login_not_required(LogoutView.as_view()), name="logout"),
    path("join/<slug:key>/", views.join, name="join"),
    path("reset/<slug:uidb64>/<slug:token>/", views.ResetPassword.as_view(), name="reset-password"),
    path("language/", login_not_required(set_language), name="set_language"),
    path("theme/", views.set_theme, name="set-theme"),
    path("account/", views.account, name="account"),
    path("account/password/", views.ChangePassword.as_view(), name="change-password"),
    path("account/tokens/<int:pk>/revoke/", views.revoke_token, name="revoke-token"),
    path("users/", admin_views.users, name="users"),
    path("users/<int:pk>/", admin_views.user, name="user"),
    path("projects/<int:pk>/people/", admin_views.people, name="people"),
    path("projects/<int:pk>/people/<int:member>/", admin_views.member, name="member"),
    path("projects/<int:pk>/invitations/<int:invitation>/", admin_views.revoke_invitation, name="revoke-invitation"),
    path("api/me/", api.Me.as_view(), name="api-me"),
    path("api/tokens/", api.Tokens.as_view(), name="api-tokens"),
    path("api/tokens/<int:pk>/", api.Token.as_view(), name="api-token"),
    path("api/users/", api.Users.as_view(), name="api-users"),
    path("api/users/<int:pk>/", api.Account.as_view(), name="api-user"),
    path("api/users/<int:pk>/reset-link/", api.ResetLink.as_view(), name="api-reset-link"),
    path("api/projects/<int:project>/members/", api.Members.as_view(), name="api-members"),
    path("api/projects/<int:project>/members/<int:pk>/", api.Member.as_view(), name="api-member"),
    path("api/projects/<int:project>/invitations/", api.Invitations.as_view(), name="api-invitations"),
    path("api/projects/<int:project>/invitations/<int:pk>/", api.RevokeInvitation.as_view(), name="api-invitation"),
]
