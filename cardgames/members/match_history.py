"""Lists the matches on a player's profile, leaving out what the viewer may not see."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import Count, Prefetch, Q, QuerySet

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.models import User
from cardgames.matches.bots.ladder import best_beaten, strongest
from cardgames.matches.bots.opponents import Opponent
from cardgames.matches.models import Match, Seat
from cardgames.matches.seat_names import seat_names
from cardgames.ratings.models import RatingChange
from games import registry
from games.engine.game import AnyGame

MAX_RECENT = 10
PAGE_SIZE = 20


@dataclass(frozen=True)
class HistoryRow:
    """One match in a player's history."""

    match: Match
    place: int | None
    others: list[str]
    bot: str
    """The level of the strongest bot among them, or "" if they are all people."""
    url: str
    """Empty for a by-link match that the viewer did not play: its address would let them in."""
    rating_change: RatingChange | None
    has_viewer: bool
    """Whether the viewer played in it, and so may see its review."""


@dataclass(frozen=True)
class GameTotals:
    game: AnyGame
    played: int
    won: int
    best_beaten: Opponent | None


def recent_matches(player: User, viewer: User) -> list[HistoryRow]:
    return _history_rows(_match_ids(player, viewer)[:MAX_RECENT], player, viewer)


def history(
    player: User, viewer: User, slug: str, page_number: str | None
) -> tuple[Page[str], list[HistoryRow]]:
    """Returns one page of the player's matches, of all games if `slug` is empty.

    An invalid page number gives the nearest page.
    """
    ids = _match_ids(player, viewer)
    page = Paginator(ids.filter(slug=slug) if slug else ids, PAGE_SIZE).get_page(page_number)
    return page, _history_rows(page, player, viewer)


def game_totals(player: User, viewer: User) -> list[GameTotals]:
    """Counts the player's matches and wins in each game. Only the player sees sealed ones."""
    seats = Seat.objects.filter(user=player, place__isnull=False)
    if player != viewer:
        seats = seats.filter(match__is_sealed=False)
    placed = seats.values_list("match__slug")
    rows = placed.annotate(played=Count("pk"), won=Count("pk", filter=Q(place=1))).order_by()
    counts = {slug: (played, won) for slug, played, won in rows}
    beaten = best_beaten(player.pk, with_sealed=player == viewer)
    return [
        GameTotals(game, *counts.get(game.slug, (0, 0)), beaten.get(game.slug))
        for game in registry.current()
    ]


def _match_ids(player: User, viewer: User) -> QuerySet[Match, str]:
    """Returns the ids, latest first. Only ids are sorted, since there may be thousands."""
    matches = Match.objects.filter(seats__user=player)
    if player != viewer:
        matches = matches.filter(is_sealed=False)
        if blocked := blocked_ids(viewer.pk):
            matches = matches.exclude(seats__user__in=blocked)
    return matches.order_by("-moved_at", "pk").values_list("pk", flat=True)


def _history_rows(match_ids: Iterable[str], player: User, viewer: User) -> list[HistoryRow]:
    ids = list(match_ids)
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    listed = Match.objects.without_secrets().prefetch_related(seats)
    matches = listed.in_bulk(ids)
    changes = {each.match_id: each for each in player.rating_changes.filter(match_id__in=ids)}
    return [_history_row(matches[pk], player, viewer, changes.get(pk)) for pk in ids]


def _history_row(
    match: Match, player: User, viewer: User, rating_change: RatingChange | None
) -> HistoryRow:
    seats = list(match.seats.all())
    named = zip(seats, seat_names(match.slug, seats), strict=True)
    has_viewer = any(seat.user_id == viewer.pk for seat in seats)
    return HistoryRow(
        match=match,
        place=next(seat.place for seat in seats if seat.user_id == player.pk),
        others=[name for seat, name in named if seat.user_id != player.pk],
        bot=strongest(seat.bot for seat in seats if seat.user_id is None) or "",
        url=match.get_absolute_url() if match.is_public or has_viewer else "",
        rating_change=rating_change,
        has_viewer=has_viewer,
    )
