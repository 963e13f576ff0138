from django.contrib import admin

from cardgames.common.admin import ReadOnly
from cardgames.lobby.models import Invitation, Table, TableSeat


class TableSeatInline(ReadOnly, admin.TabularInline[TableSeat, Table]):
    model = TableSeat
    fields = ["user", "bot"]


class InvitationInline(ReadOnly, admin.TabularInline[Invitation, Table]):
    model = Invitation
    fields = ["user", "sent_at"]


@admin.register(Table)
class TableAdmin(ReadOnly, admin.ModelAdmin[Table]):
    list_display = ["id", "slug", "host", "most_seats", "is_public", "status", "opened_at"]
    list_filter = ["status", "slug", "is_public"]
    list_select_related = ["host"]
    search_fields = ["=id", "seats__user__username"]
    ordering = ["-opened_at"]
    inlines = [TableSeatInline, InvitationInline]
    exclude = ["token"]
