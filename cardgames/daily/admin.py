"""The admin's read-only list of deals. It never reads a deal's seed or setup."""

from datetime import datetime

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.common.admin.long_lists import GameColumn, GameFilter, LongList
from cardgames.common.admin.read_only import ReadOnly
from cardgames.common.admin.search import ListSearch
from cardgames.common.text_search import has_word
from cardgames.daily import days
from cardgames.daily.models import Deal
from cardgames.matches.bots.levels import Level


@admin.register(Deal)
class DealAdmin(ReadOnly, GameColumn, LongList, ListSearch, admin.ModelAdmin[Deal]):
    list_display = ["opened_at", "shown_game", "version", "level", "is_practice", "is_sealed"]
    list_filter = [GameFilter]
    ordering = ["-day", "slug"]
    sortable_by = ()
    fields = ["day", "shown_game", "version", "level", "is_practice", "is_sealed", "tries_started"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deal]:
        return super().get_queryset(request).defer("seed", "setup")

    @admin.display(description=_("opened"))
    def opened_at(self, deal: Deal) -> datetime:
        return days.start_of(deal.day)

    def found_by(self, word: str) -> Q:
        return Q(bot__in=[level for level in Level if has_word(level.label, word)])

    @admin.display(description=_("bot"))
    def level(self, deal: Deal) -> str:
        return str(dict(Level.choices).get(deal.bot, deal.bot))

    @admin.display(description=pgettext_lazy("at a daily deal", "tries"))
    def tries_started(self, deal: Deal) -> int:
        return deal.tries.count()
