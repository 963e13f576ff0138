"""Deleting an account. The row stays, blank, because other people's matches refer to it."""

from django.db import transaction

from cardgames.accounts.models import Friendship, User
from cardgames.common import nudges
from cardgames.common.ids import new_id
from cardgames.lobby import invitations, parting, tables
from cardgames.lobby.changes import changing
from cardgames.lobby.models import Table
from cardgames.matches.interventions import resign_everywhere
from cardgames.matches.rating import lock_ahead
from cardgames.members.holdings import HOLDINGS, Fate
from cardgames.members.notices import TABLE_LEFT
from cardgames.members.renaming import show_new_name
from cardgames.notifications.notices import notify

# Every other field of the row goes back to its default.
KEPT_FIELDS = {"id", "name_key", "date_joined"}


@transaction.atomic
def delete_account(user: User) -> None:
    """Does all that `docs/your-data.md` says of leaving, or none of it."""
    # Sitting down locks a table and then a person, so this must take them in the same order.
    parting.lock_tables(user)
    user = User.objects.lock(user.pk)
    if user.is_deleted:
        return
    lock_ahead(user.pk)
    _blank(user)
    _leave_tables(user)
    # Open tables must have the new name before they tell of the resignation.
    _refresh_pages_of_others(user)
    resign_everywhere(user.pk)
    user.chat_lines.update(text="", key="")
    user.table_seats.update(deck=[], deck_name="", standing_order="")
    for held in HOLDINGS:
        if held.fate is Fate.DELETED:
            held.rows_of(user).delete()


def _blank(user: User) -> None:
    """Saving an inactive user closes their sockets, and a new password ends their logins."""
    for field in User._meta.fields:
        if field.name not in KEPT_FIELDS:
            setattr(user, field.name, field.get_default())
    user.username, user.is_deleted, user.is_active = f"deleted-{new_id()}", True, False
    user.set_unusable_password()
    user.save()


def _leave_tables(user: User) -> None:
    """Cancels the open tables that they host, and frees their seat at any other."""
    theirs = Table.objects.gathering().including([user.pk])
    for table_id in list(theirs.values_list("pk", flat=True)):
        with changing(table_id) as table:
            for other in invitations.people_at(table) - {user.pk}:
                notify(TABLE_LEFT, other, table.pk)
            if table.host_id == user.pk:
                tables.close(table, why=None)
            else:
                parting.unseat(table, user)


def _refresh_pages_of_others(user: User) -> None:
    show_new_name(user)
    pairs = Friendship.objects.of(user.pk).values_list("asker", "asked")
    nudges.nudge(*{nudges.home_topic(pk) for pair in pairs for pk in pair})
