"""Whether a host has their table open, so that a live clock never starts behind their back."""

from django.core.cache import cache

from cardgames.lobby.models import Table

# The table's page fetches itself more often than this while it is in view.
PRESENT_SECONDS = 45


def note_host_present(table: Table) -> None:
    cache.set(_key(table), True, PRESENT_SECONDS)


def is_host_present(table: Table) -> bool:
    return bool(cache.get(_key(table)))


def _key(table: Table) -> str:
    return f"host-present.{table.pk}"
