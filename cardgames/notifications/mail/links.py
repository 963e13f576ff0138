"""Links for mail. A signed one names a person and an address, and lapses when the address does."""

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
    """Never taken from a request, whose Host header anyone can choose."""
    return str(settings.SITE_URL or settings.LISTENING_URL)


def via_login(path: str) -> str:
    """For a mail app's own browser, which has no login. A member who has one passes straight on."""
    return f"{reverse('account_login')}?{urlencode({'next': path}, safe='/')}"


def path_for(route: str, user: User) -> str:
    return reverse(route, args=[signing.dumps([user.pk, _fingerprint(user)], salt=route)])


def user_of(route: str, token: str) -> User | None:
    max_age = CONFIRM_LIFETIME if route == CONFIRM else None
    try:
        user_id, fingerprint = signing.loads(token, salt=route, max_age=max_age)
    except signing.BadSignature:
        return None
    user = User.objects.filter(pk=user_id).first()
    return user if user and _fingerprint(user) == fingerprint else None


def _fingerprint(user: User) -> str:
    # A link's contents can be read, and links end up in logs and histories.
    return salted_hmac(FINGERPRINT_SALT, user.email, algorithm="sha256").hexdigest()[:20]
