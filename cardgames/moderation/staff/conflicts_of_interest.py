"""Finds a staff member's conflict of interest in each kind of act.

It binds superusers too. Each `in_…` function returns a `Recusal`, which says whether a colleague
must act instead.
"""

from collections.abc import Callable
from functools import partial

from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.accounts.recusal import Recusal, assess_recusal
from cardgames.moderation.models import Appeal, Report
from cardgames.moderation.staff import shared_play


def in_report(staff: User, report: Report) -> Recusal:
    def conflict_of(each: User) -> str:
        if each.pk == report.reporter_id:
            return _("You made this report.")
        return _conflict_with(each, report.player) if report.player else ""

    return _weigh(staff, "moderation.change_report", report.player, conflict_of)


def in_appeal(staff: User, appeal: Appeal) -> Recusal:
    sanction = appeal.sanction

    def conflict_of(each: User) -> str:
        if each.pk == sanction.imposed_by_id:
            return _("You imposed this sanction.")
        if sanction.reports.filter(reporter=each).exists():
            return _("This sanction came of your report.")
        return _conflict_with(each, sanction.user)

    return _weigh(staff, "moderation.change_appeal", sanction.user, conflict_of)


def in_sanctioning(staff: User, player: User) -> Recusal:
    return _weigh(staff, "accounts.add_sanction", player, partial(_conflict_with, player=player))


def in_lifting(staff: User, player: User) -> Recusal:
    """Finds a conflict only in lifting one's own sanction.

    Staff may undo their own mistake at once, and gain nothing by sparing an opponent.
    """
    return _weigh(staff, "accounts.change_sanction", player, lambda each: "")


def in_closing(staff: User, player: User) -> Recusal:
    """Checks closing or deleting an account, which resigns its matches as a permanent ban does."""
    conflict_of = partial(_conflict_with, player=player)
    if staff == player:
        return Recusal()
    return assess_recusal(staff, conflict_of, lambda each: each.is_superuser and each != player)


def in_reset_link(staff: User, player: User, may_make: Callable[[User], bool]) -> Recusal:
    def conflict_of(each: User) -> str:
        is_rival = shared_play.are_playing(each, player) or shared_play.share_a_table(each, player)
        if each == player or not is_rival:
            return ""
        return _("Whoever makes this account’s reset link must not be playing against it.")

    return assess_recusal(staff, conflict_of, lambda each: each != player and may_make(each))


def _weigh(
    staff: User, permission: str, player: User | None, conflict_of: Callable[[User], str]
) -> Recusal:
    def could_act(each: User) -> bool:
        return (
            each != player and each.has_perm(permission) and (not player or each.may_act_on(player))
        )

    if staff == player:
        # Any colleague is better placed than the player, whatever that colleague's own conflict.
        return assess_recusal(
            staff, lambda each: _("This is about you.") if each == staff else "", could_act
        )
    return assess_recusal(staff, conflict_of, could_act)


def _conflict_with(staff: User, player: User) -> str:
    if staff.reports_made.filter(player=player, status=Report.Status.OPEN).exists():
        return _("You have an open report about this player.")
    return (
        _("You are in a match with this player.") if shared_play.are_playing(staff, player) else ""
    )
