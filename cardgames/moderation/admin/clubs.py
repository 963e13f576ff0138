"""The admin pages for clubs and tournaments.

Staff play too, so no list, page or search has a link's token, a seed, a deck or a standing order.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, TypeVar

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.common.admin.long_lists import GameFilter, LongList
from cardgames.common.requests import post_data
from cardgames.moderation import texts
from cardgames.moderation.admin.cases import CaseAdmin, staff_of
from cardgames.moderation.admin.forms import END, PlaceForm
from cardgames.moderation.staff import club_actions, conflicts_of_interest
from cardgames.tournaments.models import Pairing, Tournament
from games import registry

Place = TypeVar("Place", Club, Tournament)
MAX_TOURNAMENTS_SHOWN = 20
MAX_MATCHES_SHOWN = 64


class PlaceAdmin(LongList, CaseAdmin[Place]):
    """A page of facts, with a button to remove each text and one to end the whole thing."""

    template: ClassVar[str]
    ended_message: ClassVar[Any]

    def facts(self, place: Place) -> dict[str, Any]:
        """Returns the template's context."""
        raise NotImplementedError

    def end(self, staff: User, place: Place, reason: str) -> None:
        raise NotImplementedError

    @admin.display(description=_("name"), ordering="name")
    def shown_name(self, place: Place) -> str:
        return str(place)

    def case_view(self, request: HttpRequest, case: Place) -> HttpResponse:
        staff = staff_of(request)
        removable = [text for text in texts.in_place(case) if text.is_removable]
        form = PlaceForm(removable, post_data(request))
        if form.is_valid():
            act, done = self._decision(staff, case, form)
            return self.run_decision(request, act, str(done), then=request.path)
        context = {"place": case, "texts": removable, "form": form, **self.facts(case)}
        recusal = conflicts_of_interest.in_place(staff, case)
        return self.render_case(
            request, self.template, None, title=str(case), recusal=recusal, **context
        )

    def _decision(
        self, staff: User, place: Place, form: PlaceForm
    ) -> tuple[Callable[[], None], Any]:
        decision, reason = form.cleaned_data["decision"], form.cleaned_data["reason"]
        if decision == END:
            return partial(self.end, staff, place, reason), self.ended_message
        act = partial(club_actions.remove_text, staff, form.texts[decision], reason)
        return act, _("The words are removed, and those whom it affects are told.")


class ClosedFilter(admin.SimpleListFilter):
    title = _("state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("active", pgettext("club", "Active")), ("closed", pgettext("club", "Closed"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> QuerySet[Club]:
        is_active = {"active": True, "closed": False}.get(self.value() or "")
        return queryset if is_active is None else queryset.filter(closed_at__isnull=is_active)


@admin.register(Club)
class ClubAdmin(PlaceAdmin[Club]):
    list_display = ("shown_name", "id", "named_by", "founded_at", "closed_at")
    list_filter = (ClosedFilter,)
    list_select_related = ("named_by",)
    search_fields = ("name", "memberships__user")
    search_help_text = _("A club’s name or id, or the name of any of its members.")
    ordering = ("-founded_at",)
    sortable_by = ("shown_name", "founded_at")
    template = "club"
    ended_message = _("The club is closed, and its members are told.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return super().get_queryset(request).defer("token")

    def facts(self, place: Club) -> dict[str, Any]:
        latest = place.tournaments.only("name", "club", "status", "starts_at")
        return {
            "members": place.memberships.select_related("user").order_by("-is_organiser", "pk"),
            "tournaments": latest.order_by("-starts_at")[:MAX_TOURNAMENTS_SHOWN],
        }

    def end(self, staff: User, place: Club, reason: str) -> None:
        club_actions.close_club(staff, place, reason)


@admin.register(Tournament)
class TournamentAdmin(PlaceAdmin[Tournament]):
    list_display = ("shown_name", "id", "slug", "format", "in_club", "organiser", "status")
    list_filter = ("status", GameFilter, "format", "is_rated")
    list_select_related = ("club", "organiser")
    search_fields = ("name", "club__name", "entries__user")
    search_help_text = _("Any names, words or whole ids in the list, or the name of any entrant.")
    ordering = ("-starts_at",)
    sortable_by = ("shown_name",)
    template = "tournament"
    ended_message = _("The tournament is cancelled, and its players are told.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tournament]:
        return super().get_queryset(request).defer("token", "seed", "schedule")

    @admin.display(description=_("club"))
    def in_club(self, tournament: Tournament) -> str | None:
        return str(tournament.club) if tournament.club else None

    def facts(self, place: Tournament) -> dict[str, Any]:
        entries = place.entries.defer("deck", "deck_name", "standing_order")
        names = {game.slug: game.name for game in registry.current()}
        dealt = Pairing.objects.filter(round__tournament=place).exclude(match=None)
        latest = dealt.select_related("round").order_by("-round__number", "number")
        return {
            "game_name": names.get(place.slug, place.slug),
            "entries": entries.select_related("user"),
            "rulings": place.rulings.select_related("made_by"),
            "pairings": latest[:MAX_MATCHES_SHOWN],
        }

    def end(self, staff: User, place: Tournament, reason: str) -> None:
        club_actions.cancel_tournament(staff, place, reason)
