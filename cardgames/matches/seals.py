"""Sealed matches: the chance of their bots, and lifting the seal. `Match` says what it hides."""

from django.db.models import QuerySet

from cardgames.matches.models import Match
from games.engine.chance import seed_from


def bot_seed(match: Match) -> str:
    """The seed of a bot's next move, so that on one deal the same moves get the same replies.

    It is a hash, so nothing that the bot does with it tells of the match's own seed.
    """
    return seed_from(f"bot:{match.seed}:{match.last_move}")


def unseal(matches: QuerySet[Match]) -> None:
    """Lifts the seal. Call it only when no match with their seed is running, or can be started."""
    matches.update(is_sealed=False)
