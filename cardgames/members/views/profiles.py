"""A player's profile, their history, and the choice of a game to challenge them to."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from cardgames.accounts.friendships import Tie
from cardgames.accounts.models import User
from cardgames.common.requests import go_to, is_htmx
from cardgames.members import head_to_head, match_history
from cardgames.members.notices import about
from cardgames.members.people import Person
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
        "player": person.user,
        "games": registry.current(),
        "nudges": nudges.socket_path(nudges.profile_topic(person.user.pk)),
    }
    if is_htmx(request):
        return render(request, "members/profile.html#live", context)
    mark_read(user.pk, about(person.user))
    if person.tie != Tie.BLOCKED:
        context |= _career(person.user, user)
    return render(request, "members/profile.html", context)


@require_safe
@with_person
def history(request: HttpRequest, user: User, person: Person) -> HttpResponse:
    if person.tie == Tie.BLOCKED:
        return go_to(request, reverse("profile", args=[person.user.username]))
    games, slug = registry.current(), request.GET.get("game", "")
    if slug and slug not in {game.slug for game in games}:
        raise Http404
    page, appearances = match_history.history(person.user, user, slug, request.GET.get("page"))
    context = {"player": person.user, "games": games, "slug": slug, "page": page}
    return render(request, "members/history.html", context | {"appearances": appearances})


@require_safe
@with_person
def challenge(request: HttpRequest, user: User, person: Person) -> HttpResponse:
    if person.tie != Tie.FRIEND:
        return redirect("profile", person.user.username)
    context = {"player": person.user, "games": registry.current()}
    return render(request, "members/challenge.html", context)


def _career(player: User, reader: User) -> dict[str, Any]:
    return {
        "tallies": match_history.tallies(player),
        "charts": charts_of(player),
        "rivals": head_to_head.most_frequent(reader) if player == reader else [],
        "head_to_head": [] if player == reader else head_to_head.against(reader, player),
        "appearances": match_history.recent_matches(player, reader),
    }
