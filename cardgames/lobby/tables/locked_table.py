"""Locks a table for a change, and refreshes the pages that show it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.clubs.models import club_topic
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.lobby.models import Invitation, Table, TableSeat
from cardgames.lobby.tables.chat_room import update_room
from cardgames.matches.updates import announce_change, public_message
from cardgames.realtime import broadcast, nudges


def table_topic(table_id: str) -> str:
    return f"table.{table_id}"


@contextmanager
def lock_table(
    table_id: str, *, as_host: User | None = None, people: Sequence[User] = (), touch: bool = True
) -> Iterator[Table]:
    """Yields an open table, locked in a transaction.

    Of two concurrent changes the second waits, and is refused if the first started or cancelled
    the table. With `as_host`, anyone but the host is refused.

    `people` are locked with the table: whoever is to be seated or invited, and whoever invites
    them. Pass `touch=False` for an automatic change, which must not postpone the table's expiry.
    """
    with transaction.atomic():
        lock(
            User.objects.with_ids(*(each.pk for each in people)), Table.objects.filter(pk=table_id)
        )
        table = Table.objects.get(pk=table_id)
        if table.status == Table.Status.STARTED:
            raise Refused(_("This table’s match has already started."))
        if table.status == Table.Status.CANCELLED:
            raise Refused(_("This table was cancelled."))
        if as_host and as_host.pk != table.host_id:
            raise Refused(_("Only the table’s host can do that."))
        if touch:
            Table.objects.filter(pk=table_id).update(touched_at=timezone.now())
        # Nothing is sent until commit. Calling this first includes those who are about to leave.
        refresh_table_pages(table)
        yield table
        update_room(table)


def refresh_table_pages(table: Table) -> None:
    """Nudges every open page that shows the table, once the transaction commits."""
    people: list[TableSeat | Invitation] = [*table.seats.all(), *table.invitations.all()]
    homes = [nudges.personal_topic(person.user_id) for person in people if person.user_id]
    nudges.nudge(table_topic(table.pk), *homes)
    if table.club_id:
        nudges.nudge(club_topic(table.club_id))
    if table.is_public:
        broadcast.send_all([public_message()])
    if table.rematch_of_id:
        announce_change(table.rematch_of_id)
