"""The view of the tournaments that are over."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.tournaments.models import Tournament
from cardgames.tournaments.page import listings
from games import registry

PER_PAGE = 30


@require_safe
@with_user
def past_tournaments(request: HttpRequest, user: User) -> HttpResponse:
    """Lists one club's, or else all that the reader may see."""
    club, tournaments = None, listings.of_person(user)
    if club_id := request.GET.get("club"):
        club = get_object_or_404(Club, pk=club_id, memberships__user=user)
        tournaments = Tournament.objects.filter(club=club)
    page = Paginator(listings.past(tournaments), PER_PAGE).get_page(request.GET.get("page"))
    past = listings.with_winners(page)
    context = {"club": club, "games": registry.current(), "page": page, "past": past}
    return render(request, "tournaments/past.html", context)
