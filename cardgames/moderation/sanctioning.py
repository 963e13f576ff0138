"""The one way that a sanction is imposed, and the one way that it is lifted."""

from dataclasses import dataclass
from datetime import timedelta

from django.contrib.admin.models import ADDITION
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.accounts import sanctions
from cardgames.accounts.models import Sanction, User
from cardgames.chat import hushing
from cardgames.chat.models import Line
from cardgames.common.refusals import Refused
from cardgames.common.sockets import nudge_sockets, redraw_warnings
from cardgames.lobby import parting
from cardgames.matches.interventions import give_seats_back
from cardgames.members import banning, renaming
from cardgames.moderation import roles, staff_log
from cardgames.moderation.models import Appeal
from cardgames.moderation.notices import SANCTION, about
from cardgames.notifications.notices import notify

Kind = Sanction.Kind


@dataclass(frozen=True)
class Ruling:
    kind: str
    reason: str
    length: timedelta | None = None
    """Of a mute or a ban. With none, it is for good."""
    line: Line | None = None
    """To be hidden: by itself for `Kind.HIDDEN_LINE`, and as well for any other kind."""


@transaction.atomic
def impose(staff: User, player: User, ruling: Ruling) -> list[Sanction]:
    """Returns the sanction, after one for the hidden line if there is that too."""
    player = lock_player(player)
    roles.check_may_act(staff, player)
    if ruling.kind == Kind.BAN and (objection := roles.why_not_ban(staff, player)):
        raise Refused(objection)
    imposed = []
    if ruling.line and hushing.set_hidden(ruling.line.pk, is_hidden=True):
        hiding = Sanction(
            user=player, kind=Kind.HIDDEN_LINE, line_id=ruling.line.pk, line_text=ruling.line.text
        )
        imposed.append(_store(hiding, staff, ruling.reason))
    elif ruling.kind == Kind.HIDDEN_LINE:
        raise Refused(_("That line is hidden already, or gone."))
    if ruling.kind != Kind.HIDDEN_LINE:
        imposed.append(_store(_carry_out(player, ruling), staff, ruling.reason))
    sanctions.note_restrictions(player)
    notify(SANCTION, player.pk, about(imposed[-1]))
    return imposed


@transaction.atomic
def lift(staff: User, sanction: Sanction, reason: str) -> None:
    """Restores what it can, and grants an appeal that is still open."""
    player = lock_player(sanction.user)
    roles.check_may_act(staff, player)
    standing = Sanction.objects.filter(pk=sanction.pk, lifted_at=None)
    if not standing.update(lifted_at=timezone.now(), lift_reason=reason):
        raise Refused(_("This sanction has been lifted already."))
    sanction = player.sanctions.get(pk=sanction.pk)
    sanctions.note_restrictions(player)
    _undo(sanction)
    appeals = Appeal.objects.filter(sanction=sanction, status=Appeal.Status.OPEN)
    appeals.update(status=Appeal.Status.GRANTED, answer=reason)
    staff_log.record(staff, sanction, f"Lifted. Reason: {reason}")
    notify(SANCTION, player.pk, about(sanction))
    nudge_sockets(player.pk)


@transaction.atomic
def acknowledge(warning: Sanction) -> None:
    """The player's own act, which takes a warning off their pages. It stays on their record."""
    player = User.objects.lock(warning.user_id)
    Sanction.objects.new_warnings().filter(pk=warning.pk).update(acknowledged_at=timezone.now())
    sanctions.note_restrictions(player)
    redraw_warnings(player.pk)


def lock_player(player: User) -> User:
    """Makes all that is done about one person take turns, until the transaction ends."""
    # Sitting down locks a table and then a person, so this must take them in the same order.
    parting.lock_tables(player)
    return User.objects.lock(player.pk)


def _carry_out(player: User, ruling: Ruling) -> Sanction:
    sanction = Sanction(user=player, kind=ruling.kind)
    if sanction.is_timed_kind and ruling.length:
        sanction.ends_at = sanction.imposed_at + ruling.length
    nudge_sockets(player.pk)
    if ruling.kind == Kind.BAN:
        sanction.match_ids = banning.shut_out(player, for_good=not ruling.length)
    elif ruling.kind == Kind.WARNING:
        redraw_warnings(player.pk)
    elif ruling.kind == Kind.DISPLAY_NAME_RESET and not player.display_name:
        raise Refused(_("This player has no display name to reset."))
    elif ruling.kind in Sanction.RESETS:
        sanctions.reset_names(sanction)
        renaming.show_new_name(player)
    return sanction


def _store(sanction: Sanction, staff: User, reason: str) -> Sanction:
    sanction.imposed_by, sanction.reason = staff, reason
    sanction.save()
    term = f" until {sanction.ends_at:%Y-%m-%d %H:%M} UTC" if sanction.ends_at else ""
    staff_log.record(staff, sanction, f"Imposed{term}. Reason: {reason}", ADDITION)
    return sanction


def _undo(sanction: Sanction) -> None:
    player = sanction.user
    if sanction.kind == Kind.HIDDEN_LINE and sanction.line_id:
        hushing.set_hidden(sanction.line_id, is_hidden=False)
    elif sanction.kind == Kind.WARNING:
        redraw_warnings(player.pk)
    elif sanction.kind in Sanction.RESETS:
        sanctions.restore_names(sanction)
        renaming.show_new_name(player)
    elif sanction.kind == Kind.BAN and not player.is_banned:
        # Of two bans that overlap, only the first took the seats.
        bans = player.sanctions.filter(kind=Kind.BAN).exclude(ends_at__lt=sanction.imposed_at)
        give_seats_back(player.pk, [pk for ban in bans for pk in ban.match_ids])
