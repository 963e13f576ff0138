"""What the views under `/players/<name>/` share."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.requests import go_to, is_htmx
from cardgames.members.people import Person, person_named


def with_person(
    view: Callable[[HttpRequest, User, Person], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Passes the view its logged-in user and the person named, if that user may know of them."""

    @with_user
    @wraps(view)
    def guarded(request: HttpRequest, user: User, /, name: str) -> HttpResponse:
        if person := person_named(name, user):
            return view(request, user, person)
        if is_htmx(request) and request.method == "GET":
            # A page that updates itself goes whole to the page below.
            return go_to(request, request.path)
        return render(request, "members/no_such_player.html", status=404)

    return guarded
