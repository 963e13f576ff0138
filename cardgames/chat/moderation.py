"""Applies sanctions to chat: explains a mute, hides a line, and updates a name on open pages."""

from django.db import transaction
from django.db.models import F, Max, Q
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.accounts.sanctions import FOREVER
from cardgames.accounts.time_zones import local_time
from cardgames.chat import rooms
from cardgames.chat.models import Line, Room
from cardgames.common.locking import lock

# A page that is open on an older chat gets a new name at its next fetch.
MAX_ROOMS_NUDGED = 250


def mute_message(user: User) -> str:
    """Returns the message that explains the user's mute, or "" if they are not muted."""
    if user.muted_until is None or not user.is_muted:
        return ""
    if user.muted_until == FOREVER:
        return _("A moderator has muted you for good. You can still play.")
    message = _("A moderator has muted you until %(time)s. You can still play.")
    return message % {"time": local_time(user.muted_until, user.zone)}


def set_hidden(line_id: int, *, is_hidden: bool) -> bool:
    """Hides a line from everyone, or shows it again. Returns whether that changed anything."""
    changed = Line.objects.filter(pk=line_id, is_hidden=not is_hidden).update(is_hidden=is_hidden)
    rooms.nudge_rooms(Room.objects.filter(lines=line_id))
    return bool(changed)


@transaction.atomic
def redraw_lines_of(user: User) -> None:
    """Makes open pages refetch the lines by or about this person, to show their current name."""
    named_in = Line.objects.filter(Q(author=user) | Q(mentioned=user)).values("room")
    lock(edited := Room.objects.filter(pk__in=named_in))
    edited.update(edition=F("edition") + 1)
    latest = named_in.annotate(last=Max("sent_at")).order_by("-last")[:MAX_ROOMS_NUDGED]
    rooms.nudge_rooms(Room.objects.filter(pk__in=[row["room"] for row in latest]))
