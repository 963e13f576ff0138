"""The admin's read-only list of decks."""

from django.contrib import admin

from cardgames.common.admin.long_lists import GameColumn, GameFilter, LongList
from cardgames.common.admin.read_only import ReadOnly
from cardgames.common.admin.search import ListSearch
from cardgames.decks.models import Deck


@admin.register(Deck)
class DeckAdmin(ReadOnly, GameColumn, LongList, ListSearch, admin.ModelAdmin[Deck]):
    """Hides each deck's cards and its name, which may reveal them, since staff play too."""

    list_display = ["id", "owner", "shown_game", "changed_at"]
    fields = ["id", "owner", "shown_game", "changed_at"]
    list_filter = [GameFilter]
    list_select_related = ["owner"]
