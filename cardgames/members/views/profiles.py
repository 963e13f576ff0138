"""The views of a player's profile, their match history, and challenging them to a game."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from cardgames.accounts.friendships import Relationship
from cardgames.accounts.models import User
from cardgames.common.requests import is_htmx, redirect_page
from cardgames.members import head_to_head, match_history
from cardgames.members.notices import person_subject
from cardgames.members.people import Person, may_challenge
from cardgames.members.views.decorators import with_person
from cardgames.notifications.notify import mark_read
from cardgames.ratings.charts import charts_of
from cardgames.realtime import nudges
from games import registry


@require_safe
@with_person
def profile(request: HttpRequest, user: User, person: Person) -> HttpResponse:
    context = {
        "person": person,
        "may_challenge": may_challenge(user, person),
        "player": person.user,
        "games": registry.current(),
        "nudges": nudges.socket_path(nudges.profile_topic(person.user.pk)),
    }
    if is_htmx(request):
        return render(request, "members/profile.html#live", context)
    mark_read(user.pk, person_subject(person.user))
    if person.relationship != Relationship.BLOCKED:
        context |= _history_context(person.user, user)
    return render(request, "members/profile.html", context)


@require_safe
@with_person
def history(request: HttpRequest, user: User, person: Person) -> HttpResponse:
    if person.relationship == Relationship.BLOCKED:
        return redirect_page(request, reverse("profile", args=[person.user.username]))
    games, slug = registry.current(), request.GET.get("game", "")
    if slug and slug not in {game.slug for game in games}:
        raise Http404
    page, history_rows = match_history.history(person.user, user, slug, request.GET.get("page"))
    context = {"player": person.user, "games": games, "slug": slug, "page": page}
    return render(request, "members/history.html", context | {"history_rows": history_rows})


@require_safe
@with_person
def challenge(request: HttpRequest, user: User, person: Person) -> HttpResponse:
    if not may_challenge(user, person):
        return redirect("profile", person.user.username)
    context = {"player": person.user, "games": registry.current(), "club": request.GET.get("club")}
    return render(request, "members/challenge.html", context)


def _history_context(player: User, viewer: User) -> dict[str, Any]:
    return {
        "game_totals": match_history.game_totals(player, viewer),
        "charts": charts_of(player),
        "rivals": head_to_head.most_frequent(viewer) if player == viewer else [],
        "head_to_head": [] if player == viewer else head_to_head.against(viewer, player),
        "history_rows": match_history.recent_matches(player, viewer),
    }
