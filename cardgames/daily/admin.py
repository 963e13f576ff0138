"""The admin's read-only list of deals. It never reads a deal's seed or setup."""

from datetime import datetime

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from cardgames.common.admin.long_lists import GameFilter, LongList
from cardgames.common.admin.read_only import ReadOnly
from cardgames.common.admin.search import ListSearch
from cardgames.daily import days
from cardgames.daily.models import Deal


@admin.register(Deal)
class DealAdmin(ReadOnly, LongList, ListSearch, admin.ModelAdmin[Deal]):
    list_display = ["opened_at", "slug", "version", "bot", "is_practice", "is_sealed"]
    list_filter = [GameFilter]
    ordering = ["-day", "slug"]
    sortable_by = ()
    fields = ["day", "slug", "version", "bot", "is_practice", "is_sealed", "tries_started"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deal]:
        return super().get_queryset(request).defer("seed", "setup")

    @admin.display(description=_("opened"))
    def opened_at(self, deal: Deal) -> datetime:
        return days.start_of(deal.day)

    @admin.display(description=_("tries"))
    def tries_started(self, deal: Deal) -> int:
        return deal.tries.count()
