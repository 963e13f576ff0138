"""The views of a review, of each of its mistakes, and of trying one again."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, Concatenate

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from cardgames.accounts.models import User
from cardgames.common.optional_writes import optional_write
from cardgames.common.refusals import Refused
from cardgames.common.requests import is_htmx, showing_refusal, whole_number
from cardgames.matches.history.replay import replay_of
from cardgames.matches.models import Damaged, Match
from cardgames.play.page.roster import Roster, load_roster
from cardgames.play.replays.rendering import refusal_page
from cardgames.play.reviews.comparison import feedback_on
from cardgames.play.reviews.mistakes import Mistake, mistakes_of, seats_open_to
from cardgames.play.reviews.overview import Overview
from cardgames.play.reviews.retry import Attempt, Retry
from cardgames.play.reviews.scene import MistakeScene
from cardgames.realtime import nudges
from cardgames.reviews import queue
from cardgames.reviews.models import Review, record_to_review
from cardgames.reviews.queries import finished_seats


def _for_players(
    view: Callable[Concatenate[HttpRequest, Roster, list[int], ...], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Passes the roster and the seats that its reader may see, and shows any refusal as a page."""

    @wraps(view)
    def guarded(request: HttpRequest, /, match_id: str, **kwargs: Any) -> HttpResponse:
        try:
            roster = load_roster(match_id, request.user.pk)
        except Match.DoesNotExist:
            raise Http404 from None
        try:
            seats = seats_open_to(roster)
        except Refused as refusal:
            return refusal_page(request, roster.match, refusal, HTTPStatus.FORBIDDEN)
        try:
            return view(request, roster, seats, **kwargs)
        except Refused as refusal:
            return refusal_page(request, roster.match, refusal, HTTPStatus.BAD_REQUEST)

    return guarded


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@_for_players
def review_page(request: HttpRequest, roster: Roster, seats: list[int]) -> HttpResponse:
    """The first visit queues the review. A POST asks again for one that failed or was refused."""
    match, own, user = roster.match, roster.own_seat, request.user
    if not (own and isinstance(user, User)):
        raise Http404
    if request.method == "POST":
        with showing_refusal(request):
            queue.ask(match, user)
        return redirect("review", match.pk)
    seat = whole_number(request.GET.get("seat", str(own.number)))
    if seat is None or seat not in seats:
        raise Refused(_("This review has no such seat for you to see."))
    replay_of(match)  # It raises for damaged moves, and each mistake needs it.
    review, refusal = _find_or_ask(match, user)
    context: dict[str, Any] = {"match": match, "refusal": refusal}
    if review:
        record, shows_all = record_to_review(match), "all" in request.GET
        context["overview"] = Overview(roster, own, record, review, seats, seat, shows_all)
    context["nudges"] = nudges.socket_path(Review(match=match).topic)
    return render(request, "play/review/overview.html", context)


@require_safe
@never_cache
@_for_players
def mistake_page(request: HttpRequest, roster: Roster, seats: list[int], move: int) -> HttpResponse:
    mistake, siblings = _find_mistake(roster, seats, move)
    return render(request, "play/review/mistake.html", _table(MistakeScene(mistake), siblings))


@require_safe
@never_cache
@_for_players
def retry_page(request: HttpRequest, roster: Roster, seats: list[int], move: int) -> HttpResponse:
    """Renders a try. A move stores nothing, so it too comes by GET, as in a lesson."""
    mistake, siblings = _find_mistake(roster, seats, move)
    retry = Retry(mistake, Attempt.parse(request.GET))
    if "action" in request.GET:
        return redirect(_address(mistake, retry.after(request.GET["action"])))
    context = _table(MistakeScene(mistake, retry), siblings) | {
        "attempt": retry.attempt,
        "address": _address(mistake, retry.attempt),
        "another_deal": _address(mistake, Attempt(retry.attempt.deal + 1)),
    }
    if retry.attempt.is_paused:
        try:
            context["feedback"] = feedback_on(mistake, retry.first_key, request.user.pk)
        except Refused as refusal:
            context["refusal"] = str(refusal)
    template = "retry_regions.html" if is_htmx(request) else "retry.html"
    return render(request, f"play/review/{template}", context)


def _find_or_ask(match: Match, user: User) -> tuple[Review | None, str]:
    """The review, or why it could not be queued."""
    if review := Review.objects.filter(match=match).first():
        return review, ""
    try:
        with optional_write():
            review = queue.ask(match, user)
    except Damaged:
        raise
    except Refused as refusal:
        return None, str(refusal)
    return review, "" if review else _("The review could not be started just now.")


def _find_mistake(roster: Roster, seats: list[int], move: int) -> tuple[Mistake, list[Mistake]]:
    """The mistake at this move, and all its seat's. A hidden seat's counts as none."""
    for review in finished_seats(roster.match.pk, seats):
        mistakes = mistakes_of(roster, review)
        if found := [mistake for mistake in mistakes if mistake.move == move]:
            return found[0], mistakes
    raise Refused(_("The review shows no mistake at that move."))


def _table(scene: MistakeScene, siblings: list[Mistake]) -> dict[str, Any]:
    mistake, game = scene.mistake, scene.mistake.game
    query = {"seat": str(mistake.seat)}
    return {
        "scene": scene,
        "game": game,
        "board": scene.board,
        "board_template": f"games/{game.slug}/board.html",
        "hand_template": f"games/{game.slug}/hand.html",
        "mistake": mistake,
        "mistake_count": len(siblings),
        "next_mistake": next(iter(siblings[mistake.rank :]), None),
        "review_url": reverse("review", args=[mistake.roster.match.pk], query=query),
    }


def _address(mistake: Mistake, attempt: Attempt) -> str:
    return f"{mistake.retry_url}?{urlencode(attempt.query)}"
