"""Who sits at a table: people come and go, and the host adds and removes."""

from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common import nudges
from cardgames.common.refusals import Refused
from cardgames.lobby import attendance, invitations
from cardgames.lobby.allowance import check_allowance
from cardgames.lobby.bringing import NO_CHOICE, Kit, seat_fields
from cardgames.lobby.changes import changing
from cardgames.lobby.models import Table
from cardgames.lobby.notices import DECLINED, TABLE_FULL
from cardgames.lobby.tables import deal, seat_bot
from cardgames.matches.clocks import Clock
from cardgames.matches.levels import level_named
from cardgames.notifications.notices import notify


def sit(table_id: str, user: User, token: str = "", kit: Kit = NO_CHOICE) -> None:
    """Seats a person who is invited, holds the link, or finds the table public.

    The match starts when a person takes the last seat, unless it is live and its host has
    wandered off. Sitting down twice changes nothing.
    """
    if Table.objects.filter(pk=table_id, seats__user=user).exists():
        return
    with changing(table_id) as table:
        if table.is_seated(user.pk):
            return
        if not table.is_invited(user.pk):
            _check_open_to(table, token)
        check_allowance(user)
        if invitations.is_barred(table, user.pk):
            raise Refused(_("That seat is not available."))
        invitations.end(table, user.pk)
        table.seats.create(user=user, **seat_fields(table, kit))
        nudges.nudge(nudges.home_topic(user.pk))
        is_full = table.seats.count() == table.most_seats
        if is_full and (table.clock != Clock.LIVE or attendance.is_host_present(table)):
            deal(table)
        elif is_full:
            notify(TABLE_FULL, table.host_id, table.pk)


def change_kit(table_id: str, user: User, kit: Kit) -> None:
    """A kit with no deck leaves the seat the one that it has."""
    with changing(table_id) as table:
        fields = seat_fields(table, kit) if kit.deck else {"standing_order": kit.standing_order}
        table.seats.filter(user=user).update(**{name: new for name, new in fields.items() if new})


def leave(table_id: str, user: User) -> None:
    """Gives up a seat, or declines an invitation."""
    with changing(table_id) as table:
        if user.pk == table.host_id:
            raise Refused(_("You are the host. To leave, cancel the table."))
        table.seats.filter(user=user).delete()
        invitations.end(table, user.pk, tell_host=DECLINED)


def add_bot(table_id: str, host: User, level: str = "") -> None:
    with changing(table_id, as_host=host) as table:
        _check_free_seat(table)
        seat_bot(table, level_named(level))


def remove_seat(table_id: str, host: User, seat_id: int) -> None:
    with changing(table_id, as_host=host) as table:
        table.seats.filter(pk=seat_id).exclude(user=host).delete()


def withdraw_invitation(table_id: str, host: User, invitation_id: int) -> None:
    with changing(table_id, as_host=host) as table:
        if invitation := table.invitations.filter(pk=invitation_id).first():
            invitations.end(table, invitation.user_id)


def _check_open_to(table: Table, token: str) -> None:
    if not table.is_public and token != table.token:
        raise Refused(_("You need this table’s link to sit at it. Ask its host."))
    _check_free_seat(table)


def _check_free_seat(table: Table) -> None:
    if table.free_seats < 1:
        raise Refused(_("Every seat at this table is taken."))
