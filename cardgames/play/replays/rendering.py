"""Renders a replay with the game's own templates, and strips the attributes for picking cards.

The patterns can only match attributes, because the quotes in any text have been escaped.
"""

import re
from http import HTTPStatus
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from cardgames.common.refusals import Refused
from cardgames.matches.models import Damaged, Match
from cardgames.play.page.nameplates import Nameplate
from cardgames.play.replays.scene import ReplayScene

PICK_ATTRIBUTES = re.compile(r'\sdata-(?:pick|reason|next|begin)="[^"]*"')
ID_ATTRIBUTE_START = re.compile(r'\s(?:id|popovertarget|aria-labelledby|aria-describedby)="')


class Hand(NamedTuple):
    nameplate: Nameplate
    html: SafeString


def context_for(scene: ReplayScene) -> dict[str, Any]:
    return {
        "scene": scene,
        "match": scene.roster.match,
        "game": scene.replay.game,
        "board": mark_safe(_draw(scene, "board", scene.viewpoint.seat)),
        "hands": [_hand(scene, seat) for seat in scene.seats_shown],
    }


def refusal_page(
    request: HttpRequest, match: Match, why: Refused, status: HTTPStatus
) -> HttpResponse:
    """Says why a replay, a record or a review cannot be shown. A damaged match gets 409."""
    is_damaged = isinstance(why, Damaged)
    context = {
        "match_id": match.pk,
        "message": str(why),
        "has_replay": match.ended and not is_damaged,
    }
    status = HTTPStatus.CONFLICT if is_damaged else status
    return render(request, "play/replay_refused.html", context, status=status)


def _hand(scene: ReplayScene, seat: int) -> Hand:
    # A game expects one hand on a page, so two of them may use the same ids.
    html = ID_ATTRIBUTE_START.sub(rf"\g<0>seat-{seat}-", _draw(scene, "hand", seat))
    return Hand(scene.nameplates[seat], mark_safe(html))


def _draw(scene: ReplayScene, part: str, seat: int | None) -> str:
    game = scene.replay.game
    context = {"scene": scene, "game": game, "board": scene.board_from(seat)}
    return PICK_ATTRIBUTES.sub("", render_to_string(f"games/{game.slug}/{part}.html", context))
