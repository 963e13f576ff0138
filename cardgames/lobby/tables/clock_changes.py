"""A host's change of clock at an open table."""

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from cardgames.lobby.notices import NEW_CLOCK, TABLE_WAITS
from cardgames.lobby.tables import invitations
from cardgames.lobby.tables.changes import lock_table
from cardgames.matches.timing.clocks import Clock
from cardgames.notifications.notify import notify, withdraw


def change_clock(table_id: str, host: User, clock: str) -> None:
    """Tells the others who are seated. Every seat keeps its standing order, and nothing starts."""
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
    """Does both or neither. With no clock given, the table keeps its own."""
    lock(User.objects.filter(Q(pk=host.pk) | Q(username=name)), Table.objects.filter(pk=table_id))
    if clock:
        change_clock(table_id, host, clock)
    invitations.invite_named(table_id, host, name)
