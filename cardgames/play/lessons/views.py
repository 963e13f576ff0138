from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardgames.accounts.forms import GuestForm
from cardgames.common.refusals import Refused
from cardgames.common.requests import game_or_404, is_htmx, whole_number
from cardgames.play.lessons.scene import Page


@require_safe
@never_cache
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    """The lesson at the moment `at`. A move changes nothing stored, so it too comes by GET."""
    game = game_or_404(slug)
    if game.lesson is None:
        raise Http404
    page = Page.at(game, game.lesson, 0)
    try:
        page = Page.at(game, game.lesson, whole_number(request.GET.get("at") or "0"))
        if "action" not in request.GET:
            return _show(request, page)
        page.check(request.GET["action"])
    except Refused as refusal:
        return _show(request, replace(page, is_animated=False), str(refusal))
    return redirect(_address(request, page.game.slug, page.number + 1))


def _show(request: HttpRequest, page: Page, refusal: str = "") -> HttpResponse:
    slug = page.game.slug
    context = {
        "table": page,
        "game": page.game,
        "board": page.board,
        "board_template": f"games/{slug}/board.html",
        "hand_template": f"games/{slug}/hand.html",
        "refusal": refusal,
        "address": _address(request, slug, page.number),
        "invitation": _invitation(request),
        "guest_form": GuestForm(),
    }
    template = "play/lesson_regions.html" if is_htmx(request) else "play/lesson.html"
    return render(request, template, context)


def _address(request: HttpRequest, slug: str, number: int) -> str:
    onward = {"next": invitation} if (invitation := _invitation(request)) else {}
    return reverse("lesson", args=[slug], query={"at": str(number), **onward})


def _invitation(request: HttpRequest) -> str:
    """The table that the learner came from and goes back to. Any other address is ignored."""
    path = request.GET.get("next", "")
    try:
        return path if resolve(path).url_name in ("join", "table") else ""
    except Resolver404:
        return ""
