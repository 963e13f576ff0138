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
    slug = scene.game.slug
    context = {
        "scene": scene,
        "game": scene.game,
        "board": scene.board,
        "board_template": f"games/{slug}/board.html",
        "hand_template": f"games/{slug}/hand.html",
        "refusal": refusal,
        "address": _address(request, slug, scene.number),
        "invitation": _invitation(request),
        "guest_form": GuestForm(),
    }
    template = "play/lesson_regions.html" if is_htmx(request) else "play/lesson.html"
    return render(request, template, context)


def _address(request: HttpRequest, slug: str, number: int) -> str:
    onward = {"next": invitation} if (invitation := _invitation(request)) else {}
    return reverse("lesson", args=[slug], query={"at": str(number), **onward})


def _invitation(request: HttpRequest) -> str:
    """The path in `next`, if it is that of a table or its invitation, and else ""."""
    path = request.GET.get("next", "")
    try:
        return path if resolve(path).url_name in ("join", "table") else ""
    except Resolver404:
        return ""
