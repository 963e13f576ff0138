"""The parts that tournaments add to other apps' pages: a club, home, a profile and a match."""

from datetime import datetime, timedelta
from math import ceil
from typing import Any

from django import template
from django.db.models import Count, Exists, F, OuterRef, Q, Subquery
from django.utils import timezone
from django.utils.html import format_html

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.matches.models import Match
from cardgames.matches.timing.countdowns import short_duration
from cardgames.tournaments import access
from cardgames.tournaments.forms.presets import PRESETS
from cardgames.tournaments.models import (
    Entry,
    PairingSeat,
    Round,
    Ruling,
    Tournament,
    TournamentQuerySet,
)
from cardgames.tournaments.page.durations import MINUTE
from games import registry

register = template.Library()

MAX_LISTED = 20
MAX_PAST_LISTED = 5
MAX_HONOURS = 12


@register.inclusion_tag("tournaments/lists.html#club")
def club_tournaments(club: Club, user: User, is_organiser: bool) -> dict[str, Any]:
    listed = _for_rows(Tournament.objects.filter(club=club), user)
    past = list(
        listed.filter(status=Tournament.Status.ENDED).order_by("-ended_at")[:MAX_PAST_LISTED]
    )
    return {
        "club": club,
        "user": user,
        "now": timezone.now(),
        "is_organiser": is_organiser,
        "presets": PRESETS.values(),
        "current": listed.unfinished().order_by("starts_at")[:MAX_LISTED],
        "past": _with_winners(past),
    }


@register.inclusion_tag("tournaments/lists.html#home")
def my_tournaments(user: User) -> dict[str, Any]:
    """Lists those that are open or running, and that the user organises, has entered or could."""
    mine = (
        Q(pk__in=Entry.objects.filter(user=user).values("tournament"))
        | Q(pk__in=user.organised_tournaments.values("pk"))
        | Q(pk__in=Tournament.objects.filter(club__memberships__user=user).values("pk"))
    )
    found = _for_rows(access.visible_to(user.pk).unfinished().filter(mine), user)
    current = found.order_by("starts_at")[:MAX_LISTED]
    return {"user": user, "now": timezone.now(), "current": current}


@register.inclusion_tag("tournaments/lists.html#honours")
def honours(player: User, user: User) -> dict[str, Any]:
    """Lists a player's latest wins. Only a reader who may see a tournament is told its name."""
    wins = player.tournament_entries.filter(
        rank=1, tournament__status=Tournament.Status.ENDED, tournament__slug__in=_slugs()
    )
    is_seen = Exists(access.visible_to(user.pk).filter(pk=OuterRef("tournament")))
    players = Count("tournament__entries__seed")
    wins = wins.select_related("tournament").annotate(is_seen=is_seen, players=players)
    return {"user": user, "wins": wins.order_by("-tournament__ended_at")[:MAX_HONOURS]}


@register.simple_tag
def tournament_round(match: Match, user: User) -> Round | None:
    return access.round_of_match(match.pk, user.pk) if match.is_in_tournament else None


@register.simple_tag
def time_left(moment: datetime | None) -> str:
    """Renders a countdown, or "" once the time has come. `time_left.js` keeps it going."""
    if moment is None or (left := moment - timezone.now()) <= timedelta():
        return ""
    markup = '<time-left data-seconds="{}">{}</time-left>'
    return format_html(markup, ceil(left.total_seconds()), short_duration(max(left, MINUTE)))


@register.filter
def places_before(correction: Ruling) -> list[tuple[PairingSeat, int | None]]:
    seats = correction.pairing.seats.all() if correction.pairing else ()
    return list(zip(seats, correction.places_before, strict=False))


def _slugs() -> list[str]:
    return [game.slug for game in registry.current()]


def _for_rows(tournaments: TournamentQuerySet, user: User) -> TournamentQuerySet:
    own = Entry.objects.filter(tournament=OuterRef("pk"), user=user, withdrawal="")
    latest = Round.objects.filter(tournament=OuterRef("pk")).order_by("-number")
    return (
        tournaments.filter(slug__in=_slugs())
        .defer("schedule")
        .annotate(
            players=Count("entries", filter=Q(entries__withdrawal="")),
            has_entered=Exists(own),
            is_checked_in=Exists(own.filter(is_checked_in=True)),
            round_number=Subquery(latest.values("number")[:1]),
            deadline=Subquery(latest.values("ends_at")[:1]),
            club_name=F("club__name"),
        )
    )


def _with_winners(tournaments: list[Tournament]) -> list[tuple[Tournament, list[User]]]:
    winners = list(Entry.objects.filter(tournament__in=tournaments, rank=1).select_related("user"))
    return [
        (each, [entry.user for entry in winners if entry.tournament_id == each.pk])
        for each in tournaments
    ]
