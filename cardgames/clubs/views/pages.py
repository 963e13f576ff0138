"""The pages that every member of a club sees: its own, its members and its leaderboards."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from cardgames.chat import rooms
from cardgames.chat.excerpts import Excerpt
from cardgames.clubs import listings
from cardgames.clubs.models import Membership
from cardgames.clubs.notices import club_subject
from cardgames.clubs.views.decorators import with_membership
from cardgames.common.limits import REFRESHES_PER_SECOND
from cardgames.common.requests import game_or_404, is_htmx
from cardgames.common.sharing import share_context
from cardgames.notifications.notify import mark_read
from cardgames.ratings import leaderboards
from cardgames.ratings.models import PROVISIONAL_MATCHES
from games import registry


def club_context(own: Membership) -> dict[str, Any]:
    """Builds what each of a club's pages needs, its socket included."""
    return {
        "club": own.club,
        "is_organiser": own.is_organiser,
        "games": registry.current(),
        "nudges": f"/clubs/{own.club_id}/socket/",
    }


def link_context(request: HttpRequest, own: Membership) -> dict[str, Any]:
    """Only an organiser is given the link, so that they decide who comes in."""
    path = reverse("club_join", args=[own.club.token])
    return share_context(request, path) if own.is_organiser else {}


@require_safe
@with_membership
def club_page(request: HttpRequest, own: Membership) -> HttpResponse:
    context = club_context(own) | link_context(request, own)
    crowd = listings.crowd_of(own)
    context |= {"crowd": crowd, "pace": crowd.members / REFRESHES_PER_SECOND}
    if is_htmx(request):
        return render(request, "clubs/club.html#live", context)
    mark_read(own.user_id, club_subject(own.club))
    if member := rooms.membership(own.club.room_id, own.user_id):
        context["chat"] = Excerpt.latest(member)
    return render(request, "clubs/club.html", context)


@require_safe
@with_membership
def members(request: HttpRequest, own: Membership) -> HttpResponse:
    seen = listings.members_seen_by(own)
    context = club_context(own) | {"members": seen, "pace": len(seen) / REFRESHES_PER_SECOND}
    return render(request, "clubs/members.html", context)


@require_safe
@with_membership
def leaderboard(request: HttpRequest, own: Membership, slug: str) -> HttpResponse:
    people = listings.people_in(own)
    context = club_context(own) | {
        "game": game_or_404(slug),
        "board": leaderboards.leaderboard(slug, own.user, among=people),
        "pace": people.count() / REFRESHES_PER_SECOND,
        "provisional_matches": PROVISIONAL_MATCHES,
    }
    return render(request, "clubs/leaderboard.html", context)
