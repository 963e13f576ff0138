"""The home page: a user's matches and tables, or the front page for an anonymous visitor."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardgames.accounts.forms import GuestForm
from cardgames.accounts.models import User
from cardgames.common.requests import is_htmx, redirect_page
from cardgames.lobby.home_lists import listings_for
from cardgames.matches.notices.queries import would_miss_turns
from games import registry


@login_not_required
@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        if is_htmx(request):
            return redirect_page(request, request.path)
        front = {"games": registry.current(), "guest_form": GuestForm()}
        return render(request, "lobby/front.html", front)
    context = {
        "games": registry.current(),
        "lists": listings_for(request.user),
        "is_unreachable": not is_htmx(request) and would_miss_turns(request.user),
        "nudges": "/home/socket/",
    }
    return render(
        request, "lobby/home.html#live" if is_htmx(request) else "lobby/home.html", context
    )
