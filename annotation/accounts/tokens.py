from django.contrib.auth.models import User

from annotation.accounts.models import ApiToken, digest, new_key


def issue_token(*, user: User, name: str) -> tuple[ApiToken, str]:
    """The token and its key, which can't be shown again."""
    key = new_key()
    return ApiToken.objects.create(user=user, name=name, digest=digest(key)), key
