"""The admin's read-only lists of ratings and their changes."""

from django.contrib import admin

from cardgames.common.admin.long_lists import CappedPaginator, GameColumn, GameFilter, LongList
from cardgames.common.admin.read_only import ReadOnly
from cardgames.common.admin.search import ListSearch
from cardgames.ratings.models import Rating, RatingChange


@admin.register(Rating)
class RatingAdmin(ReadOnly, GameColumn, LongList, ListSearch, admin.ModelAdmin[Rating]):
    list_display = ["user", "shown_game", "points", "played"]
    list_filter = [GameFilter]
    list_select_related = ["user"]
    ordering = ["slug", "-points"]
    fields = ["user", "shown_game", "mu", "sigma", "points", "played"]


@admin.register(RatingChange)
class RatingChangeAdmin(ReadOnly, GameColumn, LongList, ListSearch, admin.ModelAdmin[RatingChange]):
    list_display = ["made_at", "user", "shown_game", "match_id", "place", "before", "after"]
    list_filter = [GameFilter]
    list_select_related = ["user"]
    sortable_by = ()
    ordering = ["-pk"]
    paginator = CappedPaginator
