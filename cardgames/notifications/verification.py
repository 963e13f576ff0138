"""Proving that an address is a person's own. Only such an address is sent notices."""

from django.conf import settings
from django.db import transaction

from cardgames.accounts.models import User
from cardgames.notifications.models import Delivery, Way

BATCH = 20
State = User.EmailState


def is_needed(user: User) -> bool:
    return bool(settings.MAIL_ENABLED and user.email) and not user.has_verified_email


def ask_new_addresses() -> None:
    """Queues one link for each address that has had none, however it came to be stored."""
    if not settings.MAIL_ENABLED:
        return
    new = User.objects.filter(email_state=State.NEW, email__gt="")
    for user_id in list(new.values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            if new.filter(pk=user_id).update(email_state=State.ASKED):
                _queue_link(user_id)


def ask_again(user: User) -> None:
    User.objects.filter(pk=user.pk, email_state=State.ASKED).update(email_state=State.NEW)


def confirm(user: User) -> None:
    """Confirms the address that `user` was read with, unless it has been changed since."""
    User.objects.filter(pk=user.pk, email=user.email).update(email_state=State.VERIFIED)


def _queue_link(user_id: int) -> None:
    link = {"user_id": user_id, "way": Way.MAIL, "purpose": Delivery.Purpose.CONFIRMATION}
    # An earlier one that is still being retried would only arrive as a copy.
    unsent = Delivery.objects.filter(due_at__isnull=False, **link)
    unsent.update(due_at=None, status=Delivery.Status.DROPPED)
    Delivery.objects.create(**link)
