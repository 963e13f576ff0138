"""The templates, drawn at moments from matches of random play."""

import re
from collections import Counter
from types import SimpleNamespace

import pytest
from django.template.loader import render_to_string

from cardgames.common.templatetags.game_parts import game_part
from games.engine import referee
from games.engine.contract import known_to
from games.engine.presenter.interface import Reader
from games.entropia import GAME
from games.entropia.presenter import interface
from games.entropia.rules import events
from games.entropia.rules.cards import CARDS
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case

CASES = [Case(GAME, seats, ("one-round",)) for seats in (2, 3, 5)]


def reader_at(case, seat):
    return Reader(seat, tuple(f"<i>{number}" for number in range(case.seats)))


def draw(case, sight, fresh):
    reader = reader_at(case, sight.seat)
    context = {
        "game": GAME,
        "board": interface.board(sight.view, sight.actions, fresh, reader),
        "scene": SimpleNamespace(nameplates=reader.names),
    }
    parts = (render_to_string(f"games/entropia/{part}.html", context) for part in ("board", "hand"))
    return "".join(parts)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_every_pick_is_on_the_table_and_ids_are_unique(case):
    for position, fresh, seat, _ in playout(case).highlights():
        sight = referee.sight(GAME, position, seat)
        html = draw(case, sight, known_to(seat, fresh))
        offers = [interface.offer(sight.view, act, reader_at(case, seat)) for act in sight.actions]
        needed = {token for offer in offers for token in offer.picks}
        assert needed <= set(re.findall(r'<button [^>]*data-pick="([^"]+)"', html))
        assert max(Counter(re.findall(r' id="(en-[^"]+)"', html)).values()) == 1
        assert "<i>0" not in html


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_log_tells_everything_but_passes_in_a_window(case):
    happened = [event for moment in playout(case).moments for event in moment.events]
    for seat in case.viewers:
        reader = reader_at(case, seat)
        untold = {type(e) for e in known_to(seat, happened) if not interface.narrate(e, reader)}
        assert untold == {events.Passed}


def test_the_rules_page_shows_every_card_and_each_has_a_picture():
    art, page = game_part(GAME, "art"), game_part(GAME, "rules")
    used = set(re.findall(r'<use [^>]*href="#([^"]+)"', page + art))
    assert {f"en-{card}" for card in CARDS} <= used <= set(re.findall(r' id="([^"]+)"', art))
    assert "This card list is our own" in page
