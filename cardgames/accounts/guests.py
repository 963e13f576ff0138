"""Creates guests, who play with only a name, logs them in by link, and turns them into members."""

from collections.abc import Iterator
from contextlib import contextmanager

from allauth.core import ratelimit
from django.contrib import auth
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from cardgames.accounts.auth import admission, recovery
from cardgames.accounts.models import NAME_TAKEN, GuestLink, User
from cardgames.common.i18n.languages import active_language
from cardgames.common.ids import new_id, new_token
from cardgames.common.refusals import Refused
from cardgames.realtime.sockets import close_sockets


@contextmanager
def create_and_log_in(request: HttpRequest, name: str) -> Iterator[User]:
    """Creates a guest, and logs them in after the block. If the block raises, it rolls back."""
    if not admission.takes_guests():
        raise Refused(_("This site takes no guests. Log in or sign up to play."))
    if not ratelimit.consume(request, action="guest"):
        raise Refused(_("Many guests have just come from your network. Wait a few minutes."))
    with transaction.atomic():
        guest = User.objects.create_user(
            f"guest-{new_id()[:8]}", display_name=name, is_guest=True, language=active_language()
        )
        yield guest
    auth.login(request, guest)


def link_of(guest: User) -> GuestLink:
    return GuestLink.objects.get_or_create(user=guest)[0]


def has_yet_to_see_link(user: User) -> bool:
    """Whether this is a guest with no link yet. A link is created when it is first shown."""
    return user.is_guest and not GuestLink.objects.filter(user=user).exists()


def owner_of(token: str) -> User | None:
    """Returns the active guest whose link has this token, if any."""
    links = GuestLink.objects.filter(token=token, user__is_guest=True, user__is_active=True)
    link = links.select_related("user").first()
    return link.user if link else None


def log_in_by_link(request: HttpRequest, guest: User) -> None:
    """Logs the guest in, and closes the sockets of any user whom this logs out."""
    replaced = request.user.pk
    auth.login(request, guest)
    if replaced not in (None, guest.pk):
        close_sockets(replaced)


def replace_link(request: HttpRequest, guest: User) -> None:
    """Gives the guest a new link, and logs out other browsers, which may have used the old one."""
    # Sessions are tied to the password field, and each unusable password is different.
    guest.set_unusable_password()
    with transaction.atomic():
        if User.objects.filter(pk=guest.pk, is_guest=True).update(password=guest.password):
            GuestLink.objects.update_or_create(user=guest, defaults={"token": new_token()})
    auth.update_session_auth_hash(request, guest)
    close_sockets(guest.pk)


def become_member(guest_id: int, username: str, password: str, email: str) -> User:
    """Converts the guest's row in place. Raises `ValidationError` if another request won a race."""
    member = User.objects.get(pk=guest_id)
    member.username = username
    if member.display_name == username:
        member.display_name = ""
    # Hashing is slow, so it comes before the transaction, which would hold up every move.
    member.set_password(password)
    try:
        with transaction.atomic():
            if not User.objects.filter(pk=guest_id, is_guest=True).update(is_guest=False):
                raise ValidationError(_("This account has a password already. Log in with it."))
            member.save(update_fields=["username", "display_name", "password"])
            recovery.change_email(member, email)
            GuestLink.objects.filter(user=member).delete()
    except IntegrityError:
        raise ValidationError({"username": NAME_TAKEN}) from None
    return member
