from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from annotation.accounts.models import ApiToken, digest


class ApiTokenAuthentication(TokenAuthentication):
    """The header `Authorization: Token KEY`."""

    def authenticate_credentials(self, key: str) -> tuple[User, ApiToken]:
        token = ApiToken.objects.select_related("user").filter(digest=digest(key), user__is_active=True).first()
        if token is None:
            raise AuthenticationFailed(_("This token is unknown or revoked, or its account is deactivated."))
        if token.used_on != (today := timezone.localdate()):  # by the day, so that a read is seldom a write
            ApiToken.objects.filter(pk=token.pk).update(used_on=today)
        return token.user, token
