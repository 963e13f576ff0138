"""The leaderboard pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.requests import game_or_404
from cardgames.ratings import leaderboards
from cardgames.ratings.models import PROVISIONAL_MATCHES
from games import registry


@require_safe
@with_user
def usual_leaderboard(request: HttpRequest, user: User) -> HttpResponse:
    """Redirects to the leaderboard of the game in which the user has played most rated matches."""
    slugs = [game.slug for game in registry.current()]
    usual = user.ratings.filter(slug__in=slugs).order_by("-played").first()
    return redirect("leaderboard", usual.slug if usual else slugs[0])


@require_safe
@with_user
def leaderboard(
    request: HttpRequest, user: User, slug: str, among_friends: bool = False
) -> HttpResponse:
    among = leaderboards.with_friends(user) if among_friends else None
    context = {
        "game": game_or_404(slug),
        "games": registry.current(),
        "among_friends": among_friends,
        "board": leaderboards.leaderboard(slug, user, among=among),
        "provisional_matches": PROVISIONAL_MATCHES,
    }
    return render(request, "ratings/leaderboard.html", context)
