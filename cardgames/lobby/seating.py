"""Who sits at a table: people come and go, and the host adds and removes."""

from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common import nudges
from cardgames.common.refusals import Refused
from cardgames.lobby.allowance import check_allowance
from cardgames.lobby.changes import changing
from cardgames.lobby.models import Table
from cardgames.lobby.tables import deal
from games.engine.bots import NORMAL


def sit(table_id: str, user: User, token: str = "") -> None:
    """Seats a person who is invited, holds the link, or finds the table public.

    The match starts when a person takes the last seat. Sitting down twice changes nothing.
    """
    if Table.objects.filter(pk=table_id, seats__user=user).exists():
        return
    with changing(table_id) as table:
        if table.is_seated(user.pk):
            return
        if not table.is_invited(user.pk):
            _check_open_to(table, token)
        check_allowance(user)
        table.invitations.filter(user=user).delete()
        table.seats.create(user=user)
        nudges.nudge(nudges.home_topic(user.pk))
        if table.seats.count() == table.most_seats:
            deal(table)


def leave(table_id: str, user: User) -> None:
    """Gives up a seat, or declines an invitation."""
    with changing(table_id) as table:
        if user.pk == table.host_id:
            raise Refused(_("You are the host. To leave, cancel the table."))
        table.seats.filter(user=user).delete()
        table.invitations.filter(user=user).delete()


def add_bot(table_id: str, host: User) -> None:
    with changing(table_id, as_host=host) as table:
        _check_free_seat(table)
        table.seats.create(bot=NORMAL)


def remove_seat(table_id: str, host: User, seat_id: int) -> None:
    with changing(table_id, as_host=host) as table:
        table.seats.filter(pk=seat_id).exclude(user=host).delete()


def withdraw_invitation(table_id: str, host: User, invitation_id: int) -> None:
    with changing(table_id, as_host=host) as table:
        table.invitations.filter(pk=invitation_id).delete()


def _check_open_to(table: Table, token: str) -> None:
    if not table.is_public and token != table.token:
        raise Refused(_("You need this table’s link to sit at it. Ask its host."))
    _check_free_seat(table)


def _check_free_seat(table: Table) -> None:
    if table.free_seats < 1:
        raise Refused(_("Every seat at this table is taken."))
