"""Decides who is shown how a game is scored, in their first match of it.

A lesson needs no account and a page must not need a write, so a cookie marks those who know.
"""

from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from cardgames.matches.models import Match, Seat


def cookie_name(slug: str) -> str:
    return f"knows-{slug}"


def mark_scoring_known(response: HttpResponse, slug: str) -> None:
    """Notes that this browser's person has finished the lesson, or dismissed the explanation."""
    response.set_cookie(
        cookie_name(slug),
        "1",
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def needs_scoring_explained(request: HttpRequest, seat: Seat) -> bool:
    """Whether the seat's person has yet to take a turn in their first match of its game."""
    match = seat.match
    if seat.user_id is None or seat.recap_from or cookie_name(match.slug) in request.COOKIES:
        return False
    # A match that was cancelled before their first turn may never have been opened.
    is_earlier = Q(match__started_at__lt=match.started_at) & ~Q(match__ended=Match.Ended.CANCELLED)
    seats = Seat.objects.of_user(seat.user_id, slug=match.slug)
    return not seats.filter(is_earlier | Q(recap_from__gt=0)).exists()
