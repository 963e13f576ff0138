"""Removes people from open tables after a block, a ban or the closing of an account."""

from django.db.models import Q

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.common.locking import lock
from cardgames.lobby.models import Table
from cardgames.lobby.notices import DECLINED, LAPSED, REMOVED, SEAT_FREED
from cardgames.lobby.tables import invitations, lifecycle
from cardgames.lobby.tables.locked_table import lock_table
from cardgames.notifications.models import Notice


def lock_with_tables(*users: User) -> None:
    """Locks users, their clubs and their open tables, so they gain none until the commit."""
    user_ids = [user.pk for user in users]
    lock(
        User.objects.with_ids(*user_ids),
        Club.objects.of_any(user_ids),
        Table.objects.still_open().including(user_ids),
    )


def unseat(table: Table, user: User) -> None:
    """Removes a person's seat or invitation at a locked table that they do not host."""
    table.seats.filter(user=user).delete()
    invitations.end(table, user.pk)
    lifecycle.close_if_unwanted_rematch(table)


def separate(blocker: User, blocked: User) -> None:
    """Removes one of the two from each open table that they share, and deletes notices about it.

    A blocker who hosts stays. At any other table the blocker leaves, so that a block cannot be used
    to unseat a rival. The notices deleted are those that tell either that the other declined, left,
    did not answer or removed them.
    """
    shared = Table.objects.still_open().including([blocker.pk]).including([blocked.pk])
    for table_id in list(shared.values_list("pk", flat=True)):
        with lock_table(table_id) as table:
            leaver = blocked if table.host_id == blocker.pk else blocker
            unseat(table, leaver)
    Notice.objects.filter(
        Q(user=blocker, person_id=blocked.pk) | Q(user=blocked, person_id=blocker.pk),
        kind__in=[DECLINED.key, LAPSED.key, SEAT_FREED.key],
    ).delete()
    for host, removed in ((blocker, blocked), (blocked, blocker)):
        tables_hosted = host.hosted_tables.values("pk")
        Notice.objects.filter(user=removed, kind=REMOVED.key, subject_id__in=tables_hosted).delete()
