"""Lets the host change the clock of an open table."""

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from cardgames.lobby.notices import NEW_CLOCK, TABLE_WAITS
from cardgames.lobby.tables import invitations
from cardgames.lobby.tables.locked_table import lock_table
from cardgames.matches.timing.clocks import Clock
from cardgames.notifications.notify import notify, withdraw


def change_clock(table_id: str, host: User, clock: str) -> None:
    """Sets the clock and notifies the others who are seated.

    Every seat keeps its standing order, and the match does not start.
    """
    with lock_table(table_id, as_host=host) as table:
        if clock not in Clock.values:
            raise Refused(_("Choose one of the clocks on offer."))
        if clock == table.clock:
            return
        table.clock = clock
        table.save(update_fields=["clock"])
        others = table.seats.filter(bot="").exclude(user=host).values_list("user", flat=True)
        for user_id in others:
            withdraw(TABLE_WAITS, table.pk, user_id)
            notify(NEW_CLOCK, user_id, table.pk)


@transaction.atomic
def invite_with_clock(table_id: str, host: User, clock: str, name: str) -> None:
    """Changes the clock and invites a friend, atomically. An empty `clock` leaves it as it is."""
    lock(User.objects.filter(Q(pk=host.pk) | Q(username=name)), Table.objects.filter(pk=table_id))
    if clock:
        change_clock(table_id, host, clock)
    invitations.invite_named(table_id, host, name)
