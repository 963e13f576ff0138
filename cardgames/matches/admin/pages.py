"""The admin's pages for matches and moves.

Staff play too, so while a match runs they see no more of it than a spectator does. While it is
sealed they see none of its moves.
"""

from typing import Any, cast

from django.contrib import admin
from django.db.models import Count, Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, pgettext_lazy

from cardgames.accounts.models import User
from cardgames.common.admin.long_lists import (
    MAX_COUNTED,
    CappedPaginator,
    GameColumn,
    GameFilter,
    LongList,
)
from cardgames.common.admin.read_only import ReadOnly
from cardgames.common.admin.search import NOTHING, ListSearch, found_in
from cardgames.matches.admin import actions
from cardgames.matches.admin.public_log import public_log
from cardgames.matches.admin.stuck_matches import stuck_matches
from cardgames.matches.bots.opponents import opponents_in
from cardgames.matches.models import Match, Move, Seat
from cardgames.matches.seat_names import seat_names
from games import registry

HIDDEN = _("Hidden until the match ends")
SEALED = _("Hidden until the seal is lifted")
MAX_MATCHES_SEARCHED = 1000


class StateFilter(admin.SimpleListFilter):
    title = _("state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [
            ("running", pgettext_lazy("state of a match", "Running")),
            ("stuck", pgettext_lazy("state of a match", "Stuck")),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        if self.value() == "stuck":
            return queryset & stuck_matches()
        return queryset.filter(ended="") if self.value() == "running" else queryset


@admin.register(Match)
class MatchAdmin(ReadOnly, GameColumn, LongList, ListSearch, admin.ModelAdmin[Match]):
    change_form_template = "matches/admin_match.html"
    list_display = ["id", "shown_game", "players", "last_move", "ended", "started_at", "moved_at"]
    list_filter = [StateFilter, "ended", GameFilter]
    search_fields = ["slug", "seats__user"]
    ordering = ["-started_at"]
    sortable_by = ["started_at"]
    fields = [
        "shown_game",
        "version",
        "clock",
        "is_public",
        "occasion",
        "is_sealed",
        "started_at",
        "moved_at",
        "moves_link",
        "ended",
        "shown_cancel_reason",
        "fingerprint",
        "revealed_seed",
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        seats = Prefetch("seats", Seat.objects.select_related("user"))
        return Match.objects.without_secrets().prefetch_related(seats)

    def found_by(self, word: str) -> Q:
        """Finds matches by a bot's name. A level's third name means 3 such bots or more."""
        for game in registry.current():
            for level, character in opponents_in(game.slug):
                names = [name.casefold() for name in character.translated_names]
                if word.casefold() in names:
                    bots = Seat.objects.filter(user=None, bot=level, match__slug=game.slug)
                    counts = bots.values("match").alias(count=Count("pk"))
                    before = names.index(word.casefold())
                    return Q(pk__in=counts.filter(count__gt=before))
        return NOTHING

    def get_urls(self) -> list[URLPattern]:
        view, hook = self.admin_site.admin_view(actions.act), {"conflict_in": self.conflict_in}
        act = path("<slug:match_id>/act/<slug:name>/", view, hook, "matches_match_act")
        return [act, *super().get_urls()]

    def conflict_in(self, match: Match, staff: User) -> str:
        """Returns this member of staff's conflict of interest in the match, or ""."""
        return str(_("You play in this match.")) if match.seats.filter(user=staff).exists() else ""

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context |= self.page_context(request, context["original"])
        return super().render_change_form(request, context, *args, **kwargs)

    def page_context(self, request: HttpRequest, match: Match) -> dict[str, Any]:
        seats = list(match.seats.all())
        names = seat_names(match.slug, seats)
        return {
            "title": f"{match.game_name}: {', '.join(names)}",
            "seats": list(zip(seats, names, strict=True)),
            "log": public_log(match, names),
            "objection": actions.objection(request, match, self.conflict_in),
            "protected_seats": actions.protected_seats(cast(User, request.user), match),
            "extensions": actions.EXTENSIONS,
        }

    @admin.display(description=_("players"))
    def players(self, match: Match) -> str:
        return ", ".join(seat_names(match.slug, list(match.seats.all())))

    @admin.display(description=_("moves"))
    def moves_link(self, match: Match) -> str:
        moves = reverse("admin:matches_move_changelist", query={"q": match.pk})
        return format_html('<a href="{}">{}</a>', moves, match.last_move)

    @admin.display(description=_("cancel reason"))
    def shown_cancel_reason(self, match: Match) -> str:
        return match.cancel_text or self.get_empty_value_display()

    @admin.display(description=_("seed hash"))
    def fingerprint(self, match: Match) -> str:
        try:
            return match.seed_hash
        except ValueError:
            return str(_("The seed is damaged."))

    @admin.display(description=_("seed"))
    def revealed_seed(self, match: Match) -> str:
        if match.is_revealed:
            return match.seed
        return str(SEALED if match.is_sealed else HIDDEN)


@admin.register(Move)
class MoveAdmin(ReadOnly, LongList, ListSearch, admin.ModelAdmin[Move]):
    list_display = ["match", "number", "seat", "revealed_action", "revealed_cause", "made_at"]
    paginator = CappedPaginator
    search_help_text = format_lazy(
        ngettext_lazy(
            "A match’s id, a player, or what the latest {most} move shows. The list stops there.",
            "A match’s id, a player, or what the latest {most} moves show. The list stops there.",
            MAX_COUNTED,
        ),
        most=MAX_COUNTED,
    )
    ordering = ["-id"]
    sortable_by = ()
    fields = ["match", "number", "seat", "revealed_action", "revealed_cause", "made_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Move]:
        unshown = ("events", "match__seed", "match__setup", "match__snapshot")
        moves = super().get_queryset(request).filter(match__is_sealed=False)
        return moves.select_related("match").defer(*unshown)

    def found_by(self, word: str) -> Q:
        # One letter is in most names, whose moves would take seconds to sort.
        seats = Seat.objects.filter(found_in(Seat, ["user"], word)).order_by("-pk")
        played = Q(match__in=seats.values("match")[:MAX_MATCHES_SEARCHED])
        # Actions and causes have no index, and are secret until their match ends.
        latest = Move.objects.order_by("-pk").values("pk")[:MAX_COUNTED]
        revealed = Move.objects.filter(pk__in=latest).exclude(match__ended="")
        return played | Q(pk__in=revealed.filter(found_in(Move, ["action", "cause"], word)))

    @admin.display(description=_("action"))
    def revealed_action(self, move: Move) -> str:
        return format_html("<code>{}</code>", move.action) if move.match.ended else str(HIDDEN)

    @admin.display(description=_("made by"))
    def revealed_cause(self, move: Move) -> str:
        return move.get_cause_display() if move.match.ended else str(HIDDEN)
