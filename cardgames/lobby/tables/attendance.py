"""Who has a table's page open, so that a live clock never starts behind anyone's back."""

from django.core.cache import cache

from cardgames.accounts.models import User
from cardgames.lobby.models import Table
from cardgames.matches.timing.clocks import Clock

# The page fetches itself every 20 seconds, which a browser slows to 60 in a background tab.
PRESENT_SECONDS = 75


def mark_present(table: Table, user_id: int) -> bool:
    """Returns whether they had been away."""
    key = _key(table, user_id)
    was_away = not cache.get(key)
    cache.set(key, True, PRESENT_SECONDS)
    return was_away


def mark_absent(table: Table, user_id: int) -> None:
    cache.delete(_key(table, user_id))


def is_needed(table: Table) -> bool:
    """Whether its match would be live. One with a single person in it has no clock."""
    return table.clock == Clock.LIVE and sum(not seat.bot for seat in table.seats.all()) > 1


def absent(table: Table) -> list[User]:
    """The seated people without whom the match cannot start."""
    if not is_needed(table):
        return []
    people = {_key(table, seat.user.pk): seat.user for seat in table.seats.all() if seat.user}
    present = cache.get_many(people)
    return [user for key, user in people.items() if key not in present]


def _key(table: Table, user_id: int) -> str:
    return f"present.{table.pk}.{user_id}"
