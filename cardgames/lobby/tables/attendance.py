"""Tracks in the cache who has a table's page open, so that no live match starts without them."""

from django.core.cache import cache

from cardgames.accounts.models import User
from cardgames.lobby.models import Table

# The page fetches itself every 20 seconds, which a browser slows to 60 in a background tab.
PRESENT_SECONDS = 75


def mark_present(table: Table, user_id: int) -> bool:
    """Records that the user has the page open. Returns whether they had been absent."""
    key = _key(table, user_id)
    was_away = not cache.get(key)
    cache.set(key, True, PRESENT_SECONDS)
    return was_away


def mark_absent(table: Table, user_id: int) -> None:
    cache.delete(_key(table, user_id))


def is_needed(table: Table) -> bool:
    """Whether everyone must be present to start: the clock is live, and several people sit.

    A match with only one person in it has no clock.
    """
    return table.is_live and sum(not seat.bot for seat in table.seats.all()) > 1


def absent(table: Table) -> list[User]:
    """Returns the seated people whose absence keeps the match from starting."""
    if not is_needed(table):
        return []
    people = {_key(table, seat.user.pk): seat.user for seat in table.seats.all() if seat.user}
    present = cache.get_many(people)
    return [user for key, user in people.items() if key not in present]


def _key(table: Table, user_id: int) -> str:
    return f"present.{table.pk}.{user_id}"
