"""Creates password reset links, and changes the e-mail address that they are sent to.

Reset mail goes through the outbox, so the page answers alike for every address, even if the mail
server fails.
"""

from typing import NamedTuple

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse

from cardgames.accounts.models import User
from cardgames.common.requests import public_url


class Reset(NamedTuple):
    token: str
    url: str


def make_reset_link(request: HttpRequest, user: User) -> Reset:
    """Creates a password reset link. It works until it expires or is used, or the user logs in."""
    token = default_token_generator.make_token(user)
    return Reset(token, public_url(request, _path(user, token)))


def make_reset_path(user: User) -> str:
    """Returns the path of a reset link, for mail that is written outside a request."""
    return _path(user, default_token_generator.make_token(user))


def link_hours() -> int:
    """Returns the number of hours for which a reset link is valid."""
    return settings.PASSWORD_RESET_TIMEOUT // 3600


@transaction.atomic
def change_email(user: User, email: str) -> None:
    """Makes this the user's only address, or leaves them none. Earlier reset links lapse.

    An address that differs from the stored one has to be verified afresh.
    """
    user.email = email.lower()
    if not User.objects.filter(pk=user.pk, email=user.email).exists():
        user.email_state = User.EmailState.NEW
        user.save(update_fields=["email", "email_state"])
    # allauth keeps a copy of the address that was given at sign-up. Nothing is mailed by it.
    EmailAddress.objects.filter(user=user).exclude(email=user.email).delete()


def _path(user: User, token: str) -> str:
    return reverse("account_reset_password_from_key", args=[user_pk_to_url_str(user), token])
