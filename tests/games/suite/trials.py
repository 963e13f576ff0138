"""Helpers that run a bot many times."""

from games.engine import simulation
from games.engine.chance import Chance, seed_from


def tally(game, *bots, matches, seed=1):
    """What a series adds up to. Every match must be played to its end."""
    total = simulation.Tally(len(bots))
    for result in simulation.play_series(simulation.Series(game, bots, matches, seed)):
        assert result.record.ended == "played"
        total.add(result)
    return total


def easy_moves(game, state):
    """Every key that `easy` plays for seat 0, with one chance or another."""
    asked = (game.rules.view(state, 0), game.rules.legal_actions(state, 0), ())
    return {game.bots["easy"](*asked, Chance(seed_from(str(run)))).key for run in range(20)}
