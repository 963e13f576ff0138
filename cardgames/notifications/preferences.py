"""Saves a person's notice preferences and time zone."""

from typing import Any

from cardgames.accounts.models import User
from cardgames.notifications.models import Preferences
from cardgames.notifications.outbox import enqueue


def update(user: User, **preferences: Any) -> None:
    """Saves these fields of `Preferences`, and leaves the others as they are stored."""
    Preferences.objects.update_or_create(user=user, defaults=preferences)
    enqueue.reschedule_held_notices(user)


def set_time_zone(user: User, name: str) -> None:
    User.objects.filter(pk=user.pk).update(time_zone=name)
    enqueue.reschedule_held_notices(user)
