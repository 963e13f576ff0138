"""Changes who sits at a table: sitting down, leaving, adding a bot and removing a player."""

from contextlib import suppress

from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common.optional_writes import optional_write
from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from cardgames.lobby.notices import DECLINED, REMOVED, SEAT_FREED, TABLE_WAITS, seat_subject
from cardgames.lobby.tables import attendance, invitations, rated_rules
from cardgames.lobby.tables.lifecycle import close_if_unwanted_rematch, seat_bot, start_if_ready
from cardgames.lobby.tables.limits import check_table_limits
from cardgames.lobby.tables.locked_table import lock_table
from cardgames.lobby.tables.seat_choices import DEFAULT_CHOICES, SeatChoices, seat_fields
from cardgames.matches.bots.levels import level_named
from cardgames.notifications.notify import notify, withdraw
from cardgames.realtime import nudges


def sit(table_id: str, user: User, token: str = "", choices: SeatChoices = DEFAULT_CHOICES) -> None:
    """Seats a person who is invited, holds the link, or finds the table open to them.

    It is idempotent. Taking the last seat starts the match, unless it is live and someone is
    absent. If two people race for that seat, the second waits for the table's lock and is then
    refused.
    """
    if Table.objects.filter(pk=table_id, seats__user=user).exists():
        return
    with lock_table(table_id, people=[user]) as table:
        if table.is_seated(user.pk):
            return
        if not table.is_invited(user.pk):
            _check_open_to(table, user, token)
        rated_rules.check_may_sit(table, user)
        check_table_limits(user)
        if invitations.is_blocked_from(table, user.pk):
            raise Refused(_("That seat is not available."))
        invitations.end(table, user.pk)
        table.seats.create(user=user, **seat_fields(table, choices))
        nudges.nudge(nudges.personal_topic(user.pk))
        attendance.mark_present(table, user.pk)
        withdraw(TABLE_WAITS, table.pk, user.pk)
        withdraw(SEAT_FREED, seat_subject(table.pk, user.pk))
        start_if_ready(table)


def record_visit(table: Table, user_id: int) -> bool:
    """Marks a seated person as present.

    Returns whether the table may have changed. A full live table starts when the last of its absent
    players returns.
    """
    if not attendance.mark_present(table, user_id) or not table.is_live:
        return False
    with optional_write():
        # `lock_table` refuses if another request has just started or cancelled the table.
        with suppress(Refused), lock_table(table.pk, touch=False) as locked:
            withdraw(TABLE_WAITS, table.pk, user_id)
            if attendance.is_needed(locked):
                start_if_ready(locked)
        return True
    # The write was abandoned. Marking them absent makes the page's next fetch try again.
    attendance.mark_absent(table, user_id)
    return False


def change_choices(table_id: str, user: User, choices: SeatChoices) -> None:
    """Updates the user's deck and standing order. Whichever is left empty stays as it is."""
    with lock_table(table_id) as table:
        fields = seat_fields(table, choices) if choices.deck else {}
        fields.pop("standing_order", None)
        if choices.standing_order:
            fields["standing_order"] = choices.standing_order
        table.seats.filter(user=user).update(**fields)


def leave(table_id: str, user: User) -> None:
    """Gives up a seat, or declines an invitation."""
    with lock_table(table_id) as table:
        if user.pk == table.host_id:
            raise Refused(_("You are the host. To leave, cancel the table."))
        if user.pk not in invitations.people_at(table):
            return
        if table.seats.filter(user=user).delete()[0]:
            kind = DECLINED if table.rematch_of_id else SEAT_FREED
            notify(kind, table.host_id, seat_subject(table.pk, user.pk))
        invitations.end(table, user.pk, tell_host=DECLINED)
        close_if_unwanted_rematch(table)


def add_bot(table_id: str, host: User, level: str = "") -> None:
    with lock_table(table_id, as_host=host) as table:
        invitations.check_free_seats(table)
        seat_bot(table, level_named(level))


def remove_seat(table_id: str, host: User, seat_id: int) -> None:
    with lock_table(table_id, as_host=host) as table:
        if seat := table.seats.filter(pk=seat_id).exclude(user=host).first():
            seat.delete()
            if seat.user_id:
                notify(REMOVED, seat.user_id, table.pk)


def withdraw_invitation(table_id: str, host: User, invitation_id: int) -> None:
    with lock_table(table_id, as_host=host) as table:
        if invitation := table.invitations.filter(pk=invitation_id).first():
            invitations.end(table, invitation.user_id)


def _check_open_to(table: Table, user: User, token: str) -> None:
    if not (table.is_public or token == table.token or table.club_shared_with(user.pk)):
        raise Refused(_("You need this table’s link to sit at it. Ask its host."))
    invitations.check_free_seats(table)
