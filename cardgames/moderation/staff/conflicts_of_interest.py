"""Finds a staff member's conflict of interest in each kind of act.

It binds superusers too. Each `in_…` function returns a `Recusal`, which says whether a colleague
must act instead.
"""

from collections.abc import Callable
from functools import partial

from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.accounts.recusal import Recusal, assess_recusal
from cardgames.clubs.models import Club
from cardgames.moderation import texts
from cardgames.moderation.models import Appeal, Report
from cardgames.moderation.staff import shared_play
from cardgames.tournaments.models import Tournament


def in_report(staff: User, report: Report) -> Recusal:
    text = texts.find(report.about, report.text_id)

    def conflict_of(each: User) -> str:
        if each.pk == report.reporter_id:
            return _("You made this report.")
        if text and (conflict := _conflict_in(each, text.place)):
            return conflict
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


def in_place(staff: User, place: Club | Tournament) -> Recusal:
    """Checks any act on a club or a tournament."""
    permission = f"{place._meta.app_label}.change_{place._meta.model_name}"
    return _weigh(staff, permission, None, partial(_conflict_in, place=place))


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
        ties = (shared_play.are_playing, shared_play.share_a_table, shared_play.share_a_tournament)
        if each == player or not any(is_tied(each, player) for is_tied in ties):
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
    if shared_play.are_playing(staff, player):
        return _("You are in a match with this player.")
    if shared_play.share_a_tournament(staff, player):
        return _("You are in a tournament with this player.")
    return ""


def _conflict_in(staff: User, place: Club | Tournament) -> str:
    if isinstance(place, Club):
        is_member = place.memberships.filter(user=staff).exists()
        return _("You are a member of this club.") if is_member else ""
    if place.organiser_id == staff.pk or place.entries.filter(user=staff).exists():
        return _("You organise this tournament, or have entered it.")
    is_in_its_club = Club.objects.of(staff.pk).filter(pk=place.club_id).exists()
    return _("You are a member of this tournament’s club.") if is_in_its_club else ""
