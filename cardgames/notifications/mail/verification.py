"""Verifies e-mail addresses, and queues password reset links for verified ones only."""

from django.conf import settings
from django.db import transaction

from cardgames.accounts.models import User
from cardgames.notifications.models import Delivery, Way

BATCH = 20
State = User.EmailState


def is_needed(user: User) -> bool:
    return bool(settings.MAIL_ENABLED and user.email) and not user.has_verified_email


def queue_confirmations() -> None:
    """Queues a confirmation link for each address that has had none, however it was stored.

    Of several servers that find the same address, only the one whose update succeeds queues it.
    """
    if not settings.MAIL_ENABLED:
        return
    new = User.objects.filter(email_state=State.NEW, email__gt="")
    for user_id in list(new.values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            if new.filter(pk=user_id).update(email_state=State.ASKED):
                _queue_link(user_id, Delivery.Purpose.CONFIRMATION)


@transaction.atomic
def resend_confirmation(user: User) -> None:
    unasked = User.objects.filter(pk=user.pk, email_state__in=[State.NEW, State.REFUSED])
    unasked.update(email_state=State.ASKED)
    _queue_link(user.pk, Delivery.Purpose.CONFIRMATION)


def confirm(user: User) -> None:
    _set_state(user, State.VERIFIED)


def mark_refused(user: User) -> None:
    """Stops all mail to the address, until its user asks for a new link and confirms it."""
    _set_state(user, State.REFUSED)


@transaction.atomic
def queue_reset_links(email: str) -> None:
    """Queues a reset link for each active account that has confirmed this address."""
    owners = User.objects.filter(email=email.lower(), email_state=State.VERIFIED, is_active=True)
    for user_id in owners.order_by("pk").values_list("pk", flat=True):
        _queue_link(user_id, Delivery.Purpose.RESET)


def _set_state(user: User, state: User.EmailState) -> None:
    """Sets the state of the address in `user.email`, unless the stored one has changed since."""
    User.objects.filter(pk=user.pk, email=user.email).update(email_state=state)


def _queue_link(user_id: int, purpose: Delivery.Purpose) -> None:
    link = {"user_id": user_id, "way": Way.MAIL, "purpose": purpose}
    # Drop an earlier link that is still being retried, which would only arrive as a duplicate.
    unsent = Delivery.objects.filter(due_at__isnull=False, **link)
    unsent.update(due_at=None, status=Delivery.Status.DROPPED)
    Delivery.objects.create(**link)
