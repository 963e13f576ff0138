"""Declares the notices about a tournament, and queues them. `notice_wording` has their words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.accounts.models import User
from cardgames.clubs.models import Membership
from cardgames.matches.models import Match
from cardgames.matches.notices.delays import ARRIVAL_DELAY
from cardgames.notifications.kinds import Described, Group, Kind, declare
from cardgames.notifications.models import Notice, Way
from cardgames.notifications.notify import AT_ONCE, draft, queue
from cardgames.tournaments import notice_wording as wording
from cardgames.tournaments.models import Entry, Tournament

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_WORDINGS: dict[str, wording.Wording] = {}


def _describe(notices: Sequence[Notice]) -> Described:
    readers = wording.readers_of(notices)
    for notice in notices:
        if (reader := readers.get(notice.pk)) and (text := _WORDINGS[notice.kind](reader)):
            yield notice, text


def _declare(key: str, label: StrOrPromise, words: wording.Wording, **fields: Any) -> Kind:
    _WORDINGS[key] = words
    action = _("See the tournament")
    kind = Kind(key, label, _describe, action, icon="trophy", group=Group.TOURNAMENTS)
    return declare(replace(kind, **fields))


# Each notice of a thread replaces the last, which it makes out of date.
_STATE, _DEADLINE = "tournament", "round_deadline"

NEW = _declare("new_tournament", _("Your club has a new tournament"), wording.new, thread=_STATE)
RESCHEDULED = _declare(
    "rescheduled", _("A tournament’s start is moved"), wording.rescheduled, thread=_STATE
)
CHECK_IN = _declare(
    "check_in",
    _("Check-in opens"),
    wording.check_in,
    action=pgettext_lazy("button", "Check in"),
    thread=_STATE,
    needs_action=True,
)
PAIRED = declare(
    Kind(
        "paired",
        _("Your match of a round is ready"),
        wording.describe_pairings,
        _("Go to the match"),
        icon="trophy",
        # The match's own notices replace it.
        thread="match",
        needs_action=True,
        group=Group.TOURNAMENTS,
    )
)
MATCHES_OPEN = _declare(
    "matches_open",
    _("Your matches of a league begin"),
    wording.matches_open,
    thread=_STATE,
    needs_action=True,
)
BYE = _declare("bye", _("You have no opponent in a round"), wording.bye, ways=(Way.PUSH,))
WALKOVER = _declare("walkover", _("You win a table by walkover"), wording.walkover)
ROUND_ENDING = _declare(
    "round_ending",
    _("A round’s deadline is near"),
    wording.round_ending,
    thread=_DEADLINE,
    needs_action=True,
)
EXTENDED = _declare("round_extended", _("A round is extended"), wording.extended, thread=_DEADLINE)
TIME_UP = _declare("time_up", _("A round’s deadline passes"), wording.time_up, thread=_DEADLINE)
WITHDRAWN = _declare("withdrawn", _("You are withdrawn from a tournament"), wording.withdrawn)
CORRECTED = _declare("corrected", _("A result of yours is corrected"), wording.corrected)
CANCELLED = _declare(
    "tournament_cancelled", _("A tournament is cancelled"), wording.cancelled, thread=_STATE
)
ENDED = _declare("tournament_ended", _("A tournament ends"), wording.ended, thread=_STATE)


def tell(kind: Kind, tournament: Tournament, entries: QuerySet[Entry]) -> None:
    """Tells these entrants, but for those who have left the site or the club."""
    present = entries.filter(user__is_active=True).exclude(withdrawal=Entry.Withdrawal.GONE)
    _queue(kind, tournament, present.values_list("user", flat=True))


def tell_club(tournament: Tournament) -> None:
    if tournament.club_id:
        members = Membership.objects.filter(club=tournament.club_id, user__is_active=True)
        if tournament.is_rated:
            members = members.filter(user__is_guest=False)
        others = members.exclude(user=tournament.organiser_id)
        _queue(NEW, tournament, others.values_list("user", flat=True))


def tell_of_match(match: Match, user_ids: Iterable[int]) -> None:
    delay = ARRIVAL_DELAY if match.is_live else AT_ONCE
    queue([draft(PAIRED, user_id, match.pk, delay=delay) for user_id in user_ids])


def tell_of_end(tournament: Tournament) -> None:
    """Tells all who have a rank, and whoever made it, who may not have played."""
    tell(ENDED, tournament, tournament.entries.filter(rank__isnull=False))
    _queue(ENDED, tournament, _maker(tournament))


def tell_of_cancellation(tournament: Tournament, by: User | None) -> None:
    """Tells its players and whoever made it, but not the one who cancelled it."""
    players = tournament.entries.standing().filter(user__is_active=True)
    told = {*players.values_list("user", flat=True), *_maker(tournament)}
    _queue(CANCELLED, tournament, sorted(told - {by.pk} if by else told))


def _maker(tournament: Tournament) -> list[int]:
    """Its maker's id, unless they have left the site."""
    maker = User.objects.filter(pk=tournament.organiser_id, is_active=True)
    return list(maker.values_list("pk", flat=True))


def _queue(kind: Kind, tournament: Tournament, user_ids: Iterable[int]) -> None:
    queue([draft(kind, user_id, tournament.pk) for user_id in user_ids])
