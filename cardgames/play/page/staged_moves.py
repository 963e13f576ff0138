"""Renders the staging of moves, for `static/play/stage/` to play."""

from collections.abc import Iterable

from django.utils.safestring import SafeString, mark_safe

from cardgames.common.templatetags.memo import render_cached
from cardgames.matches.staging import beats_of
from cardgames.matches.updates import Entry
from games.engine.game import AnyGame


def draw_staged_moves(game: AnyGame, entries: Iterable[Entry], seat: int | None) -> SafeString:
    """A `<template>` for each move that has beats."""
    return mark_safe("".join(_draw(game, entry, seat) for entry in entries))


def _draw(game: AnyGame, entry: Entry, seat: int | None) -> str:
    beats = beats_of(game, entry.events, seat)
    html = "".join(render_cached("play/beat.html", game=game, beat=beat) for beat in beats)
    return html and f'<template data-staged-move="{entry.number}">{html}</template>'
