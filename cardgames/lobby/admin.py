"""The admin's read-only pages for tables."""

from django.contrib import admin
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cardgames.common.admin.long_lists import GameColumn, GameFilter, LongList, game_names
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
class TableAdmin(ReadOnly, GameColumn, LongList, ListSearch, admin.ModelAdmin[Table]):
    list_display = ["id", "shown_game", "host", "most_seats", "is_public", "status", "opened_at"]
    list_filter = ["status", GameFilter, "is_public", "is_rated"]
    list_select_related = ["host"]
    search_fields = ["slug", "seats__user"]
    sortable_by = ["opened_at"]
    ordering = ["-opened_at"]
    inlines = [TableSeatInline, InvitationInline]
    fields = [
        *("shown_game", "host", "most_seats", "shown_options", "clock", "is_public", "club"),
        *("is_rated", "status", "match", "rematch_of", "room", "opened_at", "touched_at"),
    ]

    @admin.display(description=_("options"))
    def shown_options(self, table: Table) -> str:
        options = table.chosen_options if table.slug in game_names() else []
        labels = ", ".join(gettext(option.label) for option in options)
        return labels or self.get_empty_value_display()
