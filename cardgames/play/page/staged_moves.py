"""Renders the staging of moves, for `static/play/stage/` to play."""

from collections.abc import Iterable

from django.utils.safestring import SafeString, mark_safe

from cardgames.common.templatetags.memo import render_cached
from cardgames.matches.staging import beats_of
from cardgames.matches.updates import Entry
from games.engine.game import AnyGame
from games.engine.presenter.staging import Beat
from games.engine.text.translation import cached_per_language


def draw_staged_moves(game: AnyGame, entries: Iterable[Entry], seat: int | None) -> SafeString:
    """A `<template>` for each move that has beats."""
    return mark_safe("".join(_draw(game, entry, seat) for entry in entries))


def _draw(game: AnyGame, entry: Entry, seat: int | None) -> str:
    beats = beats_of(game, entry.events, seat)
    html = "".join(_draw_beat(game, beat) for beat in beats)
    return html and f'<template data-staged-move="{entry.number}">{html}</template>'


# A beat is often new, but its effects and its caption seldom are.
@cached_per_language
def _draw_beat(game: AnyGame, beat: Beat) -> str:
    parts = [render_cached("play/beat_effect.html", game=game, effect=e) for e in beat.effects]
    if beat.caption:
        parts.append(render_cached("play/beat_caption.html", caption=beat.caption, seat=beat.seat))
    sound = f' data-sound="{beat.sound}"' if beat.sound else ""
    before = " data-before" if beat.is_before else ""
    return f'<div class="beat" data-ms="{beat.milliseconds}"{sound}{before}>{"".join(parts)}</div>'
