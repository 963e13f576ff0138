"""Applies sanctions to the `User` row, which every request has already read, and to its names.

Impose and lift them only through `moderation.sanctions.impose_and_lift`, which keeps these copies
right.
"""

from datetime import UTC, datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.accounts.look_alikes import folded
from cardgames.accounts.models import Sanction, User
from cardgames.accounts.time_zones import local_time
from cardgames.common.ids import new_id

FOREVER = datetime(9000, 1, 1, tzinfo=UTC)
NAME_FREEZE = timedelta(days=7)


def sync_restrictions(user: User) -> None:
    """Updates the user's mute, ban and warning fields from their sanctions. Lock the user first."""
    in_force = list(Sanction.objects.in_force().filter(user=user))

    def last_end(kind: str) -> datetime | None:
        ends = (each.ends_at or FOREVER for each in in_force if each.kind == kind)
        return max(ends, default=None)

    user.muted_until, user.banned_until = last_end(Sanction.Kind.MUTE), last_end(Sanction.Kind.BAN)
    user.has_new_warning = Sanction.objects.new_warnings().filter(user=user).exists()
    user.save(update_fields=["muted_until", "banned_until", "has_new_warning"])


def name_freeze_message(user: User) -> str:
    """Explains why the user may not change their display name, or returns "" if they may.

    A mute freezes the display name too, since it could be used to send messages.
    """
    resets = user.sanctions.filter(kind__in=Sanction.RESETS, lifted_at=None)
    ends = [reset.imposed_at + NAME_FREEZE for reset in resets]
    end = max(filter(None, [user.muted_until, *ends]), default=None)
    if end is None or end <= timezone.now():
        return ""
    if end == FOREVER:
        return _("You cannot change your display name, because you are muted for good.")
    message = (
        _("You are muted, so you cannot change your display name until %(time)s.")
        if end == user.muted_until
        else _("A moderator reset your name, so you cannot choose a display name until %(time)s.")
    )
    return message % {"time": local_time(end, user.zone)}


def club_name_freeze_message(user: User) -> str:
    """Explains why the user may not name a club, or returns "" if they may."""
    resets = user.sanctions.filter(kind=Sanction.Kind.CLUB_NAME, lifted_at=None)
    latest = resets.filter(imposed_at__gt=timezone.now() - NAME_FREEZE).first()
    if latest is None:
        return ""
    message = _("A moderator reset a name of yours, so you cannot name a club until %(time)s.")
    return message % {"time": local_time(latest.imposed_at + NAME_FREEZE, user.zone)}


def reset_names(sanction: Sanction) -> None:
    """Clears the display name, and on a name reset the name too. The caller saves `sanction`."""
    user = sanction.user
    sanction.old_display_name, user.display_name = user.display_name, ""
    if sanction.kind == Sanction.Kind.NAME_RESET:
        sanction.old_name, user.username = user.username, f"player-{new_id()[:8]}"
    user.save(update_fields=["username", "display_name"])


def restore_names(sanction: Sanction) -> None:
    """Restores each name, unless someone else has taken it or the person has chosen another."""
    user = sanction.user

    def is_free(name: str) -> bool:
        return bool(name) and not User.objects.named_like(name).exclude(pk=user.pk).exists()

    if is_free(sanction.old_name) and user.username.startswith("player-"):
        user.username = sanction.old_name
    if is_free(sanction.old_display_name) and not user.display_name:
        user.display_name = sanction.old_display_name
    user.save(update_fields=["username", "display_name"])


def login_name(typed: str) -> str:
    """Returns the name as it is stored, since databases differ on case outside ASCII.

    A name that was reset gives its owner's new one, which they may have no way to learn.
    """
    alike = User.objects.named_like(typed).closest_to(typed).values_list("username", "username")
    resets = Sanction.objects.filter(lifted_at=None).exclude(old_name="")
    known = alike or resets.values_list("old_name", "user__username")
    return next((stored for name, stored in known if folded(name) == folded(typed)), typed)
