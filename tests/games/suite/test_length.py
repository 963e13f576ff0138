from statistics import mean

import pytest

from games.engine import bots, referee
from games.engine.chance import Chance, seed_from
from games.engine.contract import known_to
from tests.games.suite.subjects import Case


def turns_among_bots(case, run):
    game, seed = case.game, seed_from(f"length:{case}:{run}")
    position, dealt = referee.deal(game, case.setup, seed)
    chance, events, movers = Chance(seed_from(seed)), list(dealt), []
    while (pending := referee.decision(game, position)).seats:
        seat = pending.seats[0]
        if pending.kind == "turn" and movers[-1:] != [seat]:
            movers.append(seat)
        sight = referee.sight(game, position, seat)
        key = bots.choose(game, bots.NORMAL, sight, known_to(seat, events), chance)
        position, happened = referee.play(game, position, seed, seat, key)
        events += happened
    return len(movers)


def test_a_game_declares_about_how_many_turns_it_takes(game):
    assert [*game.typical_turns] == [*range(game.min_seats, game.max_seats + 1)]
    measured = mean(turns_among_bots(Case(game, game.min_seats), run) for run in range(10))
    assert measured == pytest.approx(game.typical_turns[game.min_seats], rel=0.35)
