"""Removes a user from play and hands on their clubs, so that nobody is left waiting for them.

Bans use it, and so do the closing and the deletion of an account. Tournaments withdraw such
people by themselves.
"""

from cardgames.accounts.models import User
from cardgames.clubs.membership import replace_organiser
from cardgames.lobby.models import Table
from cardgames.lobby.notices import SEAT_FREED, CloseReason, seat_subject
from cardgames.lobby.tables import invitations, lifecycle, remove_people
from cardgames.lobby.tables.locked_table import lock_table
from cardgames.matches import interventions
from cardgames.matches.models import Move
from cardgames.matches.rating import lock_matches_and_ratings
from cardgames.members.notices import TABLE_LEFT
from cardgames.notifications.notify import notify
from cardgames.realtime.sockets import close_sockets


def remove_from_play(user: User, *, for_good: bool) -> list[str]:
    """Unseats the user, closes their sockets, and resigns their matches or hands them to bots.

    If `for_good` it resigns, and hands on their clubs. Otherwise it returns the ids of the matches
    in which a bot took over. Call it in a transaction that began with
    `remove_people.lock_with_tables`.
    """
    lock_matches_and_ratings(user.pk)
    theirs = Table.objects.still_open().including([user.pk]).order_by("pk")
    for table_id in list(theirs.values_list("pk", flat=True)):
        with lock_table(table_id) as table:
            _leave_table(table, user)
    close_sockets(user.pk)
    if not for_good:
        return interventions.hand_over_everywhere(user.pk)
    replace_organiser(user)
    cause = Move.Cause.BAN if user.is_active else Move.Cause.LEAVING
    interventions.resign_everywhere(user.pk, cause)
    return []


def _leave_table(table: Table, user: User) -> None:
    """Unseats the user, or cancels the table if they host it.

    The others may be told that someone left the site, but never that someone was banned.
    """
    is_host = table.host_id == user.pk
    if not user.is_active:
        for other in invitations.people_at(table) - {user.pk}:
            notify(TABLE_LEFT, other, table.pk)
    elif not is_host:
        notify(SEAT_FREED, table.host_id, seat_subject(table.pk, user.pk))
    if is_host:
        lifecycle.close(table, CloseReason.CANCELLED if user.is_active else None)
    else:
        remove_people.unseat(table, user)
