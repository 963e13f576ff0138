"""The decorator that looks up the player for the views under `/players/<name>/`."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.requests import is_htmx, redirect_page
from cardgames.members.people import Person, person_named


def with_person(
    view: Callable[[HttpRequest, User, Person], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Passes the view its logged-in user and the player named. Answers 404 if hidden or unknown."""

    @with_user
    @wraps(view)
    def guarded(request: HttpRequest, user: User, /, name: str) -> HttpResponse:
        if person := person_named(name, user):
            return view(request, user, person)
        if is_htmx(request) and request.method == "GET":
            # An htmx refresh must reload the whole page to show the 404.
            return redirect_page(request, request.path)
        return render(request, "members/no_such_player.html", status=404)

    return guarded
