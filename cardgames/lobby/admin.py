"""The admin's read-only pages for tables."""

from django.contrib import admin

from cardgames.common.admin.long_lists import GameFilter, LongList
from cardgames.common.admin.read_only import ReadOnly
from cardgames.common.admin.search import ListSearch
from cardgames.lobby.models import Invitation, Table, TableSeat


class TableSeatInline(ReadOnly, admin.TabularInline[TableSeat, Table]):
    model = TableSeat
    fields = ["user", "bot"]


class InvitationInline(ReadOnly, admin.TabularInline[Invitation, Table]):
    model = Invitation
    fields = ["user", "sent_at"]


@admin.register(Table)
class TableAdmin(ReadOnly, LongList, ListSearch, admin.ModelAdmin[Table]):
    list_display = ["id", "slug", "host", "most_seats", "is_public", "status", "opened_at"]
    list_filter = ["status", GameFilter, "is_public", "is_rated"]
    list_select_related = ["host"]
    search_fields = ["seats__user"]
    sortable_by = ["opened_at"]
    ordering = ["-opened_at"]
    inlines = [TableSeatInline, InvitationInline]
    exclude = ["token"]
