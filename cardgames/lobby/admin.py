from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User
from cardgames.common.admin import ReadOnly
from cardgames.common.admin_lists import GameFilter, LongList
from cardgames.lobby.models import Invitation, Table, TableSeat


class TableSeatInline(ReadOnly, admin.TabularInline[TableSeat, Table]):
    model = TableSeat
    fields = ["user", "bot"]


class InvitationInline(ReadOnly, admin.TabularInline[Invitation, Table]):
    model = Invitation
    fields = ["user", "sent_at"]


@admin.register(Table)
class TableAdmin(ReadOnly, LongList, admin.ModelAdmin[Table]):
    list_display = ["id", "slug", "host", "most_seats", "is_public", "status", "opened_at"]
    list_filter = ["status", GameFilter, "is_public", "is_rated"]
    list_select_related = ["host"]
    search_fields = ["id"]
    search_help_text = _("A table’s id, or a player’s whole name.")
    sortable_by = ["opened_at"]
    ordering = ["-opened_at"]
    inlines = [TableSeatInline, InvitationInline]
    exclude = ["token"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Table], search_term: str
    ) -> tuple[QuerySet[Table], bool]:
        """Exact searches, which an index answers."""
        if not (term := search_term.strip()):
            return queryset, False
        sat_at = TableSeat.objects.filter(user__in=User.objects.named_like(term)).values("table")
        return queryset.filter(Q(pk=term.lower()) | Q(pk__in=sat_at)), False
