from django.contrib import admin
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User
from cardgames.common.admin import ReadOnly
from cardgames.common.admin_lists import ExactSearch, GameFilter, LongList
from cardgames.lobby.models import Invitation, Table, TableSeat


class TableSeatInline(ReadOnly, admin.TabularInline[TableSeat, Table]):
    model = TableSeat
    fields = ["user", "bot"]


class InvitationInline(ReadOnly, admin.TabularInline[Invitation, Table]):
    model = Invitation
    fields = ["user", "sent_at"]


@admin.register(Table)
class TableAdmin(ReadOnly, LongList, ExactSearch, admin.ModelAdmin[Table]):
    list_display = ["id", "slug", "host", "most_seats", "is_public", "status", "opened_at"]
    list_filter = ["status", GameFilter, "is_public", "is_rated"]
    list_select_related = ["host"]
    search_fields = ["id"]
    search_help_text = _("A table’s id, or a player’s whole name.")
    sortable_by = ["opened_at"]
    ordering = ["-opened_at"]
    inlines = [TableSeatInline, InvitationInline]
    exclude = ["token"]

    def found_by(self, term: str) -> Q:
        sat_at = TableSeat.objects.filter(user__in=User.objects.named_like(term)).values("table")
        return Q(pk=term.lower()) | Q(pk__in=sat_at)
