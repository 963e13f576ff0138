"""The parts that tournaments add to other apps' pages: a club, home, a profile and a match."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from math import ceil
from typing import Any

from django import template
from django.utils import timezone
from django.utils.html import format_html

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.matches.models import Match
from cardgames.matches.timing.countdowns import short_duration
from cardgames.tournaments import access
from cardgames.tournaments.forms.presets import PRESETS
from cardgames.tournaments.models import (
    PairingSeat,
    Round,
    Ruling,
    Tournament,
)
from cardgames.tournaments.page import listings
from cardgames.tournaments.page.durations import MINUTE, in_words
from games.engine.text.wording import all_of

register = template.Library()
register.filter(in_words)

MAX_PAST_LISTED = 5


@register.inclusion_tag("tournaments/lists.html#club")
def club_tournaments(club: Club, user: User, is_organiser: bool) -> dict[str, Any]:
    of_club = Tournament.objects.filter(club=club)
    past = list(listings.past(of_club)[: MAX_PAST_LISTED + 1])
    return {
        "club": club,
        "user": user,
        "now": timezone.now(),
        "is_organiser": is_organiser,
        "presets": PRESETS.values(),
        "current": listings.current(of_club, user),
        "past": listings.with_winners(past[:MAX_PAST_LISTED]),
        "has_older": len(past) > MAX_PAST_LISTED,
    }


@register.inclusion_tag("tournaments/lists.html#home")
def my_tournaments(user: User) -> dict[str, Any]:
    """Lists those that are open or running, and that the user organises, has entered or could."""
    current = listings.current(listings.of_person(user), user)
    return {"user": user, "now": timezone.now(), "current": current}


@register.inclusion_tag("tournaments/lists.html#honours")
def honours(player: User, user: User) -> dict[str, Any]:
    """Lists a player's latest wins. Only a reader who may see a tournament is told its name."""
    return {"user": user, "wins": listings.wins_of(player, user)}


@register.simple_tag
def tournament_round(match: Match, user: User) -> Round | None:
    return access.round_of_match(match.pk, user.pk) if match.is_in_tournament else None


@register.simple_tag
def time_left(moment: datetime | None) -> str:
    """Renders a countdown, or "" once the time has come. `time_left.js` keeps it going."""
    if moment is None or (left := moment - timezone.now()) <= timedelta():
        return ""
    markup = '<time-left data-seconds="{}">{}</time-left>'
    return format_html(markup, ceil(left.total_seconds()), short_time_until(moment))


@register.filter
def short_time_until(moment: datetime) -> str:
    return short_duration(max(moment - timezone.now(), MINUTE))


@register.filter
def in_words_rounded_up(length: timedelta) -> str:
    return in_words(length, ceil)


@register.filter
def names_of(people: Iterable[User]) -> str:
    return all_of(map(str, people))


@register.filter
def places_before(correction: Ruling) -> list[tuple[PairingSeat, int | None]]:
    seats = correction.pairing.seats.all() if correction.pairing else ()
    return list(zip(seats, correction.places_before, strict=False))
