"""The matches on a profile, as one reader may know of them."""

from dataclasses import dataclass

from django.db.models import Count, Prefetch, Q

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.models import User
from cardgames.matches.models import Match, Seat
from cardgames.matches.names import seat_names
from games import registry
from games.engine.game import AnyGame

MOST_RECENT = 10


@dataclass(frozen=True)
class Appearance:
    match: Match
    place: int | None
    others: list[str]
    url: str
    """Empty for a by-link match that the reader did not play: its address would let them in."""


@dataclass(frozen=True)
class Tally:
    game: AnyGame
    played: int
    won: int


def recent_matches(player: User, reader: User) -> list[Appearance]:
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    matches = (
        Match.objects.filter(seats__user=player)
        .exclude(seats__user__in=blocked_ids(reader.pk) if player != reader else ())
        .defer("snapshot", "setup", "seed")
        .prefetch_related(seats)
        .order_by("-moved_at")
    )
    return [_appearance(match, player, reader) for match in matches[:MOST_RECENT]]


def tallies(player: User) -> list[Tally]:
    """For each game, the matches that ended with places."""
    placed = Seat.objects.filter(user=player, place__isnull=False).values_list("match__slug")
    rows = placed.annotate(played=Count("pk"), won=Count("pk", filter=Q(place=1))).order_by()
    counts = {slug: (played, won) for slug, played, won in rows}
    return [Tally(game, *counts.get(game.slug, (0, 0))) for game in registry.current()]


def _appearance(match: Match, player: User, reader: User) -> Appearance:
    seats = list(match.seats.all())
    named = zip(seats, seat_names([seat.user for seat in seats]), strict=True)
    may_open = match.is_public or any(seat.user_id == reader.pk for seat in seats)
    return Appearance(
        match=match,
        place=next(seat.place for seat in seats if seat.user_id == player.pk),
        others=[name for seat, name in named if seat.user_id != player.pk],
        url=match.get_absolute_url() if may_open else "",
    )
