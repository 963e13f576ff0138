"""Separates two people at the open tables that they share, when one blocks the other."""

from django.db.models import Q

from cardgames.accounts.models import User
from cardgames.lobby import invitations, tables
from cardgames.lobby.changes import changing
from cardgames.lobby.models import Table
from cardgames.lobby.notices import DECLINED, LAPSED
from cardgames.notifications.models import Notice


def lock_tables(*users: User) -> None:
    """Holds off newcomers to these people's open tables, until the transaction ends."""
    theirs = Table.objects.gathering().including([user.pk for user in users])
    list(theirs.order_by("pk").select_for_update().values_list("pk"))


def part(blocker: User, blocked: User) -> None:
    """A host stays. Anywhere else it is the blocker who goes, so a block cannot unseat a rival."""
    shared = Table.objects.gathering().including([blocker.pk]).including([blocked.pk])
    for table_id in list(shared.values_list("pk", flat=True)):
        with changing(table_id) as table:
            leaver = blocked if table.host_id == blocker.pk else blocker
            table.seats.filter(user=leaver).delete()
            invitations.end(table, leaver.pk)
            tables.close_if_unwanted_rematch(table)
    Notice.objects.filter(
        Q(user=blocker, subject__endswith=f".{blocked.pk}")
        | Q(user=blocked, subject__endswith=f".{blocker.pk}"),
        kind__in=[DECLINED.key, LAPSED.key],
    ).delete()
