"""Matches for staff, who play too: while one runs, they see no more of it than a spectator."""

from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from cardgames.common.admin import ReadOnly
from cardgames.matches.models import Match, Move, Seat
from cardgames.matches.names import seat_names

HIDDEN = _("Hidden until the match ends")


class SeatInline(ReadOnly, admin.TabularInline[Seat, Match]):
    model = Seat
    fields = ["number", "user", "bot", "to_move", "place"]


@admin.register(Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin[Match]):
    list_display = ["id", "slug", "players", "last_move", "ended", "started_at", "moved_at"]
    list_filter = ["ended", "slug"]
    search_fields = ["=id", "seats__user__username"]
    ordering = ["-started_at"]
    inlines = [SeatInline]
    fields = [
        "id",
        "slug",
        "version",
        "is_public",
        "started_at",
        "moved_at",
        "ended",
        "moves_link",
        "seed_hash",
        "revealed_seed",
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        seats = Prefetch("seats", Seat.objects.select_related("user"))
        return super().get_queryset(request).defer("snapshot").prefetch_related(seats)

    @admin.display(description=_("players"))
    def players(self, match: Match) -> str:
        return ", ".join(seat_names([seat.user for seat in match.seats.all()]))

    @admin.display(description=_("moves"))
    def moves_link(self, match: Match) -> str:
        moves = reverse("admin:matches_move_changelist", query={"q": match.pk})
        return format_html('<a href="{}">{}</a>', moves, match.last_move)

    @admin.display(description=_("seed"))
    def revealed_seed(self, match: Match) -> str:
        return match.seed if match.ended else str(HIDDEN)


@admin.register(Move)
class MoveAdmin(ReadOnly, admin.ModelAdmin[Move]):
    list_display = ["match", "number", "seat", "revealed_action", "revealed_cause", "made_at"]
    list_select_related = ["match"]
    search_fields = ["=match__id", "match__seats__user__username"]
    search_help_text = _("A match's id or a player's name.")
    ordering = ["-id"]
    fields = ["match", "number", "seat", "revealed_action", "revealed_cause", "made_at"]

    @admin.display(description=_("action"))
    def revealed_action(self, move: Move) -> str:
        return move.action if move.match.ended else str(HIDDEN)

    @admin.display(description=_("made by"))
    def revealed_cause(self, move: Move) -> str:
        return move.get_cause_display() if move.match.ended else str(HIDDEN)
