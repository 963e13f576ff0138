"""Draws a frame with the game's own templates, made into something only to look at.

The patterns can only match attributes, because the quotes in any text have been escaped.
"""

import re
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from cardgames.play.page.scene import Nameplate
from cardgames.play.replays.scene import Frame

FOR_PICKING = re.compile(r'\sdata-(?:pick|reason|next|begin)="[^"]*"')
BEFORE_AN_ID = re.compile(r'\s(?:id|popovertarget|aria-labelledby|aria-describedby)="')


class Hand(NamedTuple):
    plate: Nameplate
    html: SafeString


def context_for(frame: Frame) -> dict[str, Any]:
    return {
        "frame": frame,
        "match": frame.roster.match,
        "game": frame.reel.game,
        "board": mark_safe(_draw(frame, "board", frame.viewpoint.seat)),
        "hands": [_hand(frame, seat) for seat in frame.seats_shown],
    }


def _hand(frame: Frame, seat: int) -> Hand:
    # A game expects one hand on a page, so two of them may use the same ids.
    html = BEFORE_AN_ID.sub(rf"\g<0>seat-{seat}-", _draw(frame, "hand", seat))
    return Hand(frame.plates[seat], mark_safe(html))


def _draw(frame: Frame, part: str, seat: int | None) -> str:
    game = frame.reel.game
    context = {"table": frame, "game": game, "board": frame.board_from(seat)}
    return FOR_PICKING.sub("", render_to_string(f"games/{game.slug}/{part}.html", context))
