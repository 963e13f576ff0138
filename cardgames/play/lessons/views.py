"""The view of a game's lesson.

The step is in the address, so Back, reloading and a browser without JavaScript all work.
"""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardgames.accounts.forms import GuestForm
from cardgames.common.refusals import Refused
from cardgames.common.requests import game_or_404, is_htmx, whole_number
from cardgames.lobby.first_match import mark_scoring_known
from cardgames.play.lessons.scene import LessonScene


@require_safe
@never_cache
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    """Renders the lesson at the moment `at`. A move stores nothing, so it too comes by GET."""
    game = game_or_404(slug)
    if game.lesson is None:
        raise Http404
    scene = LessonScene.at(game, game.lesson, 0)
    try:
        scene = LessonScene.at(game, game.lesson, whole_number(request.GET.get("at") or "0"))
        if "action" not in request.GET:
            return _show(request, scene)
        scene.check(request.GET["action"])
    except Refused as refusal:
        return _show(request, replace(scene, is_animated=False), str(refusal))
    return redirect(_address(request, scene.game.slug, scene.number + 1))


def _show(request: HttpRequest, scene: LessonScene, refusal: str = "") -> HttpResponse:
    slug, way_back = scene.game.slug, _way_back(request)
    context = {
        "scene": scene,
        "game": scene.game,
        "board": scene.board,
        "board_template": f"games/{slug}/board.html",
        "hand_template": f"games/{slug}/hand.html",
        "refusal": refusal,
        "address": _address(request, slug, scene.number),
        "way_back": way_back,
        "leads_to_match": bool(way_back) and resolve(way_back).url_name == "match",
        "guest_form": GuestForm(),
    }
    template = "play/lesson_regions.html" if is_htmx(request) else "play/lesson.html"
    response = render(request, template, context)
    if not scene.is_playing:
        mark_scoring_known(response, slug)
    return response


def _address(request: HttpRequest, slug: str, number: int) -> str:
    onward = {"next": way_back} if (way_back := _way_back(request)) else {}
    return reverse("lesson", args=[slug], query={"at": str(number), **onward})


def _way_back(request: HttpRequest) -> str:
    """The path in `next`, if it is that of a match, a table or its invitation, and else ""."""
    path = request.GET.get("next", "")
    try:
        return path if resolve(path).url_name in ("join", "table", "match") else ""
    except Resolver404:
        return ""
