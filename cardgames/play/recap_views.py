"""The view that gives a match's page what it needs to play the recap on the table."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardgames.common.requests import is_htmx
from cardgames.matches.history.positions import detect_damage
from cardgames.matches.models import Damaged, Match
from cardgames.play.damaged_match import damaged_page
from cardgames.play.page.rendering import draw_playback
from cardgames.play.page.scene import Scene
from games.engine.referee import MAX_MOVES


@require_safe
@never_cache
def playback(request: HttpRequest, match_id: str) -> HttpResponse:
    """Renders the moves of the reader's recap for the stage. A request cannot choose which."""
    if not is_htmx(request):
        return redirect("match", match_id)
    try:
        with detect_damage(match_id):
            scene = Scene.load(match_id, request.user.pk, first_move=MAX_MOVES + 1)
            return HttpResponse(draw_playback(scene))
    except Match.DoesNotExist:
        raise Http404 from None
    except Damaged as damage:
        return damaged_page(request, match_id, damage)
