"""Sends and ends invitations, each of which reserves a seat, and checks who may be invited."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from cardgames.accounts import rate_limits
from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from cardgames.lobby.notices import DECLINED, INVITATION, LAPSED, seat_subject
from cardgames.lobby.tables import rated_rules
from cardgames.lobby.tables.invitees import invitable_by
from cardgames.lobby.tables.locked_table import lock_table
from cardgames.notifications.kinds import Kind
from cardgames.notifications.notify import notify, withdraw
from cardgames.realtime import nudges

MAX_INVITATIONS_PER_HOUR = 60
NOT_INVITABLE = gettext_lazy(
    "You can invite only your friends and members of your clubs. Send anyone else the table’s link."
)


def invite(table_id: str, host: User, friends: Sequence[User]) -> None:
    """Invites all of these people or, if any is refused, none. Skips those already there."""
    with lock_table(table_id, as_host=host, people=[host, *friends]) as table:
        present = people_at(table)
        newcomers = [friend for friend in friends if friend.pk not in present]
        if not newcomers:
            return
        check_free_seats(table, len(newcomers))
        for friend in newcomers:
            _check_invitee(table, friend)
            rated_rules.check_may_invite(table, friend)
            keep_seat(table, friend.pk)
        check_rate(host, len(newcomers))


def invite_named(table_id: str, host: User, name: str) -> None:
    friend = User.objects.filter(username=name).first()
    if friend is None:
        raise Refused(NOT_INVITABLE)
    invite(table_id, host, [friend])


def keep_seat(table: Table, user_id: int) -> None:
    """Invites someone to a locked table, without the checks that `invite` makes."""
    table.invitations.create(user_id=user_id)
    for earlier_answer in (DECLINED, LAPSED):
        withdraw(earlier_answer, seat_subject(table.pk, user_id))
    notify(INVITATION, user_id, table.pk)
    nudges.nudge(nudges.personal_topic(user_id))


def end(table: Table, user_id: int, *, tell_host: Kind | None = None) -> None:
    """Ends a person's invitation to a locked table, if they have one."""
    if table.invitations.filter(user=user_id).delete()[0]:
        withdraw(INVITATION, table.pk, user_id)
        if tell_host:
            notify(tell_host, table.host_id, seat_subject(table.pk, user_id))


def end_all(table: Table) -> None:
    for user_id in list(table.invitations.values_list("user", flat=True)):
        end(table, user_id)


def people_at(table: Table) -> set[int]:
    """Returns the ids of the users who are seated or invited."""
    seated = {seat.user_id for seat in table.seats.all() if seat.user_id}
    return seated | {invitation.user_id for invitation in table.invitations.all()}


def is_blocked_from(table: Table, user_id: int | None) -> bool:
    """Whether this user blocks, or is blocked by, anyone seated or invited."""
    return user_id is not None and not blocked_ids(user_id).isdisjoint(people_at(table))


def is_hidden(table: Table, viewer_id: int | None) -> bool:
    """Whether a block hides the table from this user.

    Callers answer as they do for a revoked link, so that the block stays secret.
    """
    return not table.is_seated(viewer_id) and is_blocked_from(table, viewer_id)


def check_rate(host: User, count: int) -> None:
    """Counts invitations against the host's hourly limit, and refuses them if they exceed it."""
    if not rate_limits.take(
        host, "invitations", limit=MAX_INVITATIONS_PER_HOUR, seconds=rate_limits.HOUR, count=count
    ):
        message = ngettext(
            "You can send %(limit)d invitation in an hour. Try again later.",
            "You can send %(limit)d invitations in an hour. Try again later.",
            MAX_INVITATIONS_PER_HOUR,
        )
        raise Refused(message % {"limit": MAX_INVITATIONS_PER_HOUR})


def check_free_seats(table: Table, wanted: int = 1) -> None:
    if table.free_seats < 1:
        raise Refused(_("Every seat at this table is taken."))
    if table.free_seats < wanted:
        # Translators: The form follows "free". Let no word depend on "wanted".
        message = ngettext(
            "The table has room for %(free)d more player, and you chose %(wanted)d.",
            "The table has room for %(free)d more players, and you chose %(wanted)d.",
            table.free_seats,
        )
        raise Refused(message % {"free": table.free_seats, "wanted": wanted})


def _check_invitee(table: Table, friend: User) -> None:
    # Read the friend again, since they may have been banned since the request began.
    stored = invitable_by(table.host_id).filter(pk=friend.pk).first()
    if stored is None:
        raise Refused(NOT_INVITABLE)
    if stored.is_banned or is_blocked_from(table, friend.pk):
        raise Refused(_("%(name)s cannot be invited to this table.") % {"name": friend})
