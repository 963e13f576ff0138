"""Says which level of bot a win has beaten, which comes next, and which was played last.

A win counts if its person was the only one at the table, played the match to its end, and came
first alone. It beats the strongest bot there.
"""

from collections.abc import Iterable, Sequence

from django.db.models import Exists, OuterRef, Q, Subquery

from cardgames.matches.bots.levels import Level
from cardgames.matches.bots.opponents import Opponent, opponent_at
from cardgames.matches.models import Match, Seat, has_several_people

MATCHES_REMEMBERED = 50


def strongest(levels: Iterable[str]) -> Level | None:
    found = set(levels)
    return next((level for level in reversed(Level) if level in found), None)


def next_opponent(match: Match, seats: Sequence[Seat], winner: Seat) -> Opponent | None:
    """Whom the sole winner of a match may take on next, if the win counts and a level is left."""
    if match.ended != Match.Ended.PLAYED or match.is_sealed or has_several_people(seats):
        return None
    if winner.is_played_by_bot:
        return None
    levels, beaten = list(Level), strongest(seat.bot for seat in seats)
    above = levels[levels.index(beaten) + 1 :] if beaten else []
    return opponent_at(match.slug, above[0]) if above else None


def best_beaten(user_id: int, *, with_sealed: bool = False) -> dict[str, Opponent]:
    """The strongest bot that a person has beaten with no hint, by the slug of each game."""
    unsealed = {} if with_sealed else {"is_sealed": False}
    wins = Seat.objects.of_user(user_id, ended=Match.Ended.PLAYED, **unsealed)
    others = Seat.objects.filter(match=OuterRef("match")).exclude(pk=OuterRef("pk"))
    is_alone = ~Exists(others.filter(Q(user__isnull=False) | Q(place=1)))
    counted = wins.played_by_people().filter(is_alone, place=1, hints_used=0)
    beaten = set(counted.values_list("match__slug", "match__seats__bot").order_by().distinct())
    return {
        slug: opponent_at(slug, level) for level in Level for slug, bot in beaten if bot == level
    }


def last_levels(user_id: int) -> dict[str, str]:
    """The level that a person last played against, by the slug of each game that they have lately.

    A daily deal does not count, since its level was not their choice.
    """
    bots = Seat.objects.filter(match=OuterRef("match"), user=None).values("bot")
    seats = Seat.objects.of_user(user_id, occasion="").annotate(level=Subquery(bots[:1]))
    latest = seats.order_by("-pk").values_list("match__slug", "level")[:MATCHES_REMEMBERED]
    return {slug: level for slug, level in reversed(list(latest)) if level}
