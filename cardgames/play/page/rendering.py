"""Renders a scene as HTML. An update is the same text over a socket as over HTTP."""

from html import escape
from typing import Any

from django.utils import timezone
from django.utils.safestring import SafeString

from cardgames.common.i18n.fast_translation import pinned_language
from cardgames.common.templatetags.memo import cached_template
from cardgames.play.page.banners import Banners
from cardgames.play.page.playback import past_scenes
from cardgames.play.page.scene import Scene


def context_for(scene: Scene, refusal: str = "") -> dict[str, Any]:
    slug = scene.game.slug
    return {
        "scene": scene,
        "match": scene.roster.match,
        "game": scene.game,
        "board": scene.board,
        "board_template": cached_template(f"games/{slug}/board.html"),
        "hand_template": cached_template(f"games/{slug}/hand.html"),
        "actions_template": cached_template("play/actions.html"),
        "recap": scene.recap,
        "refusal": refusal,
        "banners": Banners(scene),
        "countdown": scene.countdown,
        "state_attributes": _state_attributes(scene, refusal),
    }


@pinned_language()
def draw_update(scene: Scene, refusal: str = "") -> str:
    return str(cached_template("play/regions.html").render(context_for(scene, refusal))).strip()


def draw_playback(scene: Scene) -> str:
    """Renders the recap's moves for the stage. It replays the match, and may raise `Damaged`."""
    context = {
        "game": scene.game,
        "number": scene.number,
        "past_scenes": past_scenes(scene),
        "board_template": cached_template(f"games/{scene.game.slug}/board.html"),
    }
    return str(cached_template("play/playback.html").render(context))


def _state_attributes(scene: Scene, refusal: str) -> SafeString:
    """The `data-` attributes that give the page's scripts the state of the match."""
    seat, now = "" if scene.seat is None else scene.seat, int(timezone.now().timestamp())
    return SafeString(
        f'data-number="{scene.number}" data-first="{scene.first_move}" data-seat="{seat}" '
        f'data-now="{now}" data-title="{escape(scene.title)}" data-refusal="{escape(refusal)}"'
        f"{' data-my-move' if scene.buttons else ''}{' data-playing' if scene.is_playing else ''}"
    )
