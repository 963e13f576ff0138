"""Turns a scene into HTML. An update is the same text over a socket as over HTTP."""

from typing import Any

from django.template.loader import render_to_string
from django.utils import timezone

from cardgames.play.scene import Scene


def context_for(scene: Scene, refusal: str = "") -> dict[str, Any]:
    slug = scene.game.slug
    return {
        "table": scene,
        "match": scene.roster.match,
        "game": scene.game,
        "board": scene.board,
        "board_template": f"games/{slug}/board.html",
        "hand_template": f"games/{slug}/hand.html",
        "refusal": refusal,
        "countdown": scene.countdown,
        "now": int(timezone.now().timestamp()),
    }


def draw_update(scene: Scene, refusal: str = "") -> str:
    return render_to_string("play/regions.html", context_for(scene, refusal)).strip()
