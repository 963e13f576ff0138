"""Builds and checks the links in mail.

A signed link names a user and their address, and stops working when the address changes.
"""

from datetime import timedelta
from urllib.parse import urlencode

from django.conf import settings
from django.core import signing
from django.urls import reverse
from django.utils.crypto import salted_hmac

from cardgames.accounts.models import User

CONFIRM = "confirm_email"
UNSUBSCRIBE = "unsubscribe"
CONFIRM_LIFETIME = timedelta(days=7)
# Links in mail that was already sent depend on this exact text. It is not an import path.
FINGERPRINT_SALT = "cardgames.notifications.links"


def site_url() -> str:
    """Returns the configured base URL. A request's Host header is never used: anyone can set it."""
    return str(settings.SITE_URL or settings.LISTENING_URL)


def via_login(path: str) -> str:
    """Wraps a path in the login page, since a mail app's own browser has no session.

    A user who is already logged in is redirected straight on.
    """
    return f"{reverse('account_login')}?{urlencode({'next': path}, safe='/')}"


def path_for(route: str, user: User) -> str:
    """Returns the signed path of `CONFIRM` or `UNSUBSCRIBE` for this user."""
    return reverse(route, args=[signing.dumps([user.pk, _fingerprint(user)], salt=route)])


def user_of(route: str, token: str) -> User | None:
    """Returns the user whom a token names, or `None` if it is invalid or out of date."""
    max_age = CONFIRM_LIFETIME if route == CONFIRM else None
    try:
        user_id, fingerprint = signing.loads(token, salt=route, max_age=max_age)
    except signing.BadSignature:
        return None
    user = User.objects.filter(pk=user_id).first()
    return user if user and _fingerprint(user) == fingerprint else None


def _fingerprint(user: User) -> str:
    # The address is hashed, because a token can be decoded and links end up in logs and histories.
    return salted_hmac(FINGERPRINT_SALT, user.email, algorithm="sha256").hexdigest()[:20]
