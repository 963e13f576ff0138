"""A player's profile, and the choice of a game to challenge them to."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.friendships import Tie
from cardgames.accounts.models import User
from cardgames.common import nudges
from cardgames.common.requests import go_to, is_htmx
from cardgames.members import careers, people
from cardgames.members.notices import about
from cardgames.notifications.notices import mark_read
from games import registry


@require_safe
@never_cache
@with_user
def profile(request: HttpRequest, user: User, name: str) -> HttpResponse:
    person = people.person_named(name, user)
    if person is None:
        return go_to(request, request.path) if is_htmx(request) else no_such_player(request)
    context = {
        "person": person,
        "player": person.user,
        "games": registry.current(),
        "nudges": nudges.socket_path(nudges.home_topic(user.pk)),
    }
    if is_htmx(request):
        return render(request, "members/profile.html#live", context)
    mark_read(user.pk, about(person.user))
    if person.tie != Tie.BLOCKED:
        context["tallies"] = careers.tallies(person.user)
        context["appearances"] = careers.recent_matches(person.user, user)
    return render(request, "members/profile.html", context)


@require_safe
@with_user
def challenge(request: HttpRequest, user: User, name: str) -> HttpResponse:
    person = people.person_named(name, user)
    if person is None:
        return no_such_player(request)
    if person.tie != Tie.FRIEND:
        return redirect("profile", person.user.username)
    context = {"player": person.user, "games": registry.current()}
    return render(request, "members/challenge.html", context)


def no_such_player(request: HttpRequest) -> HttpResponse:
    return render(request, "members/no_such_player.html", status=404)
